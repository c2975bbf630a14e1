// The shell script of a step, parsed on demand with its expressions masked.
import type { Node, Range } from "@agent-permissions/document";
import type { Command, Pipeline, Redirected, SyntaxNode } from "unbash";
import { programName } from "../../shell/programs.js";
import { memoize, RecentResults } from "../../common/memo.js";
import { parseScript, syntaxNodes } from "../../shell/script.js";
import { plainWords } from "../../shell/words.js";
import { mask } from "../expressions/mask.js";
import type { Step, Written } from "./runs.js";

export interface Syntax {
  readonly source: string;
  /** In source order, each before those inside it. */
  readonly nodes: readonly SyntaxNode[];
  readonly commands: readonly Command[];
}

/** The script of a called workflow or action is read again for each of its callers. */
const recentScripts = new RecentResults<Syntax>(100);

export const syntaxOf = memoize((script: Node) => recentScripts.get(script.string ?? "", parse));

function parse(script: string): Syntax {
  const source = mask(script);
  const nodes = syntaxNodes(parseScript(source));
  return { source, nodes, commands: nodes.filter((node) => node.type === "Command") };
}

/** The pipeline of each command that has another piped into it. */
export const pipelinesOf = memoize(({ nodes }: Syntax): ReadonlyMap<SyntaxNode, Pipeline> => {
  const pipelines = nodes.filter((node) => node.type === "Pipeline");
  return new Map(
    pipelines.flatMap((pipeline) =>
      pipeline.commands.slice(1).map((command) => [command, pipeline]),
    ),
  );
});

function shellOf(step: Step): string {
  const shell = step.runSetting("shell")?.string ?? (step.job.isOnWindows ? "pwsh" : "bash");
  return programName(plainWords(shell)[0] ?? "");
}

export function hasPosixShell(step: Step): boolean {
  return ["bash", "sh", "zsh", "dash"].includes(shellOf(step));
}

/** A step's `run`, if it holds `hint` and is in a language whose commands read like a shell's. */
export function shellScript(step: Step, hint?: RegExp): Written | undefined {
  const run = step.script;
  const script = run?.node.string;
  if (script === undefined || hint?.test(script) === false) return undefined;
  return /^(?:python|node|ruby|perl|rscript)/.test(shellOf(step)) ? undefined : run;
}

/** The JavaScript that a step hands to `actions/github-script`. */
export function githubScript(step: Step): Written | undefined {
  return step.uses.name === "actions/github-script" ? step.input("script") : undefined;
}

/** The program's base name, then the arguments, without quotes. */
export const wordsOf = memoize(({ name, args }: Command): readonly string[] => {
  const values = args.map((word) => (word.type === "Word" ? word.value : word.text));
  return name ? [programName(name.value), ...values] : [];
});

export function rangeOf({ pos, end }: { readonly pos: number; readonly end: number }): Range {
  return [pos, end];
}

/** Where a command ends, with the here-documents that it reads. */
export function endWithInput({ end, redirects }: Command | Redirected): number {
  return redirects.reduce(
    (last, from) => Math.max(last, from.type === "HereDoc" ? from.body.end : 0),
    end,
  );
}
