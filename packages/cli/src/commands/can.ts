import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import {
  type Answer,
  answerOf,
  type Call,
  CALL_KINDS,
  loadPolicy,
  type Place,
  Project,
  toJson,
  toolId,
  type ToolPolicy,
  TOOLS,
  toolsIn,
} from "@agent-permissions/core";
import { LimitError, ParseError } from "@agent-permissions/document";
import { toPretty } from "../can/pretty.js";
import type { StepChoice } from "../can/step.js";
import { choose, defineCommand } from "../command.js";
import { CommandError, EXIT } from "../exit.js";
import { count, print, shownPath, warn } from "../terminal.js";

const FORMATS: Record<string, (answers: readonly Answer[]) => string> = {
  pretty: toPretty,
  json: (answers) => toJson({ version: 1, answers }),
};

const byName = <Name extends string>(names: readonly Name[]): Record<string, Name> =>
  Object.fromEntries(names.map((name) => [name, name]));

export default defineCommand({
  options: {
    tool: { value: "id", multiple: true, description: "Answer for this tool, such as claude-code" },
    skill: { value: "name", description: "Answer as if this skill were in use" },
    workflow: { value: "file", description: "Answer for an agent step of this GitHub workflow" },
    job: { value: "id", description: "The step's job, if several jobs start an agent" },
    step: {
      value: "name",
      description: "The step's id, name or number, if the job starts several agents",
    },
    expect: {
      value: "verdict",
      description: "Exit with 1 unless every answer is this one: allow, ask, deny or unknown",
    },
    config: {
      value: "file",
      description: "With --workflow, the config that declares your own agents",
    },
    "no-user": {
      description: "Leave out your own settings and those that an administrator manages",
    },
    format: {
      short: "f",
      value: "name",
      description: "The output: pretty or json (default: pretty)",
    },
  },
  examples: [
    'can shell "git push origin main"',
    "can read .env ~/.ssh/id_ed25519 --tool claude-code",
    "can write src/app.ts --skill release-notes",
    'can shell "npm publish" --expect deny',
    'can shell "gh issue close 1" --workflow .github/workflows/triage.yml --job triage',
  ],
  async run({ paths: operands, options, cwd }) {
    const format = choose("format", options.format ?? "pretty", FORMATS);
    const { workflow, expect } = options;
    const expected =
      expect === undefined
        ? undefined
        : choose("verdict", expect, byName(["allow", "ask", "deny", "unknown"]));
    const calls = callsOf(operands);
    const place = { project: projectAround(cwd), home: homedir() };

    const policies = await withinLimits(async (): Promise<AskedPolicy[]> =>
      workflow === undefined
        ? toolPolicies(options, place)
        : [await stepPolicy({ ...options, workflow }, cwd)],
    );
    const answers = await withinLimits(() =>
      calls.flatMap((call) => policies.map((policy) => answerOf(policy, call, place))),
    );
    if (place.project !== cwd)
      warn(`Paths start from the project in ${shownPath(cwd, place.project)}.`);
    print(format(answers));
    // The answers are printed first, because `diff` refers to them for the version before a skill
    // was added.
    if (options.skill !== undefined && !policies.some(({ hasSkill }) => hasSkill))
      throw new CommandError(`No skill "${options.skill}" was found, so none counts as invoked.`);
    const differing = answers.filter(({ verdict }) => verdict !== (expected ?? verdict));
    if (differing.length === 0) return EXIT.clean;
    warn(
      `Expected ${expect ?? ""}: ${count(differing.length, "answer differs", "answers differ")}.`,
    );
    return EXIT.findings;
  },
});

type AskedPolicy = ToolPolicy & { readonly hasSkill?: boolean };

interface Choice extends Partial<Record<"skill" | "job" | "step", string | undefined>> {
  readonly tool?: readonly string[] | undefined;
  readonly "no-user"?: boolean | undefined;
}

function toolPolicies(options: Choice, place: Place): AskedPolicy[] {
  const { skill, job, step } = options;
  if ((job ?? step) !== undefined) throw new CommandError("--job and --step need --workflow.");
  const known = Object.fromEntries(TOOLS.map((tool) => [toolId(tool), tool]));
  const tools = options.tool?.map((id) => choose("tool", id, known)) ?? toolsIn(place.project);
  if (tools.length === 0)
    throw new CommandError("No agent tool has files in this project. Name one with --tool.");
  const project = new Project({ brief: true });
  const request = { place, skill, env: process.env, includesUser: !options["no-user"] };
  const policies = tools.map((tool) => loadPolicy(tool, project, request));
  const invoking = policies.filter(({ hasSkill }) => hasSkill);
  return invoking.length > 0 ? invoking : policies;
}

/** The actions were read and not run, so no answer for a workflow step counts as observed. */
async function stepPolicy(options: Choice & StepChoice, cwd: string): Promise<ToolPolicy> {
  if ((options.tool ?? options.skill) !== undefined)
    throw new CommandError(
      "A step has its own tool and skill, so --workflow takes neither --tool nor --skill.",
    );
  const { stepNamed } = await import("../can/step.js");
  const { policy, agent } = stepNamed(options, cwd);
  return { ...policy, tool: { name: policy.tool?.name ?? agent.name } };
}

function callsOf([name, ...targets]: readonly string[]): Call[] {
  if (name === undefined) throw new CommandError(`Name a kind of call: ${CALL_KINDS.join(", ")}.`);
  const kind = choose("kind of call", name, byName(CALL_KINDS));
  if (targets.length === 0 || targets.some((target) => target.trim() === "")) {
    throw new CommandError(`Name what to ask about, as in: can shell "git push".`);
  }
  if (
    kind === "fetch" &&
    !targets.every((target) => /^\w+:\/\//.test(target) && URL.canParse(target))
  ) {
    throw new CommandError("A fetch takes a whole URL, such as https://example.com/page.");
  }
  if (kind === "mcp" && !targets.every((target) => /^[^/]+\/./.test(target))) {
    throw new CommandError("An mcp call is written as server/tool.");
  }
  return targets.map((target) => ({ kind, target }));
}

/** The nearest folder with a tool's files, up to the repository's root. Outside a repository, `cwd`. */
function projectAround(cwd: string): string {
  let nearest: string | undefined;
  for (let folder = cwd; dirname(folder) !== folder; folder = dirname(folder)) {
    if (nearest === undefined && toolsIn(folder).length > 0) nearest = folder;
    if (nearest === cwd) break;
    if (existsSync(join(folder, ".git"))) return nearest ?? folder;
  }
  return cwd;
}

async function withinLimits<Result>(work: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof LimitError)
      throw new CommandError(`${error.excess}, so there is no answer.`);
    throw error instanceof ParseError ? new CommandError(error.message) : error;
  }
}
