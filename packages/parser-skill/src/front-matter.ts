import {
  type Comment,
  endOfLine,
  lazy,
  LimitError,
  LIMITS,
  ParseError,
  type Range,
  type Shape,
  type Slot,
  startOfLine,
  withBlanks,
} from "@agent-permissions/document";
import {
  Anchors,
  checkYamlLimits,
  blockLayout,
  isPlain,
  omitted,
  parseYaml,
} from "@agent-permissions/parser-yaml";
import { looseFlowList, looseQuotedList, looseString } from "./loose-values.js";
import { commentAt, linesOf, type Outline, outline, type Section } from "./outline.js";

/** Each level parses its text anew. No tool keeps a grant this deep. */
const MAX_RECOVERY_DEPTH = 10;

/** The range between the `---` on line 1 and the next one, if the file has both. */
export function findFrontMatter(source: string): Range | undefined {
  const start = /^---[ \t]*(?:\r\n|[\r\n])/.exec(source)?.[0].length;
  if (start === undefined) return undefined;
  const rest = source.slice(start);
  const unindented = rest.search(/(?<![^\r\n])---/);
  const length = unindented === -1 ? rest.indexOf("---") : unindented;
  return length === -1 ? undefined : [start, start + length];
}

/**
 * Reads front matter one key at a time, and only the keys that are asked for. Agent tools load
 * front matter that is not quite YAML, so one bad value must neither fail the file nor hide the
 * keys after it. For valid YAML the result is the same as that of parsing it whole.
 */
export class FrontMatter {
  readonly root: Shape | undefined;
  readonly #source: string;
  readonly #comments = new Map<number, Comment>();
  readonly #anchors: Anchors;

  constructor(source: string, block: Range) {
    this.#source = source;
    this.#anchors = new Anchors(source);
    const yaml = source.slice(0, block[1]);
    checkYamlLimits(yaml, "The front matter");
    const lines = outline(source, block);
    const whole = lines.regular ? undefined : this.#parse(block);
    this.root = whole?.kind === "map" ? whole : this.#collect(lines, 1);
    // An alias needs the anchors before it, and deep nesting is refused whichever key holds it.
    if (/[\s[{,]&\S/.test(yaml) || mayNestDeeply(yaml)) this.#readAll();
  }

  get comments(): Comment[] {
    this.#readAll();
    return [...this.#comments.values()].sort((a, b) => a.range[0] - b.range[0]);
  }

  get aliased(): Range[] {
    return this.#anchors.aliased;
  }

  #readAll(): Shape[] {
    return this.root && "slots" in this.root ? this.root.slots.map(({ value }) => value) : [];
  }

  #collect(
    { kind, sections, comments }: Outline,
    depth: number,
    opening?: number,
  ): Shape | undefined {
    this.#keep(comments);
    const [first, last] = [sections[0], sections.at(-1)];
    if (!first || !last) return undefined;
    const slots = sections.map((section): Slot => {
      const read = lazy(() => this.#readSection(section, depth));
      if (depth > 1) read();
      return {
        key: section.key && looseString(this.#source, section.key),
        get range() {
          return read().range;
        },
        get value() {
          return read().value;
        },
        get alias() {
          return read().alias;
        },
      };
    });
    return { kind, range: [first.range[0], last.range[1]], slots, layout: blockLayout(opening) };
  }

  #readSection(section: Section, depth: number): Slot {
    const { range, opening } = section;
    // Most values are one plain line, which the loose reading gets right at a fraction of the cost.
    if (!isPlain(this.#source.slice(opening, range[1]).replace(/^ +/, ""), false)) {
      const parsed = this.#parse(range);
      if (parsed && "slots" in parsed && parsed.slots[0]) return parsed.slots[0];
    }
    const value = this.#readLoosely(section, depth);
    return { range: [range[0], value.range[1]], value };
  }

  #readLoosely({ range, key, opening }: Section, depth: number): Shape {
    const source = this.#source;
    const lines = [...linesOf(source, [opening, range[1]])];
    const first = lines.find(({ start }) => source[start] !== "#");
    if (!first) return omitted(opening);

    const bracketed = looseFlowList(source, [first.start, range[1]]);
    if (bracketed) return this.#withComment(bracketed);
    const isBelow = first.start > endOfLine(source, opening);
    const isCompactMap = !key && /^[\w"'-]+:(?:\s|$)/.test(source.slice(first.start, first.end));
    if ((isBelow || isCompactMap) && depth < MAX_RECOVERY_DEPTH) {
      const block = this.#collect(outline(source, [opening, range[1]]), depth + 1, opening);
      if (block) return block;
    }

    const margin = range[0] - startOfLine(source, range[0]);
    const stray = lines.findIndex(({ column }) => column <= margin);
    const end = Math.max(first.end, (lines[stray - 1] ?? lines.at(-1) ?? first).end);
    const written = source
      .slice(first.start, end)
      .replace(/(?<=\s)#\s[^#\r\n]*$/, "")
      .trimEnd();
    const value: Range = [first.start, first.start + written.length];
    return this.#withComment(looseQuotedList(source, value) ?? looseString(source, value));
  }

  /** Keeps the comment, if there is one, that follows a loosely read value on its line. */
  #withComment(value: Shape): Shape {
    const [, next] = withBlanks(this.#source, value.range);
    if (this.#source[next] === "#") this.#keep([commentAt(this.#source, next)]);
    return value;
  }

  /** Parses `range` as YAML, or gives nothing if it is not valid. */
  #parse([start, end]: Range): Shape | undefined {
    const source = this.#source;
    const column = start - startOfLine(source, start);
    const yaml = " ".repeat(column) + source.slice(start, end) + "\n";
    try {
      const { root, comments } = parseYaml(yaml, {
        source,
        offset: start - column,
        anchors: this.#anchors,
      });
      this.#keep(comments);
      return root;
    } catch (error) {
      if (error instanceof ParseError && !(error instanceof LimitError)) return undefined;
      throw error;
    }
  }

  #keep(comments: readonly Comment[]): void {
    for (const comment of comments) this.#comments.set(comment.range[0], comment);
  }
}

/** Each level of nesting takes a colon, dash, question mark or opening bracket. */
function mayNestDeeply(yaml: string): boolean {
  return (yaml.match(/[:?[{]|-\s/g)?.length ?? 0) >= LIMITS.depth / 2;
}
