// Takes expressions out of a script, and hands their values over in the step's `env`.
import type { Edit, Range } from "@agent-permissions/document";
import type { Remedies } from "../../policy/declaration.js";
import { operandsOf } from "../expressions/parse.js";
import type { Embedded } from "../expressions/template.js";
import { memberOf } from "../structure/members.js";
import type { Step, Written } from "../structure/runs.js";
import { variableIn } from "../structure/scope.js";
import { textOf, valueOf } from "../structure/sources.js";
import { javaScriptUse, shellUse, type Use } from "./variable-uses.js";

interface Move {
  readonly name: string;
  /** What the new variable holds. Missing if the step has it already. */
  readonly value: string | undefined;
  readonly use: Use | undefined;
}

/** The joint fix is as long as the script, so only the first few findings carry it. */
const MAX_FIX_COPIES = 20;

export function movesToEnv(
  found: readonly Embedded[],
  script: Written,
  step: Step,
): (Remedies & { readonly range: Range })[] {
  const variableFor = variableNamer(script, step);
  const moves = found.map((embedded) => {
    const variable = variableFor(embedded);
    if (!variable) return { name: "", value: undefined, use: undefined, range: embedded.range };
    const use = step.node.get("run")
      ? shellUse(embedded, variable.name, step)
      : javaScriptUse(embedded, variable.name, script.node);
    return { ...variable, use, range: embedded.range };
  });
  // One edit for all, since each would start at the same `env` and ESLint would take one a pass.
  const exact = moves.filter(({ use }) => use?.isExact);
  const fix = editsFor(exact, script, step);
  const withFix = new Set(exact.slice(0, MAX_FIX_COPIES));
  return moves.map((move) => {
    const description = `Pass it in \`env\` as \`${move.name}\`.`;
    const suggestions: Remedies["suggestions"] = () => [
      { description, change: editsFor([move], script, step) },
    ];
    return { range: move.range, ...(withFix.has(move) ? { fix } : { suggestions }) };
  });
}

function editsFor(moves: readonly Move[], script: Written, { node }: Step): Edit[] {
  const uses = moves.flatMap(({ use }) => [use?.setup ?? [], use ?? []].flat());
  const env = node.get("env");
  if (uses.length === 0 || (env && env.kind !== "map")) return [];
  const added = new Map(moves.flatMap(({ name, value }) => (value ? [[name, value]] : [])));
  const edits = textOf(script).edit(uses);
  if (added.size === 0) return edits;
  const position = (node.get("run") ?? node.get("with"))?.index;
  const definitions = env
    ? env.insert(
        [...added].map(([key, value]) => ({ key, value })),
        0,
      )
    : node.insert([{ key: "env", value: Object.fromEntries(added) }], position);
  // Either half alone would break the script, or leave it as it was.
  return definitions.length > 0 && edits.length > 0 ? [...definitions, ...edits] : [];
}

/** Gives equal expressions one variable, whose name nothing else in the step uses. */
function variableNamer(
  script: Written,
  step: Step,
): (embedded: Embedded) => Omit<Move, "use"> | undefined {
  const source = valueOf(script);
  const taken = new Set(source.match(/\bAGENT_\w*/g));
  const counts = new Map<string, number>();
  const variables = new Map<string | undefined, Omit<Move, "use">>();
  for (const { name, string } of step.node.get("env")?.members ?? []) {
    if (isOnlyRead(name, source)) variables.set(string, { name, value: undefined });
  }

  return ({ range, expression }) => {
    const value = asSeenFromEnv({ range, expression }, source, step);
    if (value === undefined) return undefined;
    const known = variables.get(value);
    if (known) return known;
    const path = operandsOf(expression).find((operand) => operand.type === "reference")?.path ?? [];
    const stem = `AGENT_${(path.at(-1) ?? "")
      .replace(/\W/g, "_")
      .replace(/^agent_/, "")
      .toUpperCase()}`;
    let name = stem;
    while (taken.has(name) || variableIn(step.scope, name)) {
      counts.set(stem, (counts.get(stem) ?? 1) + 1);
      name = `${stem}_${counts.get(stem) ?? ""}`;
    }
    taken.add(name);
    variables.set(value, { name, value });
    return { name, value };
  };
}

/** Whether a variable is sure to keep its value: the script only ever reads it, and loads no other code. */
function isOnlyRead(name: string, script: string): boolean {
  if (!/^[A-Za-z_]\w*$/.test(name) || /(?:^|[\s;&|(])(?:source|eval|\.)\s/.test(script))
    return false;
  const read = String.raw`\$\{?${name}\b(?!:?=)|(?<!delete process\.)\benv\.${name}\b(?!\s*[+|&?]*=[^=])`;
  return !new RegExp(String.raw`\b${name}\b`).test(script.replace(new RegExp(read, "g"), ""));
}

/** What gives an expression's value in the step's `env`, whose members cannot see each other. */
function asSeenFromEnv(
  { range, expression }: Embedded,
  source: string,
  { node }: Step,
): string | undefined {
  const written = source.slice(...range);
  const env = node.get("env");
  if (
    expression.type === "reference" &&
    expression.path[0] === "env" &&
    expression.path.length === 2
  ) {
    return memberOf(env, expression.path[1] ?? "")?.string ?? written;
  }
  const uses = [...written.matchAll(/(?<![\w.])env\b(?:\.([\w-]+))?/gi)];
  return env && uses.some(([, name]) => name === undefined || memberOf(env, name))
    ? undefined
    : written;
}
