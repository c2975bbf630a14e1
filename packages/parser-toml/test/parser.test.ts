import { expect, test } from "vitest";
import { edited, reportedBy } from "../../../test/support/parsers.js";
import parser from "../src/index.js";

test("serves a third party's rule, and honours disable comments", () => {
  const text = "#!/usr/bin/env tool\n# eslint-disable-next-line test/rule\nb = true\r\nc = false\n";
  expect(reportedBy(parser, "TOMLValue", text)).toEqual(["4:5 false"]);
});

test("counts lines as ESLint does, in nodes and comments alike", () => {
  const text = "a = '\u2028'\n# eslint-disable-next-line test/rule\nb = true\nc = false\n";
  expect(reportedBy(parser, "TOMLValue[kind='boolean']", text)).toEqual(["5:5 false"]);
});

test.for(["", "\uFEFF", "# nothing\n"])("finds nothing wrong with %j", (text) => {
  expect(reportedBy(parser, "TOMLKeyValue", text)).toEqual([]);
});

test("gives one error, at the place where the file breaks", () => {
  expect(reportedBy(parser, "TOMLKeyValue", "a = 1\na = 2\n")).toEqual([
    "2:1 Parsing error: Defining a key multiple times is invalid",
  ]);
});

test.for([
  "[a.b]\nc = 1",
  "a.b.c = 1",
  "a = { b = { c = 1 } }",
  `[a]\n'b'."c" = 1`,
  "\uFEFF[a.b]\rc = 1\r",
])("resolves the key path in %j", (text) => {
  expect(parser.parseDocument(text).root?.get("a", "b", "c")?.value).toBe(1);
});

test("names a character that cannot be seen", () => {
  expect(() => parser.parseDocument("a\u00A0= 1")).toThrow("Unexpected character (U+00A0)");
});

test("leaves Object.prototype alone", () => {
  expect(
    parser.parseDocument("[__proto__]\npolluted = true").root?.get("__proto__", "polluted")?.value,
  ).toBe(true);
  expect({}).not.toHaveProperty("polluted");
});

test("reads an array of tables, and removes one with all that belongs to it", () => {
  const text = "[[rule]]\na = 1\n[rule.sub]\nb = 2\n\n[[rule]]\na = 3\n";
  expect(
    parser
      .parseDocument(text)
      .root?.get("rule")
      ?.items.map((rule) => rule.get("a")?.value),
  ).toEqual([1, 3]);
  expect(edited(parser, text, (root) => root.get("rule")?.items[0].remove())).toBe(
    "\n[[rule]]\na = 3\n",
  );
});

test("keeps a value's quotes and comment", () => {
  expect(edited(parser, "a = 'x' # why\n", (root) => root.get("a")?.set("y"))).toBe(
    "a = 'y' # why\n",
  );
});

test("puts a new top-level key above the first header", () => {
  expect(
    edited(parser, "[t]\r\na = 1\r\n", (root) => root.insert([{ key: "b", value: true }])),
  ).toBe("b = true\r\n[t]\r\na = 1\r\n");
});

test("maps offsets in a multi-line string", () => {
  const text = 'a = """\nrun \\\n   --flag\\tx"""';
  const string = parser.parseDocument(text).root?.get("a")?.text;
  expect(string?.value).toBe("run --flag\tx");
  expect(text.slice(...(string?.locate([4, 10]) ?? []))).toBe("--flag");
});
