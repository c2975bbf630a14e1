import { wholeRange } from "@agent-permissions/document";
import json from "@agent-permissions/parser-json";
import { expect, test } from "vitest";
import { edited, reportedBy } from "../../../test/support/parsers.js";
import parser from "../src/index.js";

test("serves a third party's rule, and honours disable comments", () => {
  const text = "\uFEFFa: 1\r\nb: 2 # eslint-disable-line test/rule\r\n# eslint-disable\r\nc: 3\r\n";
  expect(reportedBy(parser, "YAMLPair", text)).toEqual(["1:1 a: 1"]);
});

test.for(["", "# nothing\n", "---\n"])("finds nothing wrong with %j", (text) => {
  expect(reportedBy(parser, "YAMLPair", text)).toEqual([]);
});

test("gives one error, at the place where the file breaks", () => {
  expect(reportedBy(parser, "YAMLPair", "a: 1\na: 2\n")).toEqual([
    "2:1 Parsing error: Map keys must be unique",
  ]);
});

test("keeps the key `on` under YAML 1.1", () => {
  expect(parser.parseDocument("%YAML 1.1\n---\non: push\n").root?.get("on")?.value).toBe("push");
});

test("follows an alias to the anchored text, and notes that text as aliased", () => {
  const text = "a: &list [x]\nb: *list\nc: &unused y\nd: *unknown\ne: &self [*self]\n";
  const { root, aliased } = parser.parseDocument(text);
  expect(root?.get("b")?.items[0].range).toEqual(root?.get("a")?.items[0].range);
  expect(aliased.map((range) => text.slice(...range))).toEqual(["&list [x]"]);
  expect([root?.get("d")?.value, root?.get("e")?.items[0].value]).toEqual([null, null]);
});

test.for([
  "a: one\n  two --flag\n  three\n",
  "a: 'it''s\n\n  --flag'\n",
  'a: "\\"\\n\\\n  --flag"\n',
  "a: | # --flag\r\n  one\r\n\r\n    --flag\r\n",
  "a: >-\n  one\n  two\n\n  --flag x\n",
])("maps offsets inside %j", (text) => {
  const string = parser.parseDocument(text).root?.get("a")?.text;
  const start = string?.value.indexOf("--flag") ?? 0;
  expect(string?.locate([start, start + 6])).toEqual([
    text.lastIndexOf("--flag"),
    text.lastIndexOf("--flag") + 6,
  ]);
});

test.for([
  ["a:\n  - x\n  - y # why\nb: 1\n", [1], "a:\n  - x\n  # why\nb: 1\n"],
  ["a: # tools\n- x\n- y\nb: 1\n", [0, 1], "a: [] # tools\nb: 1\n"],
  ["a:\r\n  x: 1\r\n", [0], "a: {}\r\n"],
  ["a: [x, y] # why\n", [0], "a: [y] # why\n"],
] as const)("removes from %j the entries %j", ([text, indexes, expected]) => {
  expect(edited(parser, text, ({ members }) => members[0].container.remove(indexes))).toBe(
    expected,
  );
});

test("quotes a plain value that an edit would turn into something else", () => {
  expect(
    edited(parser, "a: x *\n", (root) => root.get("a")?.text?.edit([{ range: [0, 2], text: "" }])),
  ).toBe('a: "*"\n');
});

test("indents new lines in a block scalar", () => {
  const result = edited(parser, "run: |\r\n  a\r\n  b\r\n", (root) =>
    root.get("run")?.text?.edit([{ range: [2, 3], text: "if x; then\n  b\nfi" }]),
  );
  expect(result).toBe("run: |\r\n  a\r\n  if x; then\r\n    b\r\n  fi\r\n");
});

test("edits a document that is written inside a string", () => {
  const text = 'settings: |\n  {\n    "allow": [\n      "a",\n      "b"\n    ]\n  }\nnext: 1\n';
  const inner = parser.parseDocument(text).root?.get("settings")?.text;
  const item = inner && json.parseDocument(inner).root?.get("allow")?.items[1];
  expect(item?.text && text.slice(...item.text.locate(wholeRange(item.text)))).toBe("b");
  expect(edited(parser, text, () => item?.remove())).toBe(
    'settings: |\n  {\n    "allow": [\n      "a"\n    ]\n  }\nnext: 1\n',
  );
});
