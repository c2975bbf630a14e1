import { checkDepth, type ScalarShape, type Shape } from "@agent-permissions/document";
import type { AST } from "toml-eslint-parser";
import { INLINE_LAYOUT, STYLE } from "./syntax.js";
import { type Statement, Table, type TableSlot } from "./table.js";

/** Resolves headers, dotted keys and inline tables into one tree, in which all three are equal. */
export function toShape(source: string, program: AST.TOMLProgram): Shape {
  function newScope(range: AST.Range, inline: boolean): Table {
    const table = new Table("map", range, { inline, range, slots: [] });
    table.opening = { after: undefined, keys: [] };
    return table;
  }

  function descend(
    parent: Table,
    key: ScalarShape | number,
    kind: Table["kind"],
    at: Statement,
  ): { slot: TableSlot; table: Table } {
    const path = typeof key === "number" ? parent.path : [...parent.path, String(key.value)];
    const slot = parent.slot(key, at.range, () => new Table(kind, at.range, parent.scope, path));
    // The library has already refused a statement that extends anything but a table.
    return { slot, table: slot.value as Table };
  }

  function addHeader(root: Table, { key, resolvedKey, body, range }: AST.TOMLTable): void {
    checkDepth(source, resolvedKey.length, range[0]);
    const header: Statement = { range: [range[0], headerEnd(source, key.range[1])] };
    const keys = key.keys.map(toKey);
    const above: TableSlot[] = [];
    let table = root;
    for (const [index, step] of resolvedKey.entries()) {
      const kind = typeof resolvedKey[index + 1] === "number" ? "list" : "map";
      const child = descend(
        table,
        typeof step === "number" ? step : (keys.shift() ?? 0),
        kind,
        header,
      );
      above.push(child.slot);
      table = child.table;
    }
    table.opening = { after: body.at(-1) ?? header, keys: [] };
    for (const pair of body) addPair(table, pair, resolvedKey.length);
    for (const { statements } of above) for (const each of [header, ...body]) statements.push(each);
  }

  function addPair(parent: Table, pair: AST.TOMLKeyValue, depth: number): void {
    const keys = pair.key.keys.map(toKey);
    checkDepth(source, depth + keys.length, pair.range[0]);
    parent.scope.slots.push(pair);
    let table = parent;
    for (const [index, key] of keys.entries()) {
      if (index === keys.length - 1) {
        const value = toValue(pair.value, depth + keys.length);
        table.slot(key, pair.range, () => value).statements.push(pair);
        return;
      }
      const child = descend(table, key, "map", pair);
      child.slot.statements.push(pair);
      table = child.table;
      table.opening = { after: pair, keys: table.path.slice(parent.path.length) };
    }
  }

  function toValue(node: AST.TOMLContentNode, depth: number): Shape {
    const { range } = node;
    checkDepth(source, depth, range[0]);
    if (node.type === "TOMLArray") {
      const slots = node.elements.map((item) => ({
        range: item.range,
        value: toValue(item, depth + 1),
      }));
      return { kind: "list", range, slots, layout: INLINE_LAYOUT };
    }
    if (node.type === "TOMLInlineTable") {
      const table = newScope(range, true);
      for (const pair of node.body) addPair(table, pair, depth);
      return table;
    }
    const value = node.value instanceof Date ? source.slice(...range) : node.value;
    return { kind: "scalar", range, value, style: STYLE };
  }

  const root = newScope([0, source.length], false);
  for (const statement of program.body[0].body) {
    if (statement.type === "TOMLTable") addHeader(root, statement);
    else addPair(root, statement, 0);
  }
  return root;
}

function toKey(key: AST.TOMLBare | AST.TOMLQuoted): ScalarShape {
  const value = key.type === "TOMLBare" ? key.name : key.value;
  return { kind: "scalar", range: key.range, value, style: STYLE };
}

function headerEnd(source: string, keyEnd: number): number {
  const bracket = source.indexOf("]", keyEnd);
  return bracket + (source[bracket + 1] === "]" ? 2 : 1);
}
