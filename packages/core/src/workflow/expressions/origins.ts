import type { Range } from "@agent-permissions/document";
import { closure } from "../../common/collections.js";
import type { Written } from "../structure/runs.js";
import { definitionOf, jobNamed, jobOutput } from "../structure/scope.js";
import { valueOf } from "../structure/sources.js";
import { operandsOf } from "./parse.js";
import { embeddedIn, OPENING } from "./template.js";

/** A reference that leads no further, and the expression that holds it. */
export interface Origin {
  readonly path: readonly string[];
  readonly value: Written;
  readonly range: Range;
}

function referencesIn(value: Written): Origin[] {
  return embeddedIn(valueOf(value)).flatMap(({ expression, range }) =>
    operandsOf(expression).flatMap((operand) =>
      operand.type === "reference" ? { path: operand.path, value, range } : [],
    ),
  );
}

function sourceOf({ path, value: { scope } }: Origin): Written | undefined {
  const [, , , name = ""] = path;
  const job = jobNamed(path, scope);
  return job ? jobOutput(job, name) : definitionOf(path, scope);
}

/** What a value can yield, once variables, inputs and the outputs of jobs are followed. */
export function originsOf(value: Written): Origin[] {
  if (!valueOf(value).includes(OPENING)) return [];
  const values = closure([value], (each) => referencesIn(each).flatMap((to) => sourceOf(to) ?? []));
  return [...values].flatMap(referencesIn).filter((origin) => !sourceOf(origin));
}
