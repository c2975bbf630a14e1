// js-yaml reads everyday YAML several times faster than yaml-eslint-parser does, with the same result.
// The rest, and every error, is left to that parser.
import { createRequire } from "node:module";
import { endOfLine, lazy, type Scalar } from "@agent-permissions/document";
import type * as Library from "js-yaml";
import { type PlainContent, type PlainPair, type ScalarNode, skipFiller } from "./tree.js";

const require = createRequire(import.meta.url);
const library = lazy(() => require("js-yaml") as typeof Library);

/** Thrown for anchors, tags, explicit or repeated keys, and the like. */
class Unusual extends Error {}

/** The one document of `yaml`, or why it takes the full parser. */
export function fastParse(
  yaml: string,
  allowsRepeats = false,
): PlainContent | "unusual" | "rejected" {
  // The two libraries differ on where a tab may stand, and on a lone CR.
  const hasOddTab = yaml.includes("\t") && /^ *\t|[:?-] *\t/m.test(yaml);
  if (hasOddTab || /\r(?!\n)/.test(yaml)) return "unusual";
  try {
    return new FastParser(yaml, allowsRepeats).document();
  } catch (error) {
    if (error instanceof Unusual) return "unusual";
    if (!(error instanceof library().YAMLException)) throw error;
    return error.reason.includes("maxDepth") ? "unusual" : "rejected";
  }
}

/** By js-yaml's numbers for them. */
const STYLES = [undefined, "plain", "single-quoted", "double-quoted", "literal", "folded"] as const;
const MAX_KEY_LENGTH = 1000;

/** js-yaml's events say where scalars are. This finds the dashes, colons and brackets between them. */
class FastParser {
  readonly #library = library();
  readonly #yaml: string;
  readonly #allowsRepeats: boolean;
  readonly #events: readonly Library.Event[];
  #next = 0;
  /** The offset after the last thing that was read. */
  #end = 0;

  constructor(yaml: string, allowsRepeats: boolean) {
    this.#yaml = yaml;
    this.#allowsRepeats = allowsRepeats;
    this.#events = this.#library.parseEvents(yaml, {});
  }

  document(): PlainContent {
    const start = this.#events[this.#next++];
    if (start?.type !== this.#library.EVENT_ID.DOCUMENT || start.directives.length > 0)
      throw new Unusual();
    const content = this.#content();
    if (this.#next + 1 < this.#events.length || start.explicitEnd) throw new Unusual();
    return content;
  }

  #content(): PlainContent {
    const { EVENT_ID, COLLECTION_STYLE } = this.#library;
    const event = this.#events[this.#next++];
    if (!event || !("tagStart" in event) || event.tagStart >= 0 || event.anchorStart >= 0)
      throw new Unusual();
    if (event.type === EVENT_ID.SCALAR) return event.valueStart < 0 ? null : this.#scalar(event);

    const style = event.style === COLLECTION_STYLE.FLOW ? "flow" : "block";
    const [opener, closer] = event.type === EVENT_ID.MAPPING ? "{}" : "[]";
    this.#end = event.start;
    if (style === "flow") this.#pass(opener);
    const children = opener === "{" ? { pairs: this.#pairs() } : { entries: this.#entries(style) };
    if (style === "flow") {
      if (this.#yaml[skipFiller(this.#yaml, this.#end)] === ",") this.#pass(",");
      this.#pass(closer);
    }
    const range = [event.start, this.#end] as const;
    return children.pairs
      ? { type: "YAMLMapping", range, style, pairs: children.pairs }
      : { type: "YAMLSequence", range, style, entries: children.entries };
  }

  #pairs(): PlainPair[] {
    const pairs: PlainPair[] = [];
    const keys = new Set<Scalar>();
    while (!this.#closes()) {
      const before = this.#yaml[skipFiller(this.#yaml, this.#end)];
      const key = this.#content();
      if (key?.type !== "YAMLScalar" || before === "?") throw new Unusual();
      if (keys.has(key.value) && !this.#allowsRepeats) throw new Unusual();
      keys.add(key.value);
      this.#pass(":");
      if (this.#end - key.range[0] > MAX_KEY_LENGTH) throw new Unusual();
      const value = this.#content();
      pairs.push({ range: [key.range[0], this.#end], key, value });
    }
    return pairs;
  }

  #entries(style: "block" | "flow"): PlainContent[] {
    const entries: PlainContent[] = [];
    while (!this.#closes()) {
      if (style === "block") this.#pass("-");
      entries.push(this.#content());
    }
    return entries;
  }

  #scalar(event: Library.ScalarEvent): ScalarNode {
    const { valueStart, valueEnd } = event;
    const style = STYLES[event.style];
    const strValue = this.#library.getScalarValue(this.#yaml, event);
    let start = valueStart;
    if (style === "literal" || style === "folded") {
      start = skipFiller(this.#yaml, this.#end);
      this.#end = endOfLine(
        this.#yaml,
        valueStart + this.#yaml.slice(valueStart, valueEnd).trimEnd().length,
      );
      const header = this.#yaml.slice(start, valueStart);
      // A last line of more spaces than the indentation is content to one library only.
      const tail = this.#yaml.slice(this.#end, valueEnd);
      const isTidy =
        /^[|>]-?\s/.test(header) &&
        !/[^\r\n ]/.test(tail) &&
        !tail.includes(" ".repeat(event.indent + 1));
      if (!isTidy || strValue.trim() === "") throw new Unusual();
    } else if (style === "plain") {
      this.#end = valueEnd;
    } else {
      [start, this.#end] = [valueStart - 1, valueEnd + 1];
    }
    const value = style === "plain" ? this.#typed(strValue) : strValue;
    return { type: "YAMLScalar", range: [start, this.#end], style, value, strValue };
  }

  #typed(text: string): Scalar {
    if (!/^[-+.\d~ntfNTF]/.test(text)) return text;
    const { nullCoreTag, boolCoreTag, intCoreTag, floatCoreTag } = this.#library;
    for (const tag of [nullCoreTag, boolCoreTag, intCoreTag, floatCoreTag]) {
      const value = tag.resolve(text, false, tag.tagName);
      if (typeof value !== "symbol") return value;
    }
    return text;
  }

  #closes(): boolean {
    if (this.#events[this.#next]?.type !== this.#library.EVENT_ID.POP) return false;
    this.#next++;
    return true;
  }

  #pass(indicator: string | undefined): void {
    const offset = skipFiller(this.#yaml, this.#end);
    if (this.#yaml[offset] !== indicator) throw new Unusual();
    this.#end = offset + 1;
  }
}
