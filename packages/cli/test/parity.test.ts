// `scan` and ESLint must report the same, and leave the same bytes.
import plugin from "@agent-permissions/eslint-plugin";
import { expect, test } from "vitest";
import { CASES } from "../../../test/support/cases.js";
import { lintTree } from "../../../test/support/lint.js";
import { allowing, SETTINGS, skill } from "../../../test/support/samples.js";
import { type Files, read, temporaryTree } from "../../../test/support/tree.js";
import { scan } from "./support.js";

const ALL_CASES: Files = Object.fromEntries(
  CASES.flatMap(({ topic, id, files }) =>
    Object.entries(files).map(([path, text]) => [`${topic}/${id}/${path}`, text]),
  ),
);

const FIELDS = ["path", "rule", "severity", "line", "column", "endLine", "endColumn", "message"];

const rows = (messages: Record<string, unknown>[]) =>
  messages.map((message) => FIELDS.map((field) => message[field]).join(" ")).sort();

async function expectParity(files: Files, preset: keyof typeof plugin.configs = "all") {
  const [linted, scanned] = [temporaryTree(files), temporaryTree(files)];
  const config = plugin.configs[preset];
  const found = rows(await lintTree(linted, { config }));
  expect(rows((await scan(scanned, "--preset", preset)).messages)).toEqual(found);

  const left = rows(await lintTree(linted, { config, fix: true }));
  expect(rows((await scan(scanned, "--preset", preset, "--fix")).messages)).toEqual(left);
  for (const path of Object.keys(files)) expect(read(scanned, path), path).toBe(read(linted, path));
  return found;
}

test.for(["all", "strict", "mcp"] as const)("on every case, under %s", async (preset) => {
  expect((await expectParity(ALL_CASES, preset)).length).toBeGreaterThan(10);
});

const BASH = "agent-permissions/no-unscoped-bash";
const TOOLS = "allowed-tools: Bash, Write, WebFetch";

test.for<[string, Files, number]>([
  [
    "a BOM and CRLF",
    { [SETTINGS]: `\uFEFF${allowing("Bash", "Write").replaceAll("\n", "\r\n")}` },
    2,
  ],
  [
    "many removals from one list",
    { [SETTINGS]: allowing(...Array.from({ length: 30 }, (_, n) => `mcp__s${n}`)) },
    30,
  ],
  ["broken JSON", { [SETTINGS]: '{\n  "a": ,\n}' }, 1],
  ["broken TOML", { ".codex/config.toml": "a = 1\na = 2\n" }, 1],
  ["nesting past the limit", { [SETTINGS]: "[".repeat(200) + "]".repeat(200) }, 1],
  [
    "a comment for the next line",
    { "SKILL.md": skill(`# eslint-disable-next-line ${BASH}`, TOOLS) },
    2,
  ],
  ["a comment for the file", { [SETTINGS]: `/* eslint-disable */\n${allowing("Bash")}` }, 0],
  ["a rule set to off", { "SKILL.md": skill(`# eslint ${BASH}: off`, TOOLS) }, 2],
  ["a rule set to warn", { "SKILL.md": skill(`# eslint ${BASH}: 1 -- for now`, TOOLS) }, 3],
  ["prose that opens like a directive", { "SKILL.md": skill("# eslint runs in CI", TOOLS) }, 3],
  [
    "a rule given options",
    {
      [SETTINGS]: `/* eslint agent-permissions/no-shell-escape: [warn, { additional: [make] }] */\n${allowing("Bash(make *)")}`,
    },
    1,
  ],
])("on %s", async ([, files, findings]) => {
  expect(await expectParity(files)).toHaveLength(findings);
});
