// The shape that the facts of an agent step share.
import type { Range } from "@agent-permissions/document";
import type { Source } from "../../../policy/declaration.js";
import { isLocal } from "../../../workflow/structure/sources.js";
import { type Fact, grant } from "../facts.js";

export type StepFact = Omit<Fact, "tool" | "file">;

export function rangeOf(source: Pick<Source, "range">): Range | undefined {
  return isLocal(source) ? source.range : undefined;
}

export function has(group: string, value: string, what: string, range?: Range): StepFact {
  return { group, value, range, ...grant(`It now has ${what}.`, `It no longer has ${what}.`) };
}
