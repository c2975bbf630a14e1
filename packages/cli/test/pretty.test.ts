import { afterEach, expect, test, vi } from "vitest";
import { allowing, SETTINGS, skill } from "../../../test/support/samples.js";
import { type Files, temporaryTree } from "../../../test/support/tree.js";
import * as channels from "../src/output.js";
import { Progress } from "../src/scan/progress.js";
import { cli } from "./support.js";

const WORKFLOW = ".github/workflows/triage.yml";
const bot = (trigger: string, tools: string) => `on: ${trigger}
jobs:
  triage:
    runs-on: ubuntu-latest
    steps:
      - uses: anthropics/claude-code-action@v1
        with:
          github_token: \${{ github.token }}
          allowed_non_write_users: "*"
          prompt: Label the issue.
          claude_args: --allowedTools "${tools}"
`;

const output = async (files: Files, ...args: string[]) =>
  (await cli(temporaryTree(files), "scan", ...args)).stdout;

/** The headings, and under each the rules of its blocks. */
const outline = (text: string) =>
  text
    .split("\n")
    .flatMap((line) => /^[A-Z].* \(\d+\)$|(?<=:\d+ (?:error|warning) )\S+$/.exec(line) ?? []);

afterEach(() => vi.restoreAllMocks());

test("leads with what a stranger can reach, and then with what runs any code", async () => {
  const text = await output(
    {
      ".mcp.json": "{,",
      [SETTINGS]: allowing("Bash(rm *)", "Bash(sudo *)", "Bash"),
      [WORKFLOW]: bot("issues", "Grep"),
      ".github/workflows/nightly.yml": bot("workflow_dispatch", "Bash"),
    },
    "--rule",
    "require-explicit-permissions=off",
    "--rule",
    "no-agent-write-token=off",
  );
  expect(outline(text)).toEqual([
    "A stranger can reach these (1)",
    "no-wildcard-non-write-users",
    "These run any code (3)",
    "no-unscoped-bash",
    "no-dangerous-command-approval",
    "Other findings (1)",
    "no-dangerous-command-approval",
    "Not checked (1)",
  ]);
});

test("shows a repeated finding once, and names every place", async () => {
  const names = Array.from({ length: 30 }, (_, index) => `skills/${index}/SKILL.md`);
  const text = await output(
    Object.fromEntries(names.map((name) => [name, skill("allowed-tools: Bash")])),
  );
  expect(outline(text)).toEqual(["These run any code (30)", "no-unscoped-bash"]);
  expect(text).toContain("The same in 29 more places:");
  for (const name of names) expect(text).toContain(`${name}:3:16`);
});

test("folds findings that differ only in their entry, and names each entry", async () => {
  const text = await output({ [SETTINGS]: allowing("mcp__db", "mcp__mail", "mcp__wiki") });
  expect(outline(text)).toEqual(["Other findings (3)", "no-whole-server-approval"]);
  expect(text).toMatch(/:\d+ `mcp__mail`\n.*:\d+ `mcp__wiki`\n/);
});

test("shortens a long list of places only on a terminal", async () => {
  vi.spyOn(channels, "isTerminal").mockReturnValue(true);
  const allow = Array.from({ length: 30 }, (_, index) => `mcp__server${index}`);
  const text = await output({ [SETTINGS]: allowing(...allow) });
  expect(text).toContain("mcp__server10");
  expect(text).not.toContain("mcp__server11");
  expect(text).toContain("and 19 more.");
});

test("a long report ends with a count of each group's findings by rule", async () => {
  const allow = ["Bash(node *)", "Bash(npx *)", "Bash(rm *)", "Bash(curl *)", "WebFetch"];
  const text = await output({ [SETTINGS]: allowing(...allow), ".mcp.json": "{," });
  expect(text).toContain(`These run any code:
  2  no-shell-escape
Other findings:
  2  no-dangerous-command-approval
  1  no-unscoped-web
Not checked:
  1  could not be read or parsed

2 files checked`);
});

test("frames only the first findings of one line", async () => {
  const allow = Array.from({ length: 100 }, (_, index) => `mcp__db__delete_${index}`);
  const text = await output({ [SETTINGS]: JSON.stringify({ permissions: { allow } }) });
  expect([outline(text).length, text.match(/\^+/g)?.length]).toEqual([101, 20]);
});

test.for([40, 80])("fits into %i columns, and still underlines the grant", async (columns) => {
  vi.stubEnv("COLUMNS", String(columns));
  const padding = Array.from({ length: 30 }, () => "Grep");
  const allow = [...padding, "Bash", ...padding, `mcp__${"long-".repeat(40)}`];
  const lines = (await output({ [SETTINGS]: JSON.stringify({ permissions: { allow } }) })).split(
    "\n",
  );
  expect(lines.filter(({ length }) => length > columns)).toEqual([]);
  const at = lines.findIndex((line) => line.endsWith("^"));
  expect(lines[at - 1].slice(lines[at].indexOf("^"), lines[at].length)).toBe('"Bash"');
});

