// `snapshot` reaches the servers that an agent reaches, and CI services take what `scan` writes.
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { allowing, json, SETTINGS } from "../support/samples.js";
import { type Files, temporaryTree } from "../support/tree.js";
import { cli, declaring, launch, server, serversIn, settings, times } from "./support.js";

async function recordedTools(
  files: Files,
  root = temporaryTree({ ...declaring({ notes: launch() }), ...files }),
) {
  const { exitCode, stderr } = await cli(root, "snapshot", "--yes");
  expect(exitCode, stderr).toBe(0);
  return (await serversIn(root)).at(-1)?.tools;
}

describe("`snapshot` records a server", () => {
  test.for([
    ["exits on an unknown request", 'if (method === "server/discover") process.exit(1);'],
    [
      "pings its client",
      `if (method === "tools/list") return (waiting = id), send({ id: "ping", method: "ping" });
       if (id === "ping") return list(waiting);`,
    ],
    [
      "ends its list with a null cursor",
      'if (method === "tools/list") return list(id, { nextCursor: null });',
    ],
    [
      "writes null for its metadata",
      'if (method === "tools/list") return list(id, { _meta: null });',
    ],
  ])("that %s", async ([, first]) => {
    expect(await recordedTools(server(undefined, first))).toEqual(["read_note"]);
  });

  test("that asks for the roots, which are its project", async () => {
    const first = `if (method === "tools/list") return (waiting = id), send({ id: "roots", method: "roots/list" });
      if (id === "roots") return list(waiting, { tools: result.roots.map(({ uri }) => tool(uri)) });`;
    const root = temporaryTree({ ...server(undefined, first), ...declaring({ notes: launch() }) });
    // The record spells the project's own path as a dot.
    expect(await recordedTools({}, root)).toEqual([pathToFileURL(root).href.replace(root, ".")]);
  });

  test.for([
    "description: null",
    "annotations: null",
    "title: null, outputSchema: null, icons: null, _meta: null",
    "annotations: { title: null, readOnlyHint: null }",
    'inputSchema: { type: "object", properties: null, required: null }',
  ])("whose tool has %s", async (fields) => {
    expect(await recordedTools(server(`[tool("read_note", { ${fields} })]`))).toEqual([
      "read_note",
    ]);
  });

  test.for([
    [
      "CLAUDE_PROJECT_DIR",
      ".mcp.json",
      { mcpServers: { a: launch({ args: ["${CLAUDE_PROJECT_DIR}/server.mjs"] }) } },
    ],
    ["GEMINI_CLI", ".gemini/settings.json", { mcpServers: { a: launch() } }],
    [
      "OPENCODE",
      "opencode.json",
      { mcp: { a: { type: "local", command: ["node", "server.mjs"] } } },
    ],
  ] as const)("that needs %s from its agent", async ([name, path, config]) => {
    const first = `if (!process.env.${name}) process.exit(1);`;
    const root = temporaryTree({ ...server(undefined, first), [path]: json(config) });
    expect(await recordedTools({}, root)).toEqual(["read_note"]);
  });
});

describe("a report for a service", () => {
  /** A thousand warnings in each project, and one error in a file that sorts last. */
  const crowded = (projects: number) => {
    const text = allowing(...times(1000, (index) => `mcp__server${index}`));
    const files = times(projects, (index) => [`p${index}/${SETTINGS}`, text]);
    return temporaryTree({ ...Object.fromEntries(files), [`z/${SETTINGS}`]: allowing("Bash") });
  };

  test("in SARIF holds every result, and help for every rule", async () => {
    const [run] = JSON.parse((await cli(crowded(1), "scan", "--format", "sarif")).stdout).runs;
    expect(run.results).toHaveLength(1001);
    expect(run.invocations).toBeUndefined();
    for (const { help } of run.tool.driver.rules) expect(help.text).not.toBe("");
  });

  test("in SARIF stops at GitHub's limit, keeps the gravest, and says so", async () => {
    const { stdout, stderr } = await cli(crowded(26), "scan", "--format", "sarif");
    const [{ results, invocations }] = JSON.parse(stdout).runs;
    expect([results.length, results[0].level]).toEqual([25_000, "error"]);
    expect(stderr).toContain("leaves out the 1001 least serious of 26001");
    expect(stderr).toContain(invocations[0].toolExecutionNotifications[0].message.text);
  });

  test("as annotations starts with the gravest", async () => {
    expect((await cli(crowded(1), "scan", "--format", "github")).stdout).toMatch(
      /^::error file=z\//,
    );
  });

  test("for GitLab has the fields that it needs, and a fingerprint for each finding", async () => {
    const report = (files: Files) => cli(temporaryTree(files), "scan", "--format", "gitlab");
    const { stdout, exitCode } = await report({
      [`my app/${SETTINGS}`]: allowing("Write", "Bash", "Bash"),
    });
    const issues: { fingerprint: string }[] = JSON.parse(stdout);
    expect(exitCode).toBe(1);
    expect(issues[0]).toEqual({
      description: expect.stringContaining("`Bash`"),
      check_name: "agent-permissions/no-unscoped-bash",
      fingerprint: expect.any(String),
      severity: "critical",
      location: { path: `my app/${SETTINGS}`, lines: { begin: 5 } },
    });
    expect(new Set(issues.map(({ fingerprint }) => fingerprint)).size).toBe(3);
    expect((await report(settings("Read(docs/**)"))).stdout).toBe("[]\n");
  });
});
