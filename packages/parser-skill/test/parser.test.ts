import { combine } from "@agent-permissions/document";
import { describe, expect, test } from "vitest";
import { edited, reportedBy } from "../../../test/support/parsers.js";
import parser, { readToolList } from "../src/index.js";

const skill = (frontMatter: string) => `---\n${frontMatter}\n---\nallowed-tools: Body\n`;
const toolsIn = (text: string) =>
  reportedBy(parser, "AllowedTool", text).map((line) => line.replace(/^\S+ |["']/g, ""));

test("serves a third party's rule with exact positions", () => {
  expect(
    reportedBy(
      parser,
      "AllowedTool",
      "\uFEFF---\r\nname: 🚀\r\nallowed-tools: Read, Bash(git *)\r\n---\r\n",
    ),
  ).toEqual(["3:16 Read", "3:22 Bash(git *)"]);
});

test.for([
  "# eslint-disable-next-line test/rule\nallowed-tools: Bash",
  "description: Use when: x\n# eslint-disable-next-line test/rule\nallowed-tools: Bash",
  "allowed-tools:\n  # eslint-disable-next-line test/rule\n  - Bash",
  "allowed-tools: Bash # eslint-disable-line test/rule",
  "allowed-tools: *, Bash # eslint-disable-line test/rule",
  "allowed-tools: [*, Bash] # eslint-disable-line test/rule",
])("honours the disable comment in %j", (frontMatter) => {
  expect(toolsIn(skill(frontMatter))).toEqual([]);
});

test("takes no line of a block scalar for a comment or a key", () => {
  expect(
    toolsIn(
      skill("description: |\n  # eslint-disable\n  allowed-tools: Write\nallowed-tools: Read"),
    ),
  ).toEqual(["Read"]);
});

test.for([
  "",
  "# Title\n",
  "---\n---\n",
  "---\n# nothing\n---\n",
  "---\nallowed-tools: Bash\n",
  "\n---\nallowed-tools: Bash\n---\n",
])("finds no front matter keys in %j", (text) => {
  expect(reportedBy(parser, "FrontMatterPair", text)).toEqual([]);
});

describe("allowed-tools", () => {
  test.for([
    "allowed-tools: Read, Bash(git add *), Bash",
    "allowed-tools: Read,Bash(git add *),Bash,",
    "allowed-tools: Read Bash(git add *)\tBash",
    "allowed-tools: Read,\n  Bash(git add *),\n  Bash",
    `'allowed-tools' : "Read Bash(git add *) Bash"`,
    "allowed-tools: >-\n  Read\n  Bash(git add *)\n  Bash",
    "allowed-tools:\n  - Read\n  - Bash(git add *)\n  - 'Bash'",
    "allowed-tools:\n- Read Bash(git add *)\n\n# why\n- Bash",
    'allowed-tools: [Read, "Bash(git add *)", Bash]',
    "{ name: a, allowed-tools: [Read, Bash(git add *), Bash] }",
    "? allowed-tools\n: Read, Bash(git add *), Bash",
    "  name: a\n  allowed-tools: Read, Bash(git add *), Bash",
    // Not valid YAML.
    "allowed-tools:Read, Bash(git add *), Bash",
    "allowed-tools:\n\t- Read\n\t- Bash(git add *)\n\t- Bash",
    "allowed-tools:\n    - Read\n  - Bash(git add *)\n  - Bash",
    'allowed-tools: [\n"Read",\n"Bash(git add *)", # why\nBash\n]',
    "allowed-tools:\n  - Read\n  - Bash(git add *)\n  - Bash\nA stray line",
    "allowed-tools: Read, Bash(git add *), Bash\nA stray line",
    'allowed-tools: "Read", "Bash(git add *)", "Bash"',
  ])("is read from %j", (frontMatter) => {
    expect(toolsIn(skill(frontMatter))).toEqual(["Read", "Bash(git add *)", "Bash"]);
    expect(toolsIn(skill(frontMatter).replaceAll("\n", "\r\n"))).toEqual([
      "Read",
      "Bash(git add *)",
      "Bash",
    ]);
  });

  test.for([
    "description: Use when: x",
    "argument-hint: [a] [b]",
    "argument-hint: [a",
    'description: "unclosed',
    "description: 'a' and 'b'",
    "description: @team `x`",
    "description: *bold* text",
    "description: one\ntwo\n- three",
    "metadata:\n\tkey: a: b",
    "name: a\nname: b",
    "A stray line",
  ])("is not hidden by %j, before it or after it", (other) => {
    expect(toolsIn(skill(`${other}\nallowed-tools: [Read, Bash]`))).toEqual(["Read", "Bash"]);
    expect(toolsIn(skill(`allowed-tools: Read Bash\n${other}`))).toEqual(["Read", "Bash"]);
  });

  test.for([
    ["allowed-tools: *", ["*"]],
    ["allowed-tools: Bash(echo a: b), Bash", ["Bash(echo a: b)", "Bash"]],
    ["allowed-tools: [*, Bash]", ["*", "Bash"]],
    ["allowed-tools:\n  - *\n  - Bash", ["*", "Bash"]],
    ["allowed-tools: Bash (git *)", ["Bash", "(git *)"]],
    ["allowed-tools: *Read, Bash", ["*Read", "Bash"]],
    ["tools: &shared [Bash]\nallowed-tools: *shared", ["Bash"]],
    ["metadata:\n  allowed-tools: Bash", []],
    ['a: b: c\n"allowed\\x2dtools": Bash', ["Bash"]],
    ["a: b: c\n!!str allowed-tools: Bash", ["Bash"]],
    ["a: b: c\n? allowed-tools\n: Bash", ["Bash"]],
  ] as const)("in %j holds %j", ([frontMatter, tools]) => {
    expect(toolsIn(skill(frontMatter))).toEqual(tools);
  });

  test.for([
    ["allowed-tools: Read, Bash, Grep", "allowed-tools: Read, Grep"],
    ["allowed-tools: Bash Read Bash # why", "allowed-tools: Read # why"],
    ["allowed-tools: Bash", "allowed-tools: []"],
    ["allowed-tools: 'Bash, Read'", "allowed-tools: 'Read'"],
    ["allowed-tools: Bash, *", 'allowed-tools: "*"'],
    ["allowed-tools: |\n  Read, Bash,\n  Grep\n  Bash", "allowed-tools: |\n  Read,\n  Grep"],
    ["allowed-tools:\n  - Bash Bash\n  - Bash\nname: a", "allowed-tools: []\nname: a"],
    ["allowed-tools:\n\t- Bash\n\t- Read", "allowed-tools:\n\t- Read"],
    ["allowed-tools: [\nRead,\nBash\n]", "allowed-tools: [\nRead\n]"],
    ['allowed-tools: "Read", "Bash", "Grep"', 'allowed-tools: "Read", "Grep"'],
    ['allowed-tools: "Bash", "Bash"', "allowed-tools: []"],
  ])("loses Bash from %j", ([before, after]) => {
    const result = edited(parser, skill(before), (root) =>
      combine(
        root.members
          .flatMap(readToolList)
          .filter(({ value }) => value === "Bash")
          .map(({ removal }) => removal),
      ),
    );
    expect(result).toBe(skill(after));
  });
});

test("reads the nested keys around a broken line", () => {
  const { root } = parser.parseDocument(
    skill("permission:\n  bash:\n    *: allow\n    git *: ask\n  edit: allow"),
  );
  expect(root?.get("permission", "bash")?.members.map(({ name, value }) => [name, value])).toEqual([
    ["*", "allow"],
    ["git *", "ask"],
  ]);
  expect(root?.get("permission", "edit")?.value).toBe("allow");
});

test("adds a key in line with the last one, however the first is indented", () => {
  const result = edited(parser, skill("  a: 1\nb: 2"), (root) =>
    root.insert([{ key: "c", value: 3 }]),
  );
  expect(result).toBe(skill("  a: 1\nb: 2\nc: 3"));
});