test.for<[Files, string[], string]>([
  [{ [SETTINGS]: allowing("Bash") }, [], "Next: add --fix-dry-run"],
  [{ [SETTINGS]: allowing("Bash") }, ["--fix-dry-run"], "Next: run this with --fix"],
  [{ [WORKFLOW]: bot("workflow_dispatch", "Bash") }, [], "Next: narrow the grants by hand"],
  [{ [SETTINGS]: "{," }, [], "Next: correct the files that could not be checked"],
  [
    { [SETTINGS]: allowing("Bash"), "agent-permissions.accepted.json": "{" },
    [],
    "Next: correct the files that could not be checked",
  ],
  [
    {
      ".mcp.json": '{ "mcpServers": { "notes": { "command": "notes" } } }',
      "agent-permissions.lock.json": '{ "version": 1, "files": {} }',
    },
    ["--rule", "require-fresh-snapshot=warn"],
    "Next: run `agent-permissions snapshot`",
  ],
  [{ [SETTINGS]: allowing() }, [], "1 file checked: no findings."],
])("ends with the next step %#", async ([files, args, last]) => {
  const text = await output(files, "--preset", "minimal", ...args);
  expect(text.trimEnd().split("\n").at(-1)).toContain(last);
});

test("a folder with no agent files is told where they are listed", async () => {
  const { stdout, exitCode } = await cli(temporaryTree({ "README.md": "Hello" }), "scan");
  expect(stdout).toMatch(
    /^0 files checked: no findings\.\nNo agent files were found;[^]*docs.tools\.md\n$/,
  );
  expect(exitCode).toBe(0);
});

test("that is not said where files were left out or named", async () => {
  const ignored = { ".gitignore": SETTINGS, [SETTINGS]: allowing() };
  expect(await output(ignored)).not.toContain("No agent files");
  expect(await output({ "README.md": "Hello" }, "README.md")).not.toContain("No agent files");
});

test("--fix says what will prompt, and which bot is closed", async () => {
  const text = await output(
    {
      [SETTINGS]: allowing("Bash(node *)", "Bash(rm *)", "WebFetch", "Write(a)"),
      "a/SKILL.md": skill("allowed-tools: Bash, Write"),
      [WORKFLOW]: bot("issues", "Grep,Bash"),
    },
    "--fix",
  );
  expect(text.slice(text.indexOf("3 files fixed."))).toMatchInlineSnapshot(`
    "3 files fixed.

    These will now prompt:
      - shell commands that no entry lists, in a/SKILL.md
      - writes to paths that no entry lists, in a/SKILL.md
      - searches, and fetches from hosts that no entry lists, in .claude/settings.json
      - calls that \`Bash(node *)\` and \`Bash(rm *)\` allowed, in .claude/settings.json

    Nobody answers a prompt in a workflow, so these will now be refused:
      - shell commands that no entry lists, in .github/workflows/triage.yml

    Strangers can no longer use:
      - .github/workflows/triage.yml: Claude Code in the job \`triage\`
    "
  `);
});

test("--fix says in plain words what a setting allowed", async () => {
  const text = await output(
    {
      [SETTINGS]: JSON.stringify({
        enableAllProjectMcpServers: true,
        permissions: { allow: ["Read"], additionalDirectories: ["/"] },
      }),
      ".codex/config.toml": 'sandbox_mode = "danger-full-access"',
    },
    "--fix",
  );
  expect(text.slice(text.indexOf("These will"))).toMatchInlineSnapshot(`
    "These will now prompt:
      - reads outside the project, in .claude/settings.json
      - starting the project's MCP servers, in .claude/settings.json
      - commands that need more than the sandbox permits, unless it blocks them, in .codex/config.toml
      - access to \`/\`, unless it is blocked outright, in .claude/settings.json
    "
  `);
});

test("--fix names each job that calls a closed bot", async () => {
  const call = '\n    uses: ./.github/workflows/agent.yml\n    with:\n      users: "*"';
  const text = await output(
    {
      [WORKFLOW]: `on: issues\njobs:\n  review:${call}\n  answer:${call}\n`,
      ".github/workflows/agent.yml": bot(
        "{ workflow_call: { inputs: { users: { type: string } } } }",
        "Grep",
      ).replace('"*"', "${{ inputs.users }}"),
    },
    "--fix",
  );
  expect(text.match(/(?<=triage\.yml: Claude Code in the job )\S+/g)).toEqual([
    "`review`",
    "`answer`",
  ]);
});

test.for([true, false])("a long run shows its progress only on a terminal (%s)", (isTerminal) => {
  const now = vi.spyOn(Date, "now").mockReturnValue(0);
  const write = vi.spyOn(channels, "write").mockReturnValue();
  vi.spyOn(channels, "isTerminal").mockReturnValue(isTerminal);
  vi.stubEnv("TERM", "xterm");
  const progress = new Progress(3);
  progress.advance();
  now.mockReturnValue(2000);
  progress.advance();
  progress.advance();
  progress.clear();
  vi.unstubAllEnvs();
  const shown = [
    ["stderr", "\r\u001b[KChecking file 2 of 3…"],
    ["stderr", "\r\u001b[K"],
  ];
  expect(write.mock.calls).toEqual(isTerminal ? shown : []);
});
