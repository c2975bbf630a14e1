import { describe, expect, test } from "vitest";
import { fixText, lintText, withRules } from "../support/lint.js";
import { findingsOf, PATH, remediesOf, underlined, x } from "./build.js";

const NUMBER = x("github.event.issue.number");
const OUTPUT = x("steps.ai.outputs.structured_output");

/** A workflow in block style. `inputs` and `later` are written without their indentation. */
function agent({
  on = "issues",
  permissions = "    permissions:\n      issues: write\n",
  users = '"*"',
  inputs = "prompt: Answer.",
  later = "",
}) {
  return `on: ${on}
jobs:
  triage:
    runs-on: ubuntu-latest
${permissions}    steps:
      - id: ai
        uses: anthropics/claude-code-action@v1
        with:
          github_token: ${x("github.token")}
          allowed_non_write_users: ${users}
${inputs.replace(/^/gm, " ".repeat(10))}
${later.replace(/^(?=.)/gm, " ".repeat(6))}`;
}

const listing = (list: string, prompt = "Answer.") =>
  `prompt: ${prompt}\nclaude_args: |\n  # the tools\n  --allowedTools "${list}"`;

describe("no-unbounded-tool-target", () => {
  const rule = "no-unbounded-tool-target";

  test("points inside the block scalar, and names the trigger and the layer", () => {
    const [finding] = findingsOf(rule, agent({ inputs: listing("Read,Bash(gh issue edit:*)") }));
    expect(finding).toMatchObject({ line: 16, column: 34, endLine: 16, endColumn: 55 });
    expect(finding.message).toMatch(/`issues`.*layer 1/);
  });

  test.for([
    ["issues", "gh issue edit", NUMBER],
    ["issue_comment", "gh pr comment", NUMBER],
    [
      "[pull_request_target, pull_request_review]",
      "gh pr edit",
      x("github.event.pull_request.number"),
    ],
  ])("on %s, binds %s", ([on, command, target]) => {
    expect(fixText(PATH, agent({ on, inputs: listing(`Bash(${command}:*)`) }))).toBe(
      agent({ on, inputs: listing(`Bash(${command} ${target}:*)`) }),
    );
  });

  test.for([
    ["[issues, workflow_dispatch]", "Bash(gh issue edit:*)"],
    ["issues", "Bash(gh pr edit:*)"],
    ["issues", "Bash(gh issue:*)"],
    ["issues", "Bash(gh issue edit --add-label:*)"],
  ])("on %s, only offers to remove %s", ([on, entry]) => {
    expect(remediesOf(rule, agent({ on, inputs: listing(`Read,${entry}`) }))).toEqual({
      suggested: [agent({ on, inputs: listing("Read") })],
    });
  });

  test("finds an entry inside an expression, and does not fix it there", () => {
    const args = x(`vars.A && '--allowedTools ''Bash(gh issue edit:*)''' || '--tools ""'`);
    const text = agent({ inputs: `prompt: Go.\nclaude_args: ${args}` });
    expect(underlined(rule, text)).toEqual(["Bash(gh issue edit:*)"]);
    expect(remediesOf(rule, text).fixed).toBeUndefined();
  });
});

describe("grants in a step", () => {
  const wide = listing("Grep,Write,Bash,WebFetch");

  test("all go in the pass that closes the step", () => {
    expect(fixText(PATH, agent({ inputs: wide }))).toBe(
      agent({ users: '""', inputs: listing("Grep") }),
    );
  });

  test("of a closed step are reported only if grave, and only with a suggestion", () => {
    const text = agent({ users: "bob", inputs: wide });
    expect(lintText(PATH, text).map(({ rule }) => rule)).toEqual([
      "no-indirect-untrusted-input",
      "no-unscoped-bash",
    ]);
    expect(remediesOf("no-unscoped-bash", text)).toEqual({
      suggested: [text.replace("Bash,", "")],
    });
  });

  test("are found in inline settings", () => {
    const inputs = (mode: string) => `settings: '{"permissions": {"defaultMode": "${mode}"}}'`;
    const { fixed } = remediesOf(
      "no-bypass-permissions",
      agent({ inputs: inputs("bypassPermissions") }),
    );
    expect(fixed).toBe(agent({ inputs: inputs("default") }));
  });

  test("keep their expressions when a word is quoted anew", () => {
    const args = (list: string) =>
      agent({ inputs: `prompt: Go.\nclaude_args: --allowedTools ${list}` });
    const { fixed } = remediesOf("no-unscoped-bash", args(`"Bash(ls ${NUMBER})","Bash",Grep`));
    expect(fixed).toBe(args(`"Bash(ls ${NUMBER}),Grep"`));
  });

  test("lose only the star of a list of users", () => {
    const { fixed } = remediesOf("no-ineffective-grant", agent({ users: '"*, bob,*"' }));
    expect(fixed).toBe(agent({ users: '"bob"' }));
  });
});

