import { join } from "node:path";
import { type CallKind, decide, loadPolicy, Project, toolId, TOOLS } from "@agent-permissions/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { applyFix, fixText, lintText } from "../../../../test/support/lint.js";
import { runs } from "../../../../test/support/runs.js";
import { temporaryTree } from "../../../../test/support/tree.js";

type Files = Record<string, string | object>;

/** Gives the verdict on a call such as `shell:git push`. */
function verdicts(id: string, files: Files, { env = {}, folder = "" } = {}) {
  const texts = Object.entries({ ".git/HEAD": "", ...files }).map(([path, content]) => [
    path.startsWith("~/") ? `home/${path.slice(2)}` : `project/${path}`,
    typeof content === "string" ? content : JSON.stringify(content),
  ]);
  const root = temporaryTree(Object.fromEntries(texts));
  const place = { project: join(root, "project", folder), home: join(root, "home") };
  const [tool] = TOOLS.filter((each) => toolId(each) === id);
  const policy = loadPolicy(tool, new Project(), { place, env, includesUser: true });
  return (call: string) => {
    const [kind, ...target] = call.split(":");
    return decide(policy, { kind: kind as CallKind, target: target.join(":") }).verdict;
  };
}

const USER = "~/.config/opencode/opencode.json";
const KILO_USER = "~/.config/kilo/kilo.json";
const bash = (rules: string | object) => ({ permission: { bash: rules } });
const agentFile = (lines: string) => `---\n${lines}\n---\nText.\n`;

describe("merging", () => {
  test.for<[string, Files, string]>([
    [
      "a key keeps the place of its first file",
      { [USER]: bash({ "*": "ask", "git *": "deny" }), "opencode.json": bash({ "*": "allow" }) },
      "deny",
    ],
    [
      "a new key comes last",
      { [USER]: bash({ "git *": "deny" }), "opencode.json": bash({ "*": "allow" }) },
      "allow",
    ],
    [
      "a map replaces an action",
      { [USER]: bash("deny"), "opencode.json": bash({ "ls *": "ask" }) },
      "allow",
    ],
    [
      ".opencode beats the project's file",
      { "opencode.json": bash("deny"), ".opencode/opencode.json": bash("ask") },
      "ask",
    ],
    [
      "any permission beats a switch",
      { [USER]: bash("deny"), "opencode.json": { tools: { bash: true } } },
      "deny",
    ],
    [
      "a switch keeps its key in first place",
      { "opencode.json": { tools: { bash: true }, permission: { "*": "ask", bash: "allow" } } },
      "ask",
    ],
    [
      "the default agent's block counts",
      { "opencode.json": { ...bash("deny"), agent: { build: bash("ask") } } },
      "ask",
    ],
    [
      "another agent's does not",
      { "opencode.json": { ...bash("deny"), agent: { review: bash("allow") } } },
      "deny",
    ],
    [
      "default_agent may name a file",
      {
        "opencode.json": { default_agent: "team/a" },
        ".opencode/agents/team/a.md": agentFile("tools:\n  bash: false"),
      },
      "deny",
    ],
    [
      "a disabled agent gives way to the next",
      { "opencode.json": { agent: { build: { disable: true }, plan: bash("ask") } } },
      "ask",
    ],
    ["a value that OpenCode rejects", { "opencode.json": bash("never") }, "unknown"],
    [
      "a default agent that is missing",
      { "opencode.json": { default_agent: "nobody" } },
      "unknown",
    ],
  ])("%s", ([, files, verdict]) => {
    expect(verdicts("opencode", files)("shell:git push")).toBe(verdict);
  });

  test("the variable is merged last", () => {
    const env = { OPENCODE_PERMISSION: '{ "bash": "deny" }' };
    expect(verdicts("opencode", { "opencode.json": bash("allow") }, { env })("shell:ls")).toBe(
      "deny",
    );
  });

  test("a nested project has the root's config, and its paths start at the root", () => {
    const files = {
      "opencode.json": { permission: { edit: { "web/*": "deny" } } },
      "web/opencode.json": {},
    };
    const verdict = verdicts("opencode", files, { folder: "web" });
    expect(["write:a.ts", "write:../a.ts"].map(verdict)).toEqual(["deny", "allow"]);
  });
});

