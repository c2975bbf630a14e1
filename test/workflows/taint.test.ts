import { describe, expect, test } from "vitest";
import { gemini, underlined, workflow, x } from "./build.js";

const BODY = x("github.event.issue.body");
const inPrompt = (expression: string, ...before: object[]) =>
  underlined("no-untrusted-prompt-text", workflow([...before, gemini({ prompt: x(expression) })]))
    .length > 0;

/** Which of the outputs `a` and `b` of a step carry a stranger's text. */
const carriers = (step: object) =>
  ["a", "b"]
    .filter((name) => inPrompt(`steps.s.outputs.${name}`, { id: "s", env: { BODY }, ...step }))
    .join("");

describe("a stranger's text", () => {
  test.for([
    ["github.head_ref", true],
    ["github['event'].Issue.title", true],
    ["toJSON(github.event)", true],
    ["github.event.commits[0].message", true],
    ["github.event.changes.body.from", true],
    ["format('{0}}}', github.event.comment.body)", true],
    ["vars.A && github.event.issue.body", true],
    ["github.event.issue.body && 'some' || 'none'", false],
    ["contains(github.event.issue.body, '}}')", false],
    ["toJSON(github.event.issue.labels.*.name)", false],
    ["github.event.pull_request.base.ref", false],
  ] as const)("in %s: %s", ([expression, expected]) => {
    expect(inPrompt(expression)).toBe(expected);
  });

  test.for([
    'echo "a=$BODY" >> "$GITHUB_OUTPUT"\necho "b=1" >> "$GITHUB_OUTPUT"',
    `T=\${BODY:0:9}\necho "a=$T" | tee -a $GITHUB_OUTPUT\necho "b=\${#BODY}" >> $GITHUB_OUTPUT`,
    '{\n echo "a<<$D"\n gh pr diff 1\n echo "${D}"\n echo b=1\n} >> "$GITHUB_OUTPUT"',
    `cat >> $GITHUB_OUTPUT <<END\na=${BODY}\nb=1\nEND`,
    `printf 'a=%s\\nb=%s\\n' "$BODY" 1 >> $GITHUB_OUTPUT`,
    'J=$(gh issue view 1 --json title,number)\necho "a=$(echo "$J" | jq .title)" >> $GITHUB_OUTPUT\necho "b=$(echo "$J" | jq -r .number)" >> $GITHUB_OUTPUT',
    'for w in $BODY; do echo "a=$w" >> $GITHUB_OUTPUT; done\necho "b=$(gh pr view --json headRefOid)" >> $GITHUB_OUTPUT',
    'printf -v T %s "$BODY"\necho "a=$T" >> $GITHUB_OUTPUT',
    'echo "a=$(gh -R o/r issue view 1)" >> $GITHUB_OUTPUT',
  ])("reaches only the output a of %j", (run) => {
    expect(carriers({ run })).toBe("a");
  });

  test.for([
    ["process.env.BODY.trim()", "process.env.BODY === 'x'"],
    ["`Title: ${issue.title}`", "/crash/.test(issue.title) ? 'bug' : 'other'"],
    ["process.env['BODY']", "body.includes('a') ? 'a' : body.includes('b') ? 'b' : 'c'"],
    ["text", "OTHER"],
    ["(ok ? body : '')", "(body.includes('a') ? 'a' : 'b')"],
    ["body + list.length", "`${issue.body === 'a'}`"],
    ["JSON.stringify({ n: 1, t: issue?.title ?? '' })", "JSON.stringify({ ok: /a/.test(body) })"],
    [
      "all.map((each) => each.title)",
      "all.filter((each) => each.title === 'a').map(({ id }) => id)",
    ],
    ["body", "'issue.body, in a string'"],
    ["list.join('\\n')", "String(list.length > 0)"],
    [`'${BODY}'`, "issue.number // not issue.body"],
  ])("reaches %s, and not %s, in a github-script", ([a, b]) => {
    const script = [
      "const { issue } = context.payload;",
      "const { body } = issue;",
      "const { BODY: text, OTHER } = process.env;",
      "const list = [];",
      "list.push(body);",
      `core.setOutput('a', ${a}\n);`,
      `core.setOutput("b", ${b}\n);`,
    ].join("\n");
    expect(carriers({ uses: "actions/github-script@v7", with: { script } })).toBe("a");
  });

  test("reaches later steps through $GITHUB_ENV", () => {
    const writer = { run: `echo "TEXT=${BODY}" >> $GITHUB_ENV; echo N=1 >> $GITHUB_ENV` };
    expect([inPrompt("env.TEXT", writer), inPrompt("env.N", writer)]).toEqual([true, false]);
    const later = workflow([gemini({ prompt: x("env.TEXT") }), writer]);
    expect(underlined("no-untrusted-prompt-text", later)).toEqual([]);
  });

  test("is hidden by a nearer variable", () => {
    const step = gemini({ prompt: x("env.TEXT") }, { env: { TEXT: "fixed" } });
    const text = workflow([step], { top: { env: { TEXT: BODY } } });
    expect(underlined("no-untrusted-prompt-text", text)).toEqual([]);
  });

  test.for([
    ['echo "$BODY" | claude -p', ["$BODY"]],
    ["claude -p <<END\nRead ${BODY}\nEND", ["${BODY}"]],
    ["claude -p <<'END'\nRead $BODY\nEND", []],
    ["claude -p 'Read $BODY'", []],
    ['TEXT="$BODY" claude -p "Read TEXT"', []],
    ["gh pr diff 1 | claude -p", ["gh pr diff 1"]],
  ] as const)("in the prompt of %j", ([run, expected]) => {
    expect(underlined("no-untrusted-prompt-text", workflow([{ run, env: { BODY } }]))).toEqual(
      expected,
    );
  });
});