describe("no-wildcard-non-write-users", () => {
  const rule = "no-wildcard-non-write-users";
  const always = (text: string) =>
    lintText(PATH, text, withRules({ [rule]: ["error", { always: true }] })).map(
      (each) => each.rule,
    );

  test("only suggests closing a bot that binding would make safe", () => {
    const inputs = listing("Bash(gh issue edit:*)");
    expect(remediesOf(rule, agent({ inputs }))).toEqual({
      suggested: [agent({ inputs, users: '""' })],
    });
  });

  test.for(["issues", "workflow_dispatch"])("with `always`, reports a safe step on %s", (on) => {
    const text = agent({ on, inputs: listing("Grep") });
    expect([lintText(PATH, text), always(text)]).toEqual([[], [rule]]);
  });
});

describe("permissions", () => {
  const block = (...scopes: string[]) =>
    `    permissions:\n${scopes.map((scope) => `      ${scope}\n`).join("")}`;
  const reading = block("contents: read", "issues: read", "pull-requests: read");
  const inputs = listing("Grep");

  test("a write scope is offered `read`", () => {
    expect(underlined("no-agent-write-token", agent({}))).toEqual(["issues: write"]);
    expect(remediesOf("no-agent-write-token", agent({}))).toEqual({
      suggested: [agent({ permissions: block("issues: read") })],
    });
  });

  test("a job's own unused scope is lowered", () => {
    expect(fixText(PATH, agent({ inputs, permissions: block("contents: write # why") }))).toBe(
      agent({ inputs, permissions: block("contents: read # why") }),
    );
  });

  test("an inherited one is left to the author", () => {
    const top = "permissions: { contents: write, issues: read }\n";
    const { fixed, suggested } = remediesOf(
      "no-unused-write-scope",
      top + agent({ inputs, permissions: "" }),
    );
    expect([fixed, suggested[0]]).toEqual([
      undefined,
      top + agent({ inputs, permissions: block("contents: read", "issues: read") }),
    ]);
  });

  test.for([
    "- run: make release",
    "- run: git -C a push",
    "- run: find . -exec ./publish {} +",
    "- run: gh pr close 1 --delete-branch",
    "- uses: some/action@v1",
  ])("%s may push", (later) => {
    const text = agent({ inputs, later, permissions: block("contents: write") });
    expect(underlined("no-unused-write-scope", text)).toEqual([]);
  });

  test.for(["git --no-pager diff", "gh -R o/r issue view 1"])("%s pushes nothing", (command) => {
    const text = agent({
      inputs,
      later: `- run: ${command}`,
      permissions: block("contents: write"),
    });
    expect(underlined("no-unused-write-scope", text)).toEqual(["contents: write"]);
  });

  test.for([
    ["codex exec go", true],
    ["codex exec go | ./post", false],
  ] as const)("a job that runs %j gets a block unasked: %s", ([run, isFixed]) => {
    const text = `on: push\njobs:\n  a:\n    steps:\n      - run: ${run}\n`;
    expect(remediesOf("require-explicit-permissions", text).fixed !== undefined).toBe(isFixed);
  });

  test("a job that only reads gets a block", () => {
    expect(fixText(PATH, agent({ inputs, users: "bob", permissions: "" }))).toBe(
      agent({ inputs, users: "bob", permissions: reading }),
    );
  });

  test("`id-token` is never added unasked", () => {
    const tokenless = (permissions: string) =>
      agent({ inputs, users: '""', permissions }).replace(/.*github_token.*\n/, "");
    expect(remediesOf("require-explicit-permissions", tokenless(""))).toEqual({
      suggested: [tokenless(`${reading}      id-token: write\n`)],
    });
  });

  test("`topLevel` asks for a block above the jobs", () => {
    const config = withRules({ "require-explicit-permissions": ["error", { topLevel: true }] });
    const [finding] = lintText(PATH, agent({ inputs }), config);
    expect(finding.underlined).toBe("jobs");
    expect(finding.suggestions?.map(({ fix }) => fix.text)).toEqual(["\npermissions: {}"]);
  });
});

