// Builds the tree that yaml-eslint-parser would, from what `fastParse` has read. Other plugins' rules
// walk it, so it has the same nodes, tokens and comments. Random tests compare the two.
import { endOfLine, LineIndex, type Location, type Tree } from "@agent-permissions/document";
import type { AST } from "yaml-eslint-parser";
import type { PlainContent, PlainPair, ScalarNode } from "./tree.js";

const VISITOR_KEYS: Tree["visitorKeys"] = {
  Program: ["body"],
  YAMLDocument: ["directives", "content"],
  YAMLMapping: ["pairs"],
  YAMLPair: ["key", "value"],
  YAMLSequence: ["entries"],
  YAMLScalar: [],
};

/** All that can stand between two scalars, besides white space. */
const COMMENT_OR_MARK = /#[^\r\n]*|^---(?!\S)|\S/gm;

interface Located {
  readonly range: [number, number];
  readonly loc: Location;
}

/** If not, the library has rules of its own for where the document ends. */
export function endsPlainly(yaml: string, { style, range }: NonNullable<PlainContent>): boolean {
  // The last value is left out, or something indented follows it.
  return style === "block" && !/^[:-]|\n[ \t]+(?:#|$)/.test(yaml.slice(range[1] - 1));
}

export function toTree(yaml: string, content: NonNullable<PlainContent>): Tree {
  return {
    ast: new TreeBuilder(yaml).program(content),
    visitorKeys: VISITOR_KEYS,
    services: { isYAML: true },
  };
}

class TreeBuilder {
  readonly #yaml: string;
  readonly #lines: LineIndex;
  readonly #tokens: AST.Token[] = [];
  readonly #comments: AST.Comment[] = [];
  /** The offset up to which tokens and comments have been made. */
  #end = 0;

  constructor(yaml: string) {
    this.#yaml = yaml;
    this.#lines = new LineIndex(yaml);
  }

  program(content: NonNullable<PlainContent>): Tree["ast"] {
    const yaml = this.#yaml;
    const program = {
      type: "Program" as const,
      body: [] as object[],
      comments: this.#comments,
      sourceType: "module",
      tokens: this.#tokens,
      parent: null,
      ...this.#at(0, yaml.length),
    };
    const document = {
      type: "YAMLDocument",
      directives: [],
      content: null as object | null,
      parent: program,
      anchors: {},
      version: "1.2",
    };
    document.content = this.#node(content, document);
    this.#passTo(yaml.length);
    const lastLine = /^.*\r?\n?/.exec(yaml.slice(content.range[1]))?.[0] ?? "";
    const end = Math.max(content.range[1] + lastLine.length, this.#comments.at(-1)?.range[1] ?? 0);
    program.body.push(Object.assign(document, this.#at(yaml.search(/\S/), end)));
    return program;
  }

  #node(content: PlainContent, parent: object): object | null {
    if (!content) return null;
    if (content.type === "YAMLScalar") return this.#scalar(content, parent);
    const { type, style } = content;
    const { range, loc } = this.#at(content.range[0], content.range[1]);
    if (type === "YAMLSequence") {
      const list = { type, style, entries: [] as unknown[], parent, range, loc };
      list.entries = content.entries.map((entry) => this.#node(entry, list));
      return list;
    }
    const map = { type, style, pairs: [] as unknown[], parent, range, loc };
    map.pairs = content.pairs.map((pair) => this.#pair(pair, map));
    return map;
  }

  #pair({ key, value, range: written }: PlainPair, parent: object): object {
    const { range, loc } = this.#at(written[0], written[1]);
    const pair = { type: "YAMLPair", key: {} as unknown, value: {} as unknown, parent, range, loc };
    pair.key = this.#node(key, pair);
    pair.value = this.#node(value, pair);
    return pair;
  }

  #scalar(
    { type, style, strValue, value, range: [start, end] }: ScalarNode,
    parent: object,
  ): object {
    this.#passTo(start);
    const { range, loc } = this.#at(start, end);
    if (style !== "literal" && style !== "folded") {
      const raw = this.#token(style === "plain" ? tokenTypeOf(value) : "String", start, end);
      return { type, style, strValue, value, raw, parent, range, loc };
    }
    const strips = this.#yaml[start + 1] === "-";
    this.#token("Punctuator", start, start + (strips ? 2 : 1));
    const headerEnd = endOfLine(this.#yaml, start);
    this.#passTo(headerEnd);
    const textStart = headerEnd + this.#yaml.slice(headerEnd, end).search(FIRST_LINE);
    this.#token(style === "literal" ? "BlockLiteral" : "BlockFolded", textStart, end);
    return {
      type,
      style,
      chomping: strips ? "strip" : "clip",
      indent: null,
      value,
      parent,
      range,
      loc,
    };
  }

  /** Makes the tokens and comments that stand before the scalar at `offset`. */
  #passTo(offset: number): void {
    COMMENT_OR_MARK.lastIndex = this.#end;
    for (let match; (match = COMMENT_OR_MARK.exec(this.#yaml)) && match.index < offset;) {
      const { 0: text, index } = match;
      const end = index + text.length;
      if (text.startsWith("#"))
        this.#comments.push({ type: "Block", value: text.slice(1), ...this.#at(index, end) });
      else this.#token(text === "---" ? "Marker" : "Punctuator", index, end);
    }
    this.#end = offset;
  }

  /** Gives its text. */
  #token(type: AST.Token["type"], start: number, end: number): string {
    const { range, loc } = this.#at(start, end);
    const value = this.#yaml.slice(start, end);
    this.#tokens.push({ type, value, range, loc });
    this.#end = end;
    return value;
  }

  #at(start: number, end: number): Located {
    const loc = { start: this.#lines.position(start), end: this.#lines.position(end) };
    return { range: [start, end], loc };
  }
}

/** A block's token starts after the indentation of its first line, even if that line is empty. */
const FIRST_LINE = /(?<=\n *)(?! )/;

function tokenTypeOf(value: ScalarNode["value"]): AST.Token["type"] {
  if (value === null) return "Null";
  if (typeof value === "boolean") return "Boolean";
  return Number.isFinite(value) ? "Numeric" : "Identifier";
}
