import { expect, test } from "vitest";
import {
  applyAutofix,
  applyFix,
  fixText,
  lintText,
  withRules,
} from "../../../test/support/lint.js";
import { allowing, SETTINGS } from "../../../test/support/samples.js";
const SKILL = "skills/a/SKILL.md";

const RISKY = [
  "Bash",
  "Write",
  "WebFetch",
  "Edit(//**)",
  "mcp__a",
  "mcp__a__drop",
  "Bash(rm *)",
  "Bash(node *)",
  "Read(.env)",
  "Write(a)",
];

test.for([3, 4, 5, 11, 3000])("one run fixes %i entries of many rules in one list", (count) => {
  const entries = Array.from({ length: count }, (_, index) => RISKY[index % RISKY.length]);
  expect(fixText(SETTINGS, allowing(...entries, "Grep", ...entries))).toBe(allowing("Grep"));
  expect(fixText(SETTINGS, allowing(...entries))).toBe(allowing());
  for (const list of [
    entries.join(" "),
    `[${entries.join(", ")}]`,
    entries.map((entry) => `\n  - ${entry}`).join(""),
  ]) {
    expect(fixText(SKILL, `---\nallowed-tools: ${list}\n---\n`)).toMatch(
      /^---\nallowed-tools:(?: | \[| \n {2}- )Edit\(\.\/\*\*\)\]?\n---\n$/,
    );
  }
});

test("a quick fix in a short list touches its own entry alone", () => {
  const text = allowing("Bash", "Write", "Grep");
  expect(
    lintText(SETTINGS, text).map(({ fix }) => fix && applyAutofix(SETTINGS, text, fix)),
  ).toEqual([allowing("Write", "Grep"), allowing("Bash", "Grep")]);
});

test("the fix of a long list spares entries whose rule is off, or disabled by a comment", () => {
  const kept = "  - Write\n  - Bash # eslint-disable-line agent-permissions/no-unscoped-bash\n";
  const risky = "  - Bash\n".repeat(6);
  const config = withRules({ "no-unscoped-write": "off" });
  expect(fixText(SKILL, `---\nallowed-tools:\n${risky}${kept}${risky}---\n`, config)).toBe(
    `---\nallowed-tools:\n${kept}---\n`,
  );
});

test("a value that an alias repeats is reported once, and only a suggestion edits it", () => {
  const text = "---\ndisallowed-tools: &tools [Read, Bash]\nallowed-tools: *tools\n---\n";
  const [finding, ...others] = lintText(SKILL, text);
  expect([finding.line, finding.underlined, finding.fix, others]).toEqual([
    2,
    "Bash",
    undefined,
    [],
  ]);
  expect(finding.suggestions?.map(({ fix }) => applyFix(text, fix))).toEqual([
    text.replace(", Bash", ""),
  ]);
});

test("a finding underlines the entry, and says what to write instead", () => {
  expect(lintText(SKILL, "---\nname: 🚀\nallowed-tools: Read, Bash, Grep\n---\n")).toMatchObject([
    {
      line: 3,
      column: 22,
      endColumn: 26,
      message:
        "`Bash` lets the agent run any shell command without asking. List the commands that it needs, such as `Bash(git status *)`; the fix keeps the commands that this file runs, and the rest will prompt.",
    },
  ]);
});

test("a skill has the same fixes whether or not our processor defers them", () => {
  const text = [
    "---",
    "allowed-tools: Bash, WebFetch, Bash(python3 *), WebSearch, Write",
    "---",
    "```bash",
    "npm test",
    "python3 tools/report.py --all",
    "```",
  ].join("\n");
  const passThrough = { preprocess: (code) => [code], postprocess: ([messages]) => messages };
  const config = [...withRules({}), { processor: { ...passThrough, supportsAutofix: true } }];
  const [deferred, immediate] = [undefined, config].map((each) =>
    lintText(SKILL, text, each).map(({ rule, fix }) => [rule, JSON.stringify(fix)]),
  );
  expect(deferred).toEqual(immediate);
  expect(deferred[0]).toEqual(["no-unscoped-bash", expect.stringContaining("Bash(npm test")]);
});
