// The part of yaml-eslint-parser's tree that is converted to shapes.
import type { Range, Scalar } from "@agent-permissions/document";
import type { AST } from "yaml-eslint-parser";

export type Content =
  ScalarNode | Mapping<Content> | Sequence<Content> | AST.YAMLAlias | AST.YAMLWithMeta | null;

/** Content with no alias, anchor or tag. */
export type PlainContent = ScalarNode | Mapping<PlainContent> | Sequence<PlainContent> | null;

export type PlainPair = Pair<PlainContent>;

export interface ScalarNode {
  readonly type: "YAMLScalar";
  readonly range: Range;
  readonly style: AST.YAMLScalar["style"];
  readonly value: Scalar;
  readonly strValue?: string;
}

export interface Pair<Child> {
  readonly range: Range;
  readonly key: Child;
  readonly value: Child;
}

export interface Mapping<Child> {
  readonly type: "YAMLMapping";
  readonly range: Range;
  readonly style: "block" | "flow";
  readonly pairs: readonly Pair<Child>[];
}

export interface Sequence<Child> {
  readonly type: "YAMLSequence";
  readonly range: Range;
  readonly style: "block" | "flow";
  readonly entries: readonly Child[];
}

const FILLER = /\s+|#[^\r\n]*/y;

/** The offset of the first thing at or after `offset` that is neither white space nor a comment. */
export function skipFiller(source: string, offset: number): number {
  let end = (FILLER.lastIndex = offset);
  while (FILLER.test(source)) end = FILLER.lastIndex;
  return end;
}
