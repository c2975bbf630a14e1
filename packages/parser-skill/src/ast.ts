// The tree that ESLint rules see. It has node types of its own, so that no YAML rule rewrites prose.
import {
  type Comment,
  fileText,
  LineIndex,
  type Location,
  Node,
  type Range,
  type Scalar,
  type Shape,
  type Slot,
} from "@agent-permissions/document";
import { readToolList } from "./allowed-tools.js";

interface Located {
  range: [number, number];
  loc: Location;
}

export interface SkillProgram extends Located {
  type: "Program";
  /** The front matter, if the file has any. The Markdown body is not parsed. */
  body: FrontMatterValue[];
  comments: (Comment & Located)[];
  tokens: (Located & { type: "String"; value: string })[];
}

export type FrontMatterValue =
  FrontMatterMap | FrontMatterList | FrontMatterScalar | FrontMatterAlias;

export interface FrontMatterMap extends Located {
  type: "FrontMatterMap";
  pairs: FrontMatterPair[];
}

export interface FrontMatterPair extends Located {
  type: "FrontMatterPair";
  key: FrontMatterScalar;
  value: FrontMatterValue;
  /** The entries of a top-level `allowed-tools`, however the list is written. */
  tools: AllowedTool[];
}

export interface FrontMatterList extends Located {
  type: "FrontMatterList";
  items: FrontMatterValue[];
}

export interface FrontMatterScalar extends Located {
  type: "FrontMatterScalar";
  value: Scalar;
}

export interface FrontMatterAlias extends Located {
  type: "FrontMatterAlias";
}

export interface AllowedTool extends Located {
  type: "AllowedTool";
  value: string;
}

export const VISITOR_KEYS: Readonly<Record<string, readonly string[]>> = {
  Program: ["body"],
  FrontMatterMap: ["pairs"],
  FrontMatterPair: ["key", "value", "tools"],
  FrontMatterList: ["items"],
  FrontMatterScalar: [],
  FrontMatterAlias: [],
  AllowedTool: [],
};

export function toProgram(
  source: string,
  root: Shape | undefined,
  comments: readonly Comment[],
): SkillProgram {
  const lines = new LineIndex(source);
  const tokens: SkillProgram["tokens"] = [];
  const at = (range: Range): Located => ({ range: [...range], loc: lines.location(range) });

  function toScalar({ range, value }: { range: Range; value: Scalar }): FrontMatterScalar {
    if (range[1] > range[0])
      tokens.push({ type: "String", value: source.slice(...range), ...at(range) });
    return { type: "FrontMatterScalar", value, ...at(range) };
  }

  function toPair(slot: Slot, topLevel: boolean): FrontMatterPair {
    const key = toScalar(slot.key ?? { range: [slot.range[0], slot.range[0]], value: null });
    const listsTools = topLevel && key.value === "allowed-tools";
    const tools = (listsTools ? readToolList(new Node(fileText(source), slot)) : []).map(
      ({ value, range }): AllowedTool => ({ type: "AllowedTool", value, ...at(range) }),
    );
    return { type: "FrontMatterPair", key, value: toValue(slot), tools, ...at(slot.range) };
  }

  function toValue({ value: shape, alias }: Pick<Slot, "value" | "alias">): FrontMatterValue {
    if (alias) return { type: "FrontMatterAlias", ...at(alias) };
    if (shape.kind === "scalar") return toScalar(shape);
    if (shape.kind === "list") {
      return { type: "FrontMatterList", items: shape.slots.map(toValue), ...at(shape.range) };
    }
    const pairs = shape.slots.map((slot) => toPair(slot, shape === root));
    return { type: "FrontMatterMap", pairs, ...at(shape.range) };
  }

  return {
    type: "Program",
    body: root ? [toValue({ value: root })] : [],
    comments: comments.map((comment) => ({ ...comment, ...at(comment.range) })),
    tokens,
    ...at([0, source.length]),
  };
}
