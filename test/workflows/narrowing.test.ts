// What a workflow lets its agent do is worked out here a second time, from plain values.
import fc from "fast-check";
import { parse } from "shell-quote";
import { expect, test } from "vitest";
import { getStaticYAMLValue, parseYAML } from "yaml-eslint-parser";
import { fixText, lintText } from "../support/lint.js";
import { runs } from "../support/runs.js";
import { PATH, x } from "./build.js";

const ENTRIES = [
  ...["Read", "Write", "WebFetch", "Bash", "Bash(*)", "Bash(python3 *)", "Bash(curl:*)"],
  ...["Bash(gh issue edit:*)", "Bash(gh pr comment *)", "Bash(gh issue view:*)", "Bash(gh:*)"],
  ...[`Bash(gh issue close ${x("github.event.issue.number")}:*)`, "mcp__github__update_issue"],
];
const CALLS = [
  ...["Write", "WebFetch", "mcp__github__update_issue", "Bash(id)", "Bash(python3 -c 1)"],
  ...["edit 7 -t a", "edit 8", "close 7 -c a", "close 8"].map((rest) => `Bash(gh issue ${rest})`),
  ...["Bash(gh pr comment 7 -b a)", "Bash(gh pr comment 8 -b a)", "Bash(curl a)"],
];

const list = (option: string) =>
  fc
    .tuple(
      fc.subarray(ENTRIES, { minLength: 1 }),
      fc.constantFrom('"', "'"),
      fc.constantFrom(",", "Q,Q", "Q Q"),
    )
    .map(([entries, quote, gap]) => `${option} Q${entries.join(gap)}Q`.replaceAll("Q", quote));

const argumentLines = fc.array(
  fc.oneof(
    list("--allowedTools"),
    fc.constantFrom(
      "--disallowedTools Write",
      '--disallowed-tools "Bash(gh pr:*)"',
      "--max-turns 5",
    ),
    fc.constantFrom("--dangerously-skip-permissions", "--permission-mode bypassPermissions"),
  ),
  { minLength: 1, maxLength: 3 },
);

const STYLES = [
  (lines: string[]) => ["|", ...lines].join("\n            "),
  (lines: string[]) => [">-", ...lines].join("\n            "),
  (lines: string[]) => JSON.stringify(lines.join(" ")),
  (lines: string[]) => `'${lines.join(" ").replaceAll("'", "''")}'`,
  (lines: string[]) => lines.join(" "),
];

const workflows = fc
  .record({
    on: fc.constantFrom("issues", "issue_comment", "pull_request_target", "[issues, push]"),
    permissions: fc.constantFrom(
      "",
      "permissions: { contents: write }",
      "permissions:\n      issues: write",
    ),
    users: fc.constantFrom('"*"', "'*'", "bob,*", "'*,*'", x("github.actor"), "bob"),
    prompt: fc.constantFrom("Write reply.md.", x("github.event.issue.body")),
    args: fc.tuple(argumentLines, fc.constantFrom(...STYLES)).map(([lines, style]) => style(lines)),
    script: fc.constantFrom(
      "date",
      `echo "${x("steps.ai.outputs.structured_output")}"`,
      "gh pr comment 1 -F reply.md",
    ),
    lineEnd: fc.constantFrom("\n", "\r\n"),
  })
  .map(({ on, permissions, users, prompt, args, script, lineEnd }) =>
    `on: ${on}
jobs:
  agent: # kept 1
    ${permissions}
    steps:
      - id: ai
        uses: anthropics/claude-code-action@v1
        with:
          github_token: ${x("github.token")}
          allowed_non_write_users: ${users} # kept 2
          claude_args: ${args}
          # kept 3
          prompt: ${prompt}
      - run: |
          ${script}
`.replaceAll("\n", lineEnd),
  );

function matches(entry: string, call: string) {
  const pattern = entry.replace(/^Bash$/, "Bash(*)").replace(":*)", " *)");
  return new RegExp(`^${pattern.replace(/[()]/g, "\\$&").replaceAll("*", ".*")}$`).test(call);
}

interface Job {
  permissions?: Record<string, string>;
  steps: { with: Record<string, string> }[];
}

function authorityOf(text: string) {
  const { jobs } = getStaticYAMLValue(parseYAML(text)) as unknown as { jobs: { agent: Job } };
  const { permissions = { contents: "write", issues: "write" }, steps } = jobs.agent;
  const { claude_args: args, allowed_non_write_users: users } = steps[0].with;
  const lists = { allowed: [] as string[], disallowed: [] as string[], other: [] as string[] };
  let current = lists.other;
  for (const word of parse(args.replace(/\$\{\{.*?\}\}/g, "7")).map(String)) {
    if (!word.startsWith("--")) current.push(...word.split(","));
    else
      current = /^--allowed/.test(word)
        ? lists.allowed
        : /^--disallowed/.test(word)
          ? lists.disallowed
          : lists.other;
  }
  const has = (entries: string[], call: string) => entries.some((entry) => matches(entry, call));
  const bypasses = /skip-permissions|bypassPermissions/.test(args);
  return [
    ...CALLS.filter(
      (call) => (bypasses || has(lists.allowed, call)) && !has(lists.disallowed, call),
    ),
    ...Object.keys(permissions).filter((scope) => permissions[scope] === "write"),
    ...(users.trim() === "*" || users.includes("actor") ? ["anyone"] : []),
  ];
}

test("--fix of a workflow parses, settles, keeps comments and line ends, and only narrows", () => {
  let narrowed = 0;
  fc.assert(
    fc.property(workflows, (text) => {
      const fixed = fixText(PATH, text);
      const context = `${text}\n=>\n${fixed}`;
      const [before, after] = [text, fixed].map(authorityOf);
      expect(
        after.filter((each) => !before.includes(each)),
        context,
      ).toEqual([]);
      if (after.length < before.length) narrowed++;

      expect(
        lintText(PATH, fixed).filter(({ fatal, fix }) => fatal || fix),
        context,
      ).toEqual([]);
      expect(fixed.match(/# kept \d/g), context).toHaveLength(3);
      expect(fixed.replaceAll(text.includes("\r") ? "\r\n" : "\n", ""), context).not.toMatch(
        /[\r\n]|[\uF700-\uF77F]/,
      );
    }),
    runs(200),
  );
  expect(narrowed).toBeGreaterThan(0);
});
