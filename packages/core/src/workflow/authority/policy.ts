// One policy for a step: what its tool loads, what the workflow adds, and nobody to answer a prompt.
import { quote } from "../../common/plain-text.js";
import { type Call, type Check, type Place, type Request, usualCheck } from "../../policy/call.js";
import { applies, decideRequest } from "../../policy/decide.js";
import { isStatement } from "../../policy/declaration.js";
import { EVERY_CALL } from "../../policy/scope.js";
import { builtIn, type Policy, type Statement } from "../../policy/statement.js";
import { widestOf } from "../../policy/widest.js";
import type { Tool } from "../../tools/tool.js";
import { withPattern } from "../agents/command-patterns.js";
import { entriesIn, type ToolReading, type ToolSource } from "../agents/tool-sources.js";
import { Workspace } from "../agents/workspace.js";
import { mask, MASKED, unmask } from "../expressions/mask.js";
import type { Step } from "../structure/runs.js";
import { isLocal } from "../structure/sources.js";
import { doubtAbout } from "./tools.js";

export interface StepPolicy extends Policy {
  /** The tool whose own loader and defaults are part of it. Without one, only entries decide a call. */
  readonly tool: Tool | undefined;
  readonly place: Place;
}

/** Each input may have several texts, and each combination of them is a run of its own. */
const MAX_RUNS = 64;

/** Below every flag, mode and hook that answers a prompt. */
const RANK = { lifted: -1, unknown: -2, nobody: -3 } as const;

const NOBODY: Statement = {
  ...builtIn(
    "deny",
    RANK.nobody,
    EVERY_CALL,
    "Nothing approves this call, and in a workflow nobody is there to answer a prompt.",
  ),
  answersPrompts: true,
};

/** A call may hold an expression, such as the number, which then matches only itself. */
export function policyOf(sources: readonly ToolSource[], step: Step): StepPolicy {
  const { place } = new Workspace(step, ".");
  const runs = sources.reduce<ToolReading[][]>(
    (partial, source) =>
      partial
        .flatMap((run) =>
          source.readings.map((each) => [
            ...run,
            { ...each, unknown: doubtAbout(each, source.input) },
          ]),
        )
        .slice(0, MAX_RUNS + 1),
    [[]],
  );
  if (runs.length > MAX_RUNS) runs.push([{ unknown: "its inputs combine in too many ways" }]);
  const choices = runs.map((run, index) => ({
    name: String(index),
    ...policyOfRun(run, step, place),
  }));
  const { statements, check } = choices.length === 1 && choices[0] ? choices[0] : widestOf(choices);
  return {
    tool: runs[0]?.find(({ tool }) => tool)?.tool,
    place,
    statements,
    check: (call) => check({ ...call, target: mask(call.target) }),
  };
}

function policyOfRun(readings: readonly ToolReading[], step: Step, place: Place): Policy {
  const loaded = readings.find(({ policy }) => policy)?.policy?.();
  const statements = [
    ...readings.flatMap((reading) => writtenStatements(reading, step)),
    ...readings.flatMap((reading) => reading.statements ?? []),
    ...(loaded?.statements ?? readings.flatMap(assumedEdits)),
    ...readings.flatMap(liftedLimits),
  ].flatMap(asInWorkflow);
  const unknown = readings.find((reading) => reading.unknown)?.unknown;
  const check = loaded?.check ?? ((call: Call): Check => usualCheck(call, place));
  if (unknown === undefined)
    return { statements: guarded([...statements, NOBODY], loaded?.guards), check };

  // What is not shown may approve any call but one that a list of denies names.
  const subject = `The step may approve it, since ${unmask(unknown)}.`;
  const doubt = builtIn("unknown", RANK.unknown, EVERY_CALL, subject);
  const doubted = statements.map((each) =>
    each.effect === "deny" && !("entry" in each)
      ? {
          ...each,
          effect: doubt.effect,
          subject,
          file: undefined,
          range: undefined,
          caveat: undefined,
        }
      : each,
  );
  const answers = { ...doubt, answersPrompts: true };
  return { statements: guarded([...doubted, doubt, answers], loaded?.guards), check };
}

/** A guard can only stop calls, so it makes `unknown` only those that would otherwise run. */
function guarded(statements: readonly Statement[], guards: readonly Statement[] = []): Statement[] {
  const runs = (request: Request): boolean =>
    decideRequest(statements, request).verdict === "allow";
  return [
    ...statements,
    ...guards.map((guard) => ({
      ...guard,
      matches: (request: Request) => applies(guard, request) && runs(request),
    })),
  ];
}

/** The statements written in the workflow, unless the tool's loader has already read them. */
function writtenStatements(reading: ToolReading, { job }: Step): Statement[] {
  if (reading.isLoaded) return [];
  const written = new Set([
    ...(reading.declarations ?? []).filter(isStatement),
    ...entriesIn(reading),
  ]);
  // The step may well run one of the older versions that obey an outdated entry.
  return [...written].flatMap(({ standing, ...each }) =>
    each.file
      ? []
      : { ...each, file: job.run.repository.subject, ...(standing === "ignored" && { standing }) },
  );
}

/** For an agent whose tool has no policy here. */
function assumedEdits({ editsWorkspace }: ToolReading): Statement[] {
  const workspace = { kind: "write", glob: "**" } as const;
  return editsWorkspace ? [builtIn("allow", 0, workspace, "It edits the workspace.")] : [];
}

/** They approve what nothing else decides, and what would prompt. */
function liftedLimits({ unlimited, isLoaded }: ToolReading): Statement[] {
  if (unlimited === undefined || isLoaded) return [];
  const anything = builtIn(
    "allow",
    RANK.lifted,
    EVERY_CALL,
    `It has no limit, since ${unlimited}.`,
  );
  return [anything, { ...anything, answersPrompts: true }];
}

/** Whether an entry with an expression in it takes a given command depends on the run. */
function asInWorkflow(written: Statement): Statement[] {
  const subject = unmask(written.subject);
  const statement: Statement =
    written.range && !isLocal({ range: written.range })
      ? {
          ...written,
          subject: `Another file of the run passes ${subject}.`,
          file: undefined,
          range: undefined,
        }
      : { ...written, subject };
  if (statement.effect !== "allow") return [statement];
  const anyValue = withPattern(statement, (pattern) => pattern.replace(MASKED, "*"));
  if (anyValue === statement) return [statement];
  const caveat = `the run decides what stands in place of ${quote("${{ }}")}`;
  return [statement, { ...anyValue, effect: "unknown", rank: statement.rank - 0.5, caveat }];
}
