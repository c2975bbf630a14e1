// The policies that one file is part of, as it is being edited and not as it is saved.
import { homedir } from "node:os";
import { basename, extname } from "node:path";
import { ParseError, type Range } from "@agent-permissions/document";
import { groupBy } from "../common/collections.js";
import { projectFolderOf } from "../common/project-folder.js";
import { type Place, usualCheck } from "../policy/call.js";
import { ASKS } from "../policy/compare/views.js";
import { type Declaration, isStatement } from "../policy/declaration.js";
import { scopeText } from "../policy/scope.js";
import { AGENT_RANK, type Policy, type Statement } from "../policy/statement.js";
import type { Tool } from "../tools/tool.js";
import { workflowOf } from "../workflow/index.js";
import type { AgentFile } from "./agent-file.js";
import { loadPolicy, type LoadedPolicy, PolicyFileError } from "./policies.js";

/** What one agent loads: a tool's settings, those with a skill, or a workflow step's. */
export interface FilePolicy {
  readonly agentName: string;
  readonly policy: Policy;
  readonly place: Place;
  /** The part of the file that answers for the agent's built-in defaults, if this file does. */
  readonly defaultsAt?: Range | undefined;
}

/** One thing in the file that allows calls. */
export interface FileGrant {
  readonly statement: Statement;
  /** A policy in which no other written statement allows anything, so that none can hide this one. */
  readonly policy: Policy;
  readonly range: Range;
  readonly declaration: Declaration | undefined;
}

export function policiesOf(file: AgentFile): FilePolicy[] {
  const steps = workflowOf(file).agentSteps.filter(({ step }) => step.file === file);
  if (steps.length > 0) {
    return steps.map(({ agent, policy, step: { node } }) => ({
      agentName: agent.name,
      policy,
      place: policy.place,
      defaultsAt: (node.get("uses") ?? node.get("run")?.key ?? node).range,
    }));
  }
  const readers = new Map(file.readers.toReversed().map((each) => [each.tool, each.reader]));
  return [...readers].flatMap(([tool, { globs, kind }]) => {
    const written = (file.declarationsByTool.get(tool) ?? []).filter(isStatement);
    if (written.length === 0 && kind !== "settings") return [];
    const place = { project: projectFolderOf(file.path, globs), home: homedir() };
    const loaded = load(tool, file, place);
    const { statements = [ASKS], check = (call) => usualCheck(call, place) }: Partial<Policy> =
      loaded ?? {};
    // A tool's policy leaves out what holds for a subagent, a profile or another program.
    const starts = new Set(statements.map((each) => (each.file === file ? each.range?.[0] : -1)));
    const unloaded = written
      .filter(({ range }) => !starts.has(range[0]))
      .map((each) => ({ ...each, file }));
    const [main] = (loaded?.files ?? [])
      .filter((each) => each.isOfKind("settings"))
      .sort(byDepthAndName);
    return {
      agentName: tool.name,
      policy: { statements: [...statements, ...unloaded], check },
      place,
      defaultsAt: main === file ? firstLineOf(file) : undefined,
    };
  });
}

/** A neighbour that cannot be read is reported as itself. */
function load(tool: Tool, file: AgentFile, place: Place): LoadedPolicy | undefined {
  const { path, project } = file;
  const files = {
    file: (wanted: string) => (wanted === path ? file : project.file(wanted)),
    has: (wanted: string) => project.has(wanted),
    list: (folder: string) => project.list(folder),
  };
  const name = extname(path).toLowerCase() === ".md" ? path : basename(path, extname(path));
  try {
    return loadPolicy(tool, files, { place, skill: name, env: {}, includesUser: false });
  } catch (error) {
    if (error instanceof PolicyFileError || error instanceof ParseError) return undefined;
    throw error;
  }
}

/** It puts `config.toml` before `rules/a.rules`, and `settings.json` before `settings.local.json`. */
function byDepthAndName(one: AgentFile, other: AgentFile): number {
  const depthOf = ({ path }: AgentFile): number => path.split(/[/\\]/).length;
  return depthOf(one) - depthOf(other) || (one.path < other.path ? -1 : 1);
}

function firstLineOf({ text }: AgentFile): Range {
  const { index = 0, 0: line = "" } = /\S.*/.exec(text) ?? {};
  return [index, index + line.length];
}

/** As in the rules, what only older versions of the tool obey counts as live. */
export function grantsIn(file: AgentFile, { statements, check }: Policy): FileGrant[] {
  const others = statements.filter(
    (each) => !each.file || each.effect === "deny" || each.effect === "ask",
  );
  const declared = groupBy(file.declarations, ({ range }) => range.join());
  return statements.flatMap((written): FileGrant[] => {
    const { effect, standing, range, agent, form } = written;
    if (written.file !== file || effect !== "allow" || standing === "ignored" || !range) return [];
    const inForce = (each: Statement): Statement =>
      agent !== undefined && each.agent === agent
        ? { ...each, agent: undefined, rank: each.rank + AGENT_RANK }
        : each;
    const statement = inForce({ ...written, standing: undefined });
    // A flag in a hook or a launch governs another agent, which this one's denies do not bind.
    const isForeign = form === "flag" && !file.isOfKind("workflows");
    const beside = isForeign ? [ASKS] : agent === undefined ? others : others.map(inForce);
    const here = declared.get(range.join()) ?? [];
    const declaration =
      here.find(
        (each) => isStatement(each) && scopeText(each.scope) === scopeText(written.scope),
      ) ?? here[0];
    return [
      { statement, policy: { statements: [statement, ...beside], check }, range, declaration },
    ];
  });
}
