import type { Level } from "@agent-permissions/eslint-plugin/engine";
import type { Message } from "../result.js";

const LEVELS: readonly Level[] = ["low", "medium", "high"];

/** Higher is graver: errors before warnings, then by the rule's level. An unchecked file counts as high. */
export function gravityOf({ severity, problem }: Message): number {
  return severity * LEVELS.length + LEVELS.indexOf(problem?.rule.definition.level ?? "high");
}

export interface Ranked<Item> {
  readonly gravity: number;
  readonly item: Item;
}

/** GitHub and GitLab show only the first few findings, so the most serious must come first. */
export function gravestFirst<Item>(ranked: readonly Ranked<Item>[]): Item[] {
  return ranked.toSorted((a, b) => b.gravity - a.gravity).map(({ item }) => item);
}
