import { expect, test } from "vitest";
import { edited, reportedBy } from "../../../test/support/parsers.js";
import parser from "../src/index.js";

test("serves a third party's rule, and honours disable comments", () => {
  const text =
    '\uFEFF{\r\n  "é🚀": "a",\r\n  // eslint-disable-next-line test/rule\r\n  "b": "c",\r\n}';
  expect(reportedBy(parser, "JSONProperty", text)).toEqual(['2:3 "é🚀": "a"']);
});

test.for(["", " \n", "// nothing\n", "/* a */ // b"])("finds nothing wrong with %j", (text) => {
  expect(reportedBy(parser, "JSONProperty", text)).toEqual([]);
  expect(parser.parseDocument(text).root).toBeUndefined();
});

test("gives one error, at the place where the file breaks", () => {
  expect(reportedBy(parser, "JSONProperty", '{\n  "a": 1\n  "b": 2\n}')).toEqual([
    `3:3 Parsing error: Unexpected token '"b"'.`,
  ]);
});

test("reads the last of a repeated key, and removes every copy", () => {
  const text = '{ "a": 1, "b": 2, "a": 3 }';
  expect(parser.parseDocument(text).root?.members.map(({ name, value }) => [name, value])).toEqual([
    ["a", 3],
    ["b", 2],
  ]);
  expect(edited(parser, text, (root) => root.get("a")?.remove())).toBe('{ "b": 2 }');
});

test("takes `__proto__` for an ordinary key", () => {
  const { root } = parser.parseDocument('{ "__proto__": { "a": 1 } }');
  expect([root?.get("a"), root?.get("constructor"), root?.get("__proto__", "a")?.value]).toEqual([
    undefined,
    undefined,
    1,
  ]);
});

test("maps offsets in a string past its escapes", () => {
  const text = '["\\u0042\\"\\\\ \\ud83d\\ude80 rm"]';
  const string = parser.parseDocument(text).root?.items[0].text;
  expect(text.slice(...(string?.locate([7, 9]) ?? []))).toBe("rm");
  expect(text.slice(...(string?.locate([0, 1]) ?? []))).toBe("\\u0042");
});

test.for([
  ["[1, 2, 3]", [0], "[2, 3]"],
  ["[1, 2, 3]", [1, 2], "[1]"],
  ["[ 1, 2 ]", [1], "[ 1 ]"],
  ["[1,2,]", [1], "[1,]"],
  ["[\n  1,\n  2\n]", [1], "[\n  1\n]"],
  ["[\r\n\t1,\r\n\t2\r\n]", [0], "[\r\n\t2\r\n]"],
  ["[\n  1,\n  2\n]", [0, 1], "[]"],
  ["[\n  1, // one\n  2 // two\n]", [1], "[\n  1 // one\n  // two\n]"],
  ["[1 /* , */, 2]", [1], "[1 /* , */]"],
] as const)("removes from %j the items %j", ([text, indexes, expected]) => {
  expect(edited(parser, text, ({ container }) => ({ container, indexes }))).toBe(expected);
});

test.for([
  ["{}", '{ "new": ["a"] }'],
  ['{ "a": 1 }', '{ "a": 1, "new": ["a"] }'],
  ['{\r\n\t"a": 1\r\n}', '{\r\n\t"a": 1,\r\n\t"new": ["a"]\r\n}'],
])("adds a member to %j in its own layout", ([text, expected]) => {
  expect(edited(parser, text, (root) => root.insert([{ key: "new", value: ["a"] }]))).toBe(
    expected,
  );
});
