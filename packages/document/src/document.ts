import { checkSize, LIMITS } from "./limits.js";
import { LineIndex, type Location } from "./lines.js";
import { Node } from "./node.js";
import type { Shape } from "./shape.js";
import { fileText, type Range, type Text } from "./text.js";

export interface Comment {
  /** ESLint reads file-wide directives from "Block" comments only, so `#` comments are such. */
  readonly type: "Line" | "Block";
  readonly value: string;
  readonly range: Range;
}

/** A parsed file, whatever its format. */
export interface Document {
  /** Missing when the file holds no value. */
  readonly root: Node | undefined;
  /** The comments that hold `word`. Asking for fewer can spare reading part of the file. */
  commentsWith(word: string): Comment[];
  /** Values that an alias repeats elsewhere, so that editing one changes more than one place. */
  readonly aliased: readonly Range[];
}

/** A node, token or comment of the tree that ESLint sees. */
export interface SyntaxElement {
  readonly type: string;
  readonly range?: Range | undefined;
  loc?: Location | null | undefined;
}

export interface Program extends SyntaxElement {
  readonly type: "Program";
  readonly tokens: readonly SyntaxElement[];
  readonly comments: readonly SyntaxElement[];
}

/** What a format's parser makes of a string. Members may be getters that do the work on demand. */
export interface Parsed {
  readonly root: Shape | undefined;
  /** The comments, or at least those that hold `word`. */
  readonly comments: (word?: string) => readonly Comment[];
  readonly aliased: readonly Range[];
  readonly eslint: {
    readonly ast: Program;
    readonly visitorKeys: Readonly<Record<string, readonly string[]>>;
    readonly services: object;
  };
}

export interface ESLintParseResult<Services extends object = object> {
  readonly ast: Program;
  readonly visitorKeys: Parsed["eslint"]["visitorKeys"];
  readonly services: Services & { readonly document: Document };
}

/** An ESLint custom parser that can also read a text into a `Document`. */
export interface Parser {
  readonly meta: { readonly name: string; readonly version: string };
  readonly parseForESLint: (code: string) => ESLintParseResult;
  /** Reads a file's text, or a document written inside a string. Throws a `ParseError`. */
  readonly parseDocument: (text: string | Text) => Document;
}

export function defineParser(
  meta: Parser["meta"],
  parse: (source: string) => Parsed,
  { hashComments = false } = {},
): Parser {
  function read(text: Text): { parsed: Parsed; document: Document } {
    checkSize(text.value, LIMITS.fileSize);
    const parsed = parse(text.value);
    const document: Document = {
      root: parsed.root && Node.of(text, parsed.root),
      commentsWith: (word) => parsed.comments(word).filter(({ value }) => value.includes(word)),
      aliased: parsed.aliased,
    };
    return { parsed, document };
  }

  return {
    meta,
    parseDocument: (text) =>
      read(typeof text === "string" ? fileText(stripBom(text)) : text).document,
    parseForESLint(code) {
      // ESLint turns a leading `#!` into `//` before it calls a parser.
      const source = hashComments ? stripBom(code).replace(/^\/\//, "#!") : stripBom(code);
      const { parsed, document } = read(fileText(source));
      const { ast, visitorKeys, services } = parsed.eslint;
      relocate(ast, visitorKeys, source);
      return { ast, visitorKeys, services: { ...services, document } };
    },
  };
}

/** Offsets count from after a byte order mark, as ESLint's do. */
export function stripBom(text: string): string {
  return text.startsWith("\uFEFF") ? text.slice(1) : text;
}

/** ESLint ends lines at two characters that YAML and TOML do not, which would shift directives. */
function relocate(
  ast: Program,
  visitorKeys: Parsed["eslint"]["visitorKeys"],
  source: string,
): void {
  if (!/[\u2028\u2029]/.test(source)) return;
  const lines = new LineIndex(source);
  const visit = (node: SyntaxElement | null | undefined): void => {
    if (!node?.range) return;
    node.loc = lines.location(node.range);
    const children = node as unknown as Record<string, SyntaxElement | SyntaxElement[] | null>;
    for (const key of visitorKeys[node.type] ?? []) [children[key]].flat().forEach(visit);
  };
  [ast, ...ast.tokens, ...ast.comments].forEach(visit);
}
