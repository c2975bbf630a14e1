// Edits a document, and holds the result to the same edit made on the plain value.
import { PARSERS } from "@agent-permissions/core";
import { applyEdits, type Node, stripBom } from "@agent-permissions/document";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { type Format, type Layout, layouts, read, type Value, write } from "../support/formats.js";
import { runs } from "../support/runs.js";

const PIECES = [
  "a",
  "Bash",
  "(",
  ")",
  "*",
  " ",
  ",",
  ":",
  ": ",
  "#",
  " #",
  "-",
  '"',
  "'",
  "\\",
  "é",
  "🚀",
  "\n",
  "\t",
  "[",
  "]",
  "{",
  "true",
  "1",
];
const strings = fc
  .array(fc.constantFrom(...PIECES), { maxLength: 6 })
  .map((pieces) => pieces.join(""));
const keys = fc.constantFrom("a", "b", "allow", "x-y", "with space", "*", "a.b", "é");
const scalars = fc.oneof(strings, strings, fc.boolean(), fc.nat(99));
const mapsOf = (values: fc.Arbitrary<Value>) =>
  fc.dictionary(keys, values, { minKeys: 1, maxKeys: 4, noNullPrototype: true });
const { value: values } = fc.letrec<{ value: Value }>((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    scalars,
    fc.array(tie("value"), { maxLength: 5 }),
    mapsOf(tie("value")),
  ),
}));

/** Every node of a document, each with its twin in the plain value and a way to overwrite that. */
function* pairUp(
  node: Node,
  holder: Record<string, Value> | Value[],
  key: string | number,
): Generator<{ node: Node; value: Value; set(value: Value): void }> {
  const slots = holder as Record<string | number, Value>;
  const value = slots[key];
  yield { node, value, set: (next) => (slots[key] = next) };
  for (const item of node.items) yield* pairUp(item, value as Value[], item.index);
  for (const member of node.members)
    yield* pairUp(member, value as Record<string, Value>, member.name);
}

function open(
  format: Format,
  original: Value,
  layout: Layout,
  pick: number,
  wanted: (node: Node) => boolean,
) {
  const text = stripBom(write(format, original, layout));
  const model = [structuredClone(original)];
  const root = PARSERS[format].parseDocument(text).root as Node;
  const candidates = [...pairUp(root, model, 0)].filter(({ node }) => wanted(node));
  fc.pre(candidates.length > 0);
  const expectSame = (edits: Parameters<typeof applyEdits>[1]) => {
    const edited = applyEdits(text, edits);
    expect(read(format, edited), `${text}\n=>\n${edited}`).toEqual(model[0]);
    expect(edited.replaceAll(layout.lineEnd, "")).not.toMatch(/[\r\n]/);
    return edited;
  };
  return { text, ...candidates[pick % candidates.length], expectSame };
}

describe.for(["json", "toml", "yaml", "skill"] as const)("%s", (format) => {
  const documents = [mapsOf(values), layouts, fc.nat()] as const;

  test("reads every value, at a range that holds it", () => {
    fc.assert(
      fc.property(...documents, (original, layout, pick) => {
        const { node, value, text } = open(
          format,
          original,
          layout,
          pick,
          ({ kind }) => kind === "scalar",
        );
        expect(node.value).toBe(value);
        for (const { 0: word, index } of String(node.string ?? "").matchAll(/Bash|é|🚀/gu)) {
          expect(text.slice(...(node.text?.locate([index, index + word.length]) ?? []))).toBe(word);
        }
      }),
      runs(200),
    );
  });

  test("replaces a scalar", () => {
    fc.assert(
      fc.property(...documents, scalars, (original, layout, pick, replacement) => {
        const { node, set, expectSame } = open(
          format,
          original,
          layout,
          pick,
          ({ kind }) => kind === "scalar",
        );
        set(replacement);
        expectSame(node.set(replacement));
      }),
      runs(200),
    );
  });

  test("replaces a word inside a string", () => {
    fc.assert(
      fc.property(...documents, strings, (original, layout, pick, text) => {
        const { node, value, set, expectSame } = open(
          format,
          original,
          layout,
          pick,
          ({ string }) => /[a-z]/i.test(string ?? ""),
        );
        const { 0: word, index } = /[a-z]+/i.exec(value as string) as RegExpExecArray;
        set((value as string).replace(word, () => text));
        expectSame(node.text?.edit([{ range: [index, index + word.length], text }]) ?? []);
      }),
      runs(200),
    );
  });

  test("removes any set of entries, and keeps the comments between them", () => {
    fc.assert(
      fc.property(...documents, fc.nat(31), (original, layout, pick, mask) => {
        const { node, value, set, text, expectSame } = open(
          format,
          original,
          layout,
          pick,
          ({ kind }) => kind !== "scalar",
        );
        const children = [...node.items, ...node.members];
        const removed = children.filter(({ index }) => mask & (1 << index));
        const stays = (name: string, index: number) =>
          !removed.some((child) => (child.key ? child.name === name : child.index === index));
        // A TOML table that only its members imply goes with the last of them.
        fc.pre(
          removed.length > 0 &&
            !(format === "toml" && node.kind === "map" && removed.length === children.length),
        );
        set(
          Array.isArray(value)
            ? value.filter((_, index) => stays("", index))
            : Object.fromEntries(Object.entries(value).filter(([name]) => stays(name, -1))),
        );

        const edited = expectSame(node.container.remove(removed.map(({ index }) => index)));
        if (removed.every(({ kind }) => kind === "scalar"))
          expect(edited.match(/note-\d+/g)).toEqual(text.match(/note-\d+/g));
      }),
      runs(300),
    );
  });

  test("inserts an entry", () => {
    fc.assert(
      fc.property(...documents, values, fc.nat(), (original, layout, pick, added, place) => {
        const { node, value, set, expectSame } = open(
          format,
          original,
          layout,
          pick,
          ({ kind }) => kind !== "scalar",
        );
        const index = place % (node.items.length + node.members.length + 1);
        set(
          Array.isArray(value)
            ? value.toSpliced(index, 0, added)
            : { ...(value as object), "new key": added },
        );
        expectSame(
          node.insert(
            [Array.isArray(value) ? { value: added } : { key: "new key", value: added }],
            index,
          ),
        );
      }),
      runs(200),
    );
  });
});