describe("Kilo", () => {
  test.for<[Files, string, string]>([
    [{}, "shell:npm test", "ask"],
    [{}, "shell:echo a > b", "allow"],
    [{ [KILO_USER]: { permission: { edit: "ask" } } }, "shell:npm test", "allow"],
    [
      {
        [KILO_USER]: { permission: { edit: "ask" } },
        "~/.config/kilo/.bash-permission-migrated": "",
      },
      "shell:npm test",
      "ask",
    ],
    [{ "kilo.json": bash({ "*>*": "deny" }) }, "shell:echo 'a > b' 2>/dev/null", "allow"],
    [{ "kilo.json": bash({ "*>*": "deny" }) }, "shell:echo a > b", "deny"],
    [{ "kilo.json": { permission: "allow" } }, "read:.env", "ask"],
    [{ "kilo.json": { permission: "allow" } }, "write:.kilo/agents/a.md", "ask"],
    [{ "kilo.json": { permission: "allow" } }, "write:.kilo/plans/a.md", "allow"],
    [{ "kilo.json": { permission: { bash: "allow", edit: "never" } } }, "shell:npm test", "ask"],
    [
      { "kilo.json": { sandbox: { enabled: true }, permission: "allow" } },
      "shell:git push",
      "unknown",
    ],
    [{ "kilo.json": { default_agent: "plan" } }, "shell:ls", "unknown"],
    [{ ".kilocodeignore": "secrets/\n!secrets/a.txt" }, "read:secrets/b.txt", "deny"],
    [{ ".kilocodeignore": "secrets/\n!secrets/a.txt" }, "read:secrets/a.txt", "allow"],
  ])("with %j, %s gets %s", ([files, call, verdict]) => {
    expect(verdicts("kilo-code", files)(call)).toBe(verdict);
  });

  describe("a deny of everything leaves outside folders to the rules before it", () => {
    const rulesIn = (path: string, text: string) =>
      lintText(path, text)
        .map(({ rule }) => rule)
        .filter((rule) => rule !== "require-ask-default");
    const closing = (outside: string | object, deny: object = { "*": "deny" }) =>
      JSON.stringify({
        permission: { external_directory: outside, ...deny, read: { "src/*": "allow" } },
      });

    test.for<[string, string[]]>([
      [closing("allow"), ["no-root-filesystem-access"]],
      [closing("allow", { "*": { "*": "deny" } }), ["no-root-filesystem-access"]],
      [closing({ "~/.ssh/*": "allow" }), ["no-sensitive-path-grant"]],
      [
        closing({ "/srv/docs/a/*": "deny", "/srv/docs/*": "allow" }),
        ["no-ineffective-restriction"],
      ],
      [closing("allow", { "**": "deny" }), []],
      [closing("allow", { "*": "ask" }), []],
      [closing("deny"), []],
      [JSON.stringify({ permission: { bash: "allow", edit: "allow", "*": "deny" } }), []],
    ])("in %s", ([text, rules]) => {
      expect(rulesIn("kilo.json", text)).toEqual(rules);
      expect(rulesIn("opencode.json", text)).toEqual([]);
    });

    test("in an agent's file", () => {
      const text = agentFile(
        'permission:\n  external_directory: allow\n  "*": deny\n  read: allow',
      );
      expect(rulesIn(".kilo/agents/a.md", text)).toEqual(["no-root-filesystem-access"]);
    });

    test("and the fix closes them", () => {
      const text = closing("allow").replace("src/*", "*.md");
      const [before, after] = [text, fixText("kilo.json", text)].map((each) =>
        verdicts("kilo-code", { "kilo.json": each })("read:~/notes/a.md"),
      );
      expect([before, after]).toEqual(["allow", "ask"]);
    });
  });
});

test.for([
  ["mcp:db/query", "allow"],
  ["mcp:db/list", "ask"],
  ["mcp:db/drop", "deny"],
  ["mcp:all/drop", "allow"],
  ["mcp:off/query", "deny"],
  ["mcp:elsewhere/query", "unknown"],
  ["shell:ls", "unknown"],
  ["read:sub/.env", "deny"],
  ["write:build/a/b.js", "deny"],
  ["read:build/keep.txt", "unknown"],
  ["read:sub/top.txt", "unknown"],
])("Roo Code answers %s with %s", ([call, verdict]) => {
  const mcpServers = {
    db: { command: "a", alwaysAllow: ["query"], autoApprove: ["list"], disabledTools: ["drop"] },
    all: { command: "a", alwaysAllow: ["*"] },
    off: { command: "a", alwaysAllow: ["*"], disabled: true },
  };
  const files = {
    ".roo/mcp.json": { mcpServers },
    ".rooignore": ".env\nbuild/\n!build/keep.txt\n/top.txt",
  };
  expect(verdicts("roo-code", files)(call)).toBe(verdict);
});