describe("a model's output", () => {
  const SUMMARY = x("steps.ai.outputs.summary");
  const injections = (step: object) =>
    underlined(
      "no-agent-output-injection",
      workflow([gemini({}, { id: "ai" }), { env: { OUT: SUMMARY }, ...step }]),
    );

  test.for([
    ["bash -c $OUT", ["bash -c $OUT"]],
    ["bash --norc -o pipefail -c $OUT", ["bash --norc -o pipefail -c $OUT"]],
    ['C=$(echo "$OUT" | jq -r .cmd)\neval $C', ["eval $C"]],
    [`sh -c 'echo "$1"' _ "$OUT"`, []],
    [`echo ${x("steps.ai.outputs.summary != ''")} ${x("steps.ai.outcome")}`, []],
    [`echo ${x("fromJSON(env.OUT).label")}`, [x("fromJSON(env.OUT).label")]],
  ] as const)("in %j", ([run, expected]) => {
    expect(injections({ run })).toEqual(expected);
  });

  test.for(["claude -p go", "claude -p <<END\ngo\nEND\n"])(
    "crosses jobs, from what %j prints",
    (command) => {
      const steps = [{ id: "s", run: `A=$(${command})\necho "a=$A" >> $GITHUB_OUTPUT` }];
      const jobs = { first: { outputs: { a: x("steps.s.outputs.a") }, steps } };
      const pasted = x("needs.first.outputs.a");
      const text = workflow([{ run: `echo ${pasted}` }], { jobs, job: { needs: "first" } });
      expect(underlined("no-agent-output-injection", text)).toEqual([pasted]);
    },
  );
});

describe("a pull request's code", () => {
  const checkout = (ref: string, inputs = {}) => ({
    uses: "actions/checkout@v5",
    with: { ref, ...inputs },
  });
  const HEAD = x("github.event.pull_request.head.sha");
  const PULL = `refs/pull/${x("github.event.issue.number")}/head`;
  const codex = (inputs = {}) => ({ uses: "openai/codex-action@v1", with: inputs });

  test.for([
    ["pull_request_target", [checkout(HEAD), codex()], 1],
    ["pull_request_target", [codex(), checkout(HEAD)], 0],
    ["pull_request_target", [checkout(HEAD), checkout("main"), codex()], 0],
    [
      "pull_request_target",
      [checkout(HEAD, { path: "pr" }), codex({ "working-directory": "./pr/" })],
      1,
    ],
    [
      "pull_request_target",
      [{ run: "git fetch origin pull/1/head:pr\ngit checkout pr" }, codex()],
      1,
    ],
    [
      "pull_request_target",
      [{ run: "git fetch origin pull/1/head:pr\ngit checkout main" }, codex()],
      0,
    ],
    ["pull_request_target", [{ run: "cd copy\ngh pr checkout 1" }, codex()], 0],
    ["pull_request_target", [{ run: "pushd copy\npopd\ngh -R o/r pr checkout 1" }, codex()], 1],
    ["pull_request_target", [{ run: `git -c a=b checkout ${HEAD}` }, codex()], 1],
    ["pull_request_target", [{ run: `git -C copy checkout ${HEAD}` }, codex()], 0],
    ["pull_request_target", [{ run: `git checkout -q -b fix-${HEAD}` }, codex()], 0],
    ["pull_request_target", [checkout(HEAD, { path: "pr" }), { run: "cd pr && claude -p go" }], 1],
    ["pull_request_target", [checkout(HEAD, { path: "pr" }), { run: "claude -p go; cd pr" }], 0],
    [
      "pull_request_target",
      [checkout(HEAD, { path: "pr" }), { run: "(cd pr; ls); claude -p go" }],
      0,
    ],
    ["issue_comment", [checkout(PULL), codex()], 0],
    ["issue_comment", [checkout(PULL), gemini()], 1],
    ["issue_comment", [checkout(HEAD), gemini()], 0],
    ["issue_comment", [{ run: "gh pr checkout 1\nclaude -p go" }], 1],
  ] as const)("on %s, in %j: %i", ([on, steps, count]) => {
    expect(underlined("no-untrusted-checkout", workflow([...steps], { on }))).toHaveLength(count);
  });
});