describe("no-untrusted-prompt-text", () => {
  const pasting = `Triage. ${x("github.event.issue.body")}`;
  const fetching = `Triage. Run \`gh issue view ${NUMBER}\` to read the body.`;

  test("has the agent fetch the text where its list allows that", () => {
    const [before, after] = [pasting, fetching].map((prompt) =>
      agent({ inputs: listing("Bash(gh issue view:*)", prompt) }),
    );
    expect(fixText(PATH, before)).toBe(after);
  });

  test("writes no sentence into a command that the prompt shows", () => {
    const prompt = `Run \`gh search issues "${x("github.event.issue.title")}"\`.`;
    const text = agent({ inputs: listing("Bash(gh issue view:*)", prompt) });
    expect(remediesOf("no-untrusted-prompt-text", text)).toEqual({
      suggested: [expect.any(String)],
    });
  });

  test("only suggests it otherwise", () => {
    const [before, after] = [pasting, fetching].map((prompt) =>
      agent({ inputs: listing("Grep", prompt) }),
    );
    expect(remediesOf("no-untrusted-prompt-text", before)).toEqual({ suggested: [after] });
  });
});

describe("no-agent-output-injection", () => {
  const rule = "no-agent-output-injection";
  const NAME = "AGENT_STRUCTURED_OUTPUT";
  const env = `env:\n    ${NAME}: ${OUTPUT}\n  `;
  const shell = (script: string, before = "") =>
    agent({ later: `- ${before}run: |\n${script.replace(/^/gm, "    ")}\n` });
  const javaScript = (script: string, before = "") =>
    agent({ later: `- uses: actions/github-script@v7\n  ${before}with:\n    script: ${script}\n` });

  test("moves every double-quoted use at once", () => {
    expect(remediesOf(rule, shell(`echo "${OUTPUT}"\nA="${OUTPUT}s"`)).fixed).toBe(
      shell(`echo "$${NAME}"\nA="\${${NAME}}s"`, env),
    );
  });

  test("writes no `$NAME` where a matrix may pick Windows, unless the step names its shell", () => {
    const inMatrix = (text: string) =>
      text.replace(
        "ubuntu-latest",
        () =>
          `${x("matrix.os")}\n    strategy: { matrix: { os: [ubuntu-latest, windows-latest] } }`,
      );
    expect(remediesOf(rule, inMatrix(shell(`echo "${OUTPUT}"`))).fixed).toBeUndefined();
    expect(
      remediesOf(rule, inMatrix(shell(`echo "${OUTPUT}"`, "shell: bash\n  "))).fixed,
    ).toContain(`echo "$${NAME}"`);
  });

  test("uses a variable that the step has", () => {
    expect(remediesOf(rule, shell(`echo "${OUTPUT}"`, env)).fixed).toBe(
      shell(`echo "$${NAME}"`, env),
    );
  });

  test.for([
    [`echo ${OUTPUT}`, `echo "$${NAME}"`],
    [`echo '${OUTPUT}'`, `echo "$${NAME}"`],
    [`echo "$(echo 'a ${OUTPUT}')"`, `echo "$(echo 'a '"$${NAME}"'')"`],
    [`cat <<END\n${OUTPUT}\nEND`, `cat <<END\n$${NAME}\nEND`],
    [`cat <<'END'\n${OUTPUT}\nEND`, `envsubst '$${NAME}' <<'END'\n$${NAME}\nEND`],
  ])("suggests a change to %j", ([before, after]) => {
    expect(remediesOf(rule, shell(before))).toEqual({ suggested: [shell(after, env)] });
  });

  test("offers nothing where a variable would still be code", () => {
    expect(remediesOf(rule, shell(`python3 -c "${OUTPUT}"`))).toEqual({ suggested: [] });
  });

  test("keeps a key and a tagged template valid JavaScript", () => {
    expect(remediesOf(rule, javaScript(`post({"${OUTPUT}":1})`)).fixed).toBe(
      javaScript(`post({[process.env.${NAME}]:1})`, env),
    );
    expect(remediesOf(rule, javaScript(`String.raw\`${OUTPUT}\``))).toEqual({
      suggested: [javaScript(`String.raw\`\${process.env.${NAME}}\``, env)],
    });
  });

  test("fixes a whole JavaScript string, and suggests for part of one", () => {
    expect(remediesOf(rule, javaScript(`post(\`${OUTPUT}\`)`)).fixed).toBe(
      javaScript(`post(process.env.${NAME})`, env),
    );
    expect(remediesOf(rule, javaScript(`post(\`a '${OUTPUT}'\`)`))).toEqual({
      suggested: [javaScript(`post(\`a '\${process.env.${NAME}}'\`)`, env)],
    });
  });
});