describe("findings", () => {
  const rulesIn = (config: object) =>
    lintText("opencode.json", JSON.stringify(config)).map(({ rule }) => rule);

  test.for<[object, string[]]>([
    [
      bash({ "*": "ask", "git push *": "deny", "git *": "allow" }),
      ["no-ineffective-restriction", "no-broad-command-approval"],
    ],
    [bash({ "*": "ask", "git *": "deny", "git log *": "allow" }), []],
    [bash({ "git *": "ask", "*": "deny" }), []],
    [{ permission: { bash: "ask", edit: { "**/*": "allow" } } }, ["no-unscoped-write"]],
    [
      { permission: { bash: "ask", edit: { "*": "allow", "/**": "deny" } } },
      ["no-unscoped-write", "no-ineffective-restriction"],
    ],
    [{ permission: { bash: "ask", read: { "src/a": "deny", "./src/*": "allow" } } }, []],
    [bash({ "*": "ask", "rm *": "allow", "rm*": "deny" }), []],
    [{ permission: { bash: "ask", edit: { "src/*/a.ts": "deny", "src/*.md": "allow" } } }, []],
    [{ permission: { bash: "ask", read: { "*.env": "deny", "src/*": "allow" } } }, []],
    [{ permission: { bash: "ask", external_directory: { "~": "allow" } } }, []],
    [
      { permission: { bash: "ask", external_directory: "allow", read: "deny" } },
      ["no-root-filesystem-access"],
    ],
    [
      { permission: { bash: "ask", "db_*": "allow" }, mcp: { db: { url: "https://a.test" } } },
      ["no-whole-server-approval"],
    ],
  ])("in %j are %j", ([config, rules]) => {
    expect(rulesIn(config)).toEqual(rules);
  });

  test("the suggestion for a hidden deny brings it back", () => {
    const text = JSON.stringify(bash({ "rm *": "deny", "*": "ask" }));
    const [{ suggestions = [] }] = lintText("opencode.json", text);
    const moved = applyFix(text, suggestions[0].fix);
    expect(verdicts("opencode", { "opencode.json": moved })("shell:rm a")).toBe("deny");
  });
});

describe("the fix", () => {
  const fixed = (config: object) =>
    JSON.stringify(JSON.parse(fixText("opencode.json", JSON.stringify(config))));
  const SCOPED = { "*": "ask", "git log *": "allow" };

  test.for([
    [bash({ "git log *": "allow", "*": "allow" }), bash(SCOPED)],
    [
      bash({ "*": "deny", "node a.js *": "allow", "node *": "allow" }),
      bash({ "*": "deny", "node *": "ask", "node a.js *": "allow" }),
    ],
    [{ permission: { bash: SCOPED, "*": "allow" } }, { permission: { "*": "ask", bash: SCOPED } }],
    [
      { ...bash(SCOPED), agent: { a: bash("allow") } },
      { ...bash(SCOPED), agent: { a: { permission: {} } } },
    ],
  ])("keeps the scoped approval of %j", ([before, after]) => {
    expect(fixed(before)).toBe(JSON.stringify(after));
  });

  test.for([
    { tools: { bash: true } },
    { permission: { bash: SCOPED, "*": { "*": "allow" } } },
    { tools: { bash: true }, permission: { bash: SCOPED, "*": "allow" } },
    { ...bash({ "git log *": "allow" }), agent: { a: bash("allow") } },
    { permission: { read: { "src/*": "allow" }, "*": "allow" } },
  ])("is only suggested for %j", (config) => {
    expect(fixed(config)).toBe(JSON.stringify(config));
    const findings = lintText("opencode.json", JSON.stringify(config));
    const wide = findings.filter(({ rule }) => /no-(?:bypass|unscoped)/.test(rule));
    expect(wide.map(({ suggestions }) => suggestions?.length)).toEqual([1]);
  });

  test("writes no ask that a later allow would hide", () => {
    const config = { permission: { read: { "*.env": "allow", "*": "allow" } } };
    expect(lintText("opencode.json", fixed(config)).map(({ rule }) => rule)).not.toContain(
      "no-ineffective-restriction",
    );
  });

  const mapOf = <Value>(keys: string[], values: fc.Arbitrary<Value>) =>
    fc.array(fc.tuple(fc.constantFrom(...keys), values), { maxLength: 4 }).map(Object.fromEntries);
  const actions = fc.constantFrom("allow", "allow", "ask", "deny");
  const patterns = mapOf(
    ["*", "git log *", "rm *", "node *", "node a.js *", "src/*", "*.env", "~/*"],
    actions,
  );
  const parts = {
    tools: mapOf(["bash", "write", "read", "*"], fc.boolean()),
    permission: fc.oneof(
      actions,
      mapOf(["*", "bash", "edit", "read", "external_directory"], fc.oneof(actions, patterns)),
    ),
  };
  const block = fc.record(parts, { requiredKeys: [] });
  const config = fc.record({ ...parts, agent: fc.record({ build: block }) }, { requiredKeys: [] });
  const CALLS = [
    ...["git log", "rm a", "node b.js", "node a.js", "make", "> a", "cat ~/a"].map(
      (line) => `shell:${line}`,
    ),
    ...["src/a", "src/.env", ".env", "~/a"].flatMap((path) => [`read:${path}`, `write:${path}`]),
    "fetch:https://a.test/",
  ];

  test.for([
    ["opencode", USER],
    ["kilo-code", KILO_USER],
  ])("allows no new call in %s, whatever the user's config says", ([id, userFile]) => {
    fc.assert(
      fc.property(config, block, (project, user) => {
        const [before, after] = [project, fixed(project)].map((each) => {
          const verdict = verdicts(id, { [userFile]: user, "opencode.json": each });
          return CALLS.filter((call) => verdict(call) === "allow");
        });
        expect(before).toEqual(expect.arrayContaining(after));
      }),
      runs(50),
    );
  });
});
