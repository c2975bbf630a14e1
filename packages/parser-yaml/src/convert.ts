import {
  checkDepth,
  type Range,
  type ScalarShape,
  type Shape,
  shift,
  type Slot,
} from "@agent-permissions/document";
import type { Anchors } from "./anchors.js";
import { blockLayout, FLOW_LAYOUT } from "./layouts.js";
import * as scalars from "./scalars.js";
import { type Content, type Mapping, type Sequence, skipFiller } from "./tree.js";

/** Where a piece of YAML stands in a larger text. */
export interface Surroundings {
  readonly source: string;
  /** What to add to an offset in the piece to get its offset in `source`. */
  readonly offset: number;
  /** Shared with the pieces before it, whose anchors it may name. */
  readonly anchors: Anchors;
}

const STYLES = {
  "double-quoted": scalars.DOUBLE_QUOTED,
  "single-quoted": scalars.SINGLE_QUOTED,
  literal: scalars.LITERAL,
  folded: scalars.FOLDED,
};

export class Converter {
  readonly #around: Surroundings;

  constructor(surroundings: Surroundings) {
    this.#around = surroundings;
  }

  /** `opening` is the offset after the `:` or `-` that introduces the value. */
  toShape(node: Content, opening?: number, depth = 1, inFlow = false): Shape {
    if (!node) return omitted(opening ?? 0);
    const range = this.#rangeOf(node);
    checkDepth(this.#around.source, depth, range[0]);
    switch (node.type) {
      case "YAMLScalar": {
        const plain = inFlow ? scalars.PLAIN_IN_FLOW : scalars.PLAIN;
        const style = node.style === "plain" ? plain : STYLES[node.style];
        return { kind: "scalar", range, value: node.value, style };
      }
      case "YAMLAlias": {
        const shape = this.#around.anchors.resolve(node.name, range[0]);
        return shape ?? { kind: "scalar", range, value: null, style: scalars.PLAIN };
      }
      case "YAMLWithMeta": {
        const metaEnd = Math.max(node.anchor?.range[1] ?? 0, node.tag?.range[1] ?? 0);
        const convert = (): Shape =>
          this.toShape(node.value, metaEnd + this.#around.offset, depth, inFlow);
        return node.anchor
          ? this.#around.anchors.define(node.anchor.name, range, convert)
          : convert();
      }
      default: {
        const flow = node.style === "flow";
        const layout = flow ? FLOW_LAYOUT : blockLayout(opening);
        return node.type === "YAMLMapping"
          ? { kind: "map", range, layout, slots: this.#members(node, depth + 1, flow) }
          : { kind: "list", range, layout, slots: this.#items(node, depth + 1, flow) };
      }
    }
  }

  #members({ pairs }: Mapping<Content>, depth: number, inFlow: boolean): Slot[] {
    return pairs.map((pair) => {
      const range = this.#rangeOf(pair);
      const key = this.toShape(pair.key, range[0], depth, inFlow);
      const keyEnd = pair.key ? this.#rangeOf(pair.key)[1] : range[0];
      const opening = Math.min(skipFiller(this.#around.source, keyEnd) + 1, range[1]);
      return {
        range,
        key: key.kind === "scalar" ? asWritten(key, pair.key) : omitted(range[0]),
        value: this.toShape(pair.value, opening, depth, inFlow),
        alias: this.#aliasRange(pair.value),
        merges:
          pair.key?.type === "YAMLScalar" && pair.key.style === "plain" && pair.key.value === "<<",
      };
    });
  }

  #items(list: Sequence<Content>, depth: number, inFlow: boolean): Slot[] {
    let end = this.#rangeOf(list)[0];
    return list.entries.map((entry) => {
      const start =
        inFlow && entry ? this.#rangeOf(entry)[0] : skipFiller(this.#around.source, end);
      end = entry ? this.#rangeOf(entry)[1] : start + 1;
      const value = this.toShape(entry, inFlow ? undefined : start + 1, depth, inFlow);
      return { range: [start, end], value, alias: this.#aliasRange(entry) };
    });
  }

  #aliasRange(node: Content): Range | undefined {
    return node?.type === "YAMLAlias" ? this.#rangeOf(node) : undefined;
  }

  #rangeOf({ range }: { readonly range: Range }): Range {
    return this.#around.offset === 0 ? range : shift(range, this.#around.offset);
  }
}

export function omitted(offset: number): ScalarShape {
  return { kind: "scalar", range: [offset, offset], value: null, style: scalars.OMITTED };
}

/** A key keeps its spelling, so that `on` is not `true` under a `%YAML 1.1` directive. */
function asWritten(key: ScalarShape, node: Content): ScalarShape {
  const spelling = typeof key.value !== "string" && node?.type === "YAMLScalar" && node.strValue;
  return spelling ? { ...key, value: spelling } : key;
}