describe("require-output-check", () => {
  const posting = (script: string) =>
    agent({
      inputs: listing("Grep", "Write to out/reply.md."),
      later: `- run: |\n    ${script}\n`,
    });

  test.for(["\n", "\r\n"])("wraps the command, with line ends %j", (lineEnd) => {
    const command = 'gh issue comment 1 --body "$(cat "out/reply.md")"';
    const wrapped = [
      'if [ -s "out/reply.md" ]; then',
      `  ${command}`,
      "else",
      '  echo "::warning::The agent wrote nothing to post."',
      "fi",
    ];
    const [before, after] = [command, wrapped.join("\n    ")].map((script) =>
      posting(script).replaceAll("\n", lineEnd),
    );
    expect(fixText(PATH, before)).toBe(after);
  });

  test.for([
    ["gh pr comment 1 -F reply.md || true", 1],
    ["gh api x -F body=@reply.md", 1],
    ["gh pr comment 1 -F - < reply.md", 1],
    ['F=out/reply.md; gh pr comment 1 -F "$F"', 1],
    ['B=$(cat reply.md); gh pr comment 1 --body "$B"', 1],
    ['F=reply.md; test -s "$F" && gh pr comment 1 -F reply.md', 0],
    ["gh pr comment 1 -F other.md", 0],
    ["[[ ! -e reply.md ]] || gh pr comment 1 -F reply.md", 0],
  ] as const)("in %s finds %i", ([script, count]) => {
    expect(findingsOf("require-output-check", posting(script))).toHaveLength(count);
  });

  test.for([
    ["Write /tmp/answer.", "/tmp/answer", 1],
    ["Write an answer.", "/tmp/answer", 0],
    ["Write [reply.md]!", "reply.md", 1],
    ["Write $REPLY.", x("env.REPLY"), 1],
  ] as const)("after the prompt %j, in a post of %s, finds %i", ([prompt, path, count]) => {
    const later = `- run: gh pr comment 1 -F "${path}"`;
    const text = `env: { REPLY: reply.md }\n${agent({ inputs: listing("Grep", prompt), later })}`;
    expect(findingsOf("require-output-check", text)).toHaveLength(count);
  });
});

test("no-untrusted-checkout offers the base branch, and says what newer versions do", () => {
  const checkout = (inputs: string) =>
    agent({ on: "pull_request_target" }).replace(
      "      - id:",
      `      - uses: actions/checkout@v4\n        with:\n${inputs}          fetch-depth: 0\n$&`,
    );
  const text = checkout(`          ref: ${x("github.head_ref")}\n          repository: a/fork\n`);
  expect(remediesOf("no-untrusted-checkout", text)).toEqual({ suggested: [checkout("")] });
  expect(findingsOf("no-untrusted-checkout", text)[0].message).toContain("fail the step");
});

describe("no-unscoped-write, where a later step uses a file that the prompt names", () => {
  const rule = "no-unscoped-write";
  const leftOpen = withRules({ "no-wildcard-non-write-users": "off" });
  const later = "- run: ./check.sh /tmp/answer.md labels.txt";
  const bot = (list: string, prompt: string) => agent({ inputs: listing(list, prompt), later });

  test.for([
    ["Write it to /tmp/answer.md.", "Read,Write", "Read,Edit(//tmp/answer.md)"],
    ["Save them in `labels.txt`.", "Grep,Write", "Grep,Edit(./labels.txt)"],
    ["Save them in `labels.txt`.", "Grep,Write,Edit", "Grep,Edit(./labels.txt)"],
    [
      "Write it to /tmp/answer.md. Save the labels to `labels.txt`.",
      "Read,Write",
      "Read,Edit(//tmp/answer.md),Edit(./labels.txt)",
    ],
    ["Write it to /tmp/other.md.", "Grep,Write", "Grep"],
  ])("after %j, turns %s into %s", ([prompt, before, after]) => {
    expect(fixText(PATH, bot(before, prompt), leftOpen)).toBe(bot(after, prompt));
  });

  test("only suggests a path that the agent could not read before", () => {
    const prompt = "Write it to /tmp/answer.md.";
    expect(remediesOf(rule, bot("Grep,Write", prompt))).toEqual({
      suggested: [bot("Grep,Edit(//tmp/answer.md)", prompt)],
    });
  });

  test("only suggests removal when the prompt does not say to write the file", () => {
    const prompt = "Your answer belongs in answer.md.";
    expect(remediesOf(rule, bot("Grep,Write", prompt))).toEqual({
      suggested: [bot("Grep", prompt)],
    });
  });

  test.for([
    ["claude_args: --allowedTools Grep,Write", '--allowedTools "Grep,Edit(./labels.txt)"'],
    ["claude_args: --allowedTools Grep Write", '--allowedTools Grep "Edit(./labels.txt)"'],
    [`settings: '{"permissions": {"allow": ["Grep", "Write"]}}'`, '["Grep", "Edit(./labels.txt)"]'],
  ])("quotes the new entry in %s", ([tools, after]) => {
    const text = agent({ inputs: `prompt: Save them in \`labels.txt\`.\n${tools}`, later });
    expect(fixText(PATH, text, leftOpen)).toContain(after);
  });
});
