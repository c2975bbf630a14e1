// A quicker library reads most JSON and YAML. It must always agree with the full parser.
import { formatOf, PARSERS } from "@agent-permissions/core";
import type { Document, Node } from "@agent-permissions/document";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parseForESLint } from "yaml-eslint-parser";
import { damagedFiles } from "../support/damage.js";
import { runs } from "../support/runs.js";

function describe(node: Node): unknown {
  const { kind, range, slotRange, name, value } = node;
  const children = [...node.items, ...node.writtenMembers].map(describe);
  return { kind, range, slotRange, name, value, children };
}

function outcome(parse: () => Document) {
  try {
    const document = parse();
    return { root: document.root && describe(document.root), comments: document.commentsWith("e") };
  } catch (error) {
    return String(error);
  }
}

test("a document is the same with and without ESLint's tree, and so is an error", () => {
  const files = damagedFiles((path) => ["json", "yaml"].includes(formatOf(path)));
  fc.assert(
    fc.property(files, ([path, text]) => {
      // ESLint hands a parser `//` where a file starts with `#!`.
      fc.pre(!text.startsWith("//"));
      const parser = PARSERS[formatOf(path)];
      const withTree = outcome(() => parser.parseForESLint(text).services.document);
      expect(
        outcome(() => parser.parseDocument(text)),
        JSON.stringify(text),
      ).toEqual(withTree);
    }),
    runs(2000),
  );
});

/** As plain data, in which a parent is named by its place. */
function treeOf(parse: () => { ast: object }) {
  try {
    const written = JSON.stringify(parse().ast, (key, value) =>
      key === "parent" ? `${value?.type} ${value?.range}` : value,
    );
    return JSON.parse(written);
  } catch {
    return "refused";
  }
}

test("a YAML file has the tree, tokens and comments that yaml-eslint-parser gives it", () => {
  const files = damagedFiles((path) => formatOf(path) === "yaml");
  let compared = 0;
  fc.assert(
    fc.property(files, ([, text]) => {
      // Our parser differs on purpose at these: it drops a BOM, and counts lines as ESLint does.
      fc.pre(!/^\/\/|^\uFEFF|[\0\u2028\u2029]/.test(text));
      const ours = treeOf(() => PARSERS.yaml.parseForESLint(text));
      // It also refuses a text that is past a limit.
      if (ours === "refused") return;
      compared++;
      expect(ours, JSON.stringify(text)).toEqual(treeOf(() => parseForESLint(text)));
    }),
    runs(1000),
  );
  expect(compared).toBeGreaterThan(100);
});
