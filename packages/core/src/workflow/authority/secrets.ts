// The secrets within an agent's reach: in its inputs, its environment, its script and its checkout.
import { memoize } from "../../common/memo.js";
import { quote } from "../../common/plain-text.js";
import type { Remedies, Source } from "../../policy/declaration.js";
import type { Agent } from "../agents/agent.js";
import { MODEL_KEY, MODEL_SIGN_IN } from "../agents/model-keys.js";
import { checkoutsOf } from "../agents/workspace.js";
import { valuesOf } from "../expressions/expansion.js";
import { type Origin, originsOf } from "../expressions/origins.js";
import { exportedBefore } from "../expressions/exported.js";
import { soleExpression } from "../expressions/template.js";
import { type Scope, type Step, type Written, written } from "../structure/runs.js";
import { stepNamed, variableIn } from "../structure/scope.js";
import { partSource, sourceAt, valueOf } from "../structure/sources.js";
import { labelOf, TOKEN_VARIABLES, usingJobToken } from "./token.js";

export interface Secret extends Source, Remedies {
  /** Such as `secrets.DEPLOY_KEY` or `github.token`. It is never a secret's value. */
  readonly name: string;
  /**
   * - `model-key`: pays for the model, so the agent cannot do without it.
   * - `job-token`: the job's own token, which `permissions` limits.
   * - `minted-token`: a token that an earlier step made, and that soon expires.
   * - `setting`: kept as a secret, but by its name no credential, such as a region.
   * - `credential`: any other, a personal token included.
   */
  readonly kind: "model-key" | "job-token" | "minted-token" | "setting" | "credential";
  /** Where the agent finds it, as in "the variable `AWS_SECRET_ACCESS_KEY`". */
  readonly where: string;
}

/** One way by which a secret gets to the agent. */
interface Holding {
  readonly origin: Origin;
  /** The name under which the agent gets it. */
  readonly label: string;
  readonly where: string;
  readonly remedy?: Remedies["suggestions"];
}

export const JOB_TOKEN = /^(?:github\.token|secrets\.github_token)$/;
const GITHUB_TOKEN = /^(?:\w+[-_])?(?:github|gh|repo)(?:[-_]\w+)?[-_]token$|^token$/i;
const SETTING =
  /(?:^|[-_])(?:id|region|model|project|location|endpoint|(?:base|api|endpoint)[-_]?url|api[-_]base|provider|account|audience|user(?:name)?s?|bots|email|arn|name|number|version|host|repo|effort|deployment|org(?:anization)?|timeout(?:_ms)?|expires_at|max\w*tokens)$/i;
/** Further ways to sign in to a model's vendor. */
const MODEL_ACCESS =
  /^(?:(?:(?:google|azure|nvidia|factory|warp|amp|kiro|continue)[-_])?api[-_]?key|anthropic_\w+|codex_auth\w*|opencode_(?:api|auth)\w*|copilot_\w+)$/i;
const NOT_FOR_MODEL = /github|\bgh_|private|ssh|deploy|slack|discord/i;

/** A cloud's credentials are the model's key where the step is told to use that cloud's models. */
const CLOUDS = [
  { credentials: /^aws_/i, input: "use_bedrock", variable: "CLAUDE_CODE_USE_BEDROCK" },
  { credentials: /^(?:google|gcp)_/i, input: "use_vertex", variable: "CLAUDE_CODE_USE_VERTEX" },
];

export function secretsOf(step: Step, agent: Agent): Secret[] {
  const holdings = [
    ...inInputs(step),
    ...inEnvironment(step),
    ...inScripts(step),
    ...inCheckouts(step),
  ];
  const judged = holdings.map((each) => ({ ...each, kind: kindOf(each, step, agent) }));
  const modelKeys = modelKeysAmong(judged, agent);
  return [
    ...judged.map((each): Secret => ({
      ...partSource(each.origin.value, each.origin.range),
      name: nameOf(each.origin),
      kind: modelKeys.has(each.origin.path.join(".")) ? "model-key" : each.kind,
      where: each.where,
      suggestions: each.remedy,
    })),
    ...defaultCredential(step),
  ];
}

/** These read their key under a name that `MODEL_KEY` knows, or sign in without one. */
const ONE_VENDOR = ["Claude Code", "Codex", "Gemini CLI", "Copilot CLI"];

/** The secrets that pay for the model, under whatever further name the agent gets them. */
function modelKeysAmong(
  judged: readonly (Holding & Pick<Secret, "kind">)[],
  { name }: Agent,
): Set<string> {
  const named = judged.filter(({ kind }) => kind === "model-key");
  // Any provider can stand behind the others, so their only API key is the model's.
  const unnamed = judged.filter(
    ({ label, kind }) => kind === "credential" && /api[-_]?key/i.test(label),
  );
  const isOnlyKey = named.length === 0 && unnamed.length === 1 && !ONE_VENDOR.includes(name);
  return new Set((isOnlyKey ? unnamed : named).map(({ origin }) => origin.path.join(".")));
}

function textOfOrigin({ value, range }: Origin): string {
  return valueOf(value).slice(...range);
}

/** The reference in the case in which it is written. */
export function nameOf(origin: Origin): string {
  const [text, name] = [textOfOrigin(origin), origin.path.join(".")];
  const start = text.toLowerCase().indexOf(name);
  return start === -1 ? name : text.slice(start, start + name.length);
}

function isSecret(origin: Origin): boolean {
  const { path, value } = origin;
  const [context, id = "", , output = ""] = path;
  if (JOB_TOKEN.test(path.join("."))) return true;
  // The job's token is never empty, so what follows it as a fallback is never used.
  if (/^\$\{\{\s*(?:github\.token|secrets\.github_token)\s*\|\|/i.test(textOfOrigin(origin)))
    return false;
  return (
    context === "secrets" ||
    (context === "steps" && output.endsWith("token") && !!stepNamed(id, value.scope))
  );
}

function kindOf({ origin, label }: Holding, step: Step, agent: Agent): Secret["kind"] {
  if (JOB_TOKEN.test(origin.path.join("."))) return "job-token";
  if (origin.path[0] === "steps") return "minted-token";
  if (SETTING.test(label)) return "setting";
  const isOn = (value: Written | undefined): boolean =>
    valuesOf(value).some((text) => !/^(?:false|0|)$/.test(text));
  const cloud = CLOUDS.find(({ credentials }) => credentials.test(label));
  if (cloud && (isOn(step.input(cloud.input)) || isOn(variableIn(step.scope, cloud.variable))))
    return "model-key";
  if (MODEL_ACCESS.test(label) || MODEL_SIGN_IN.test(label) || agent.modelKeys?.includes(label))
    return "model-key";
  if (GITHUB_TOKEN.test(label) || TOKEN_VARIABLES.includes(label)) {
    // These two reach their model with a GitHub token.
    const signsIn =
      (agent.name === "Copilot CLI" &&
        !variableIn(step.scope, "COPILOT_GITHUB_TOKEN") &&
        !step.input("copilot-token")) ||
      (agent.name === "ai-inference" && label === "token");
    return signsIn ? "model-key" : "credential";
  }
  const names = [label, origin.path[1] ?? ""];
  return names.some((name) => MODEL_KEY.test(name) && !NOT_FOR_MODEL.test(name))
    ? "model-key"
    : "credential";
}

function holdingsIn(holder: Written, noun: string): Holding[] {
  const { name } = holder.node;
  return originsOf(holder)
    .filter(isSecret)
    .map((origin) => {
      const isOwn = origin.value === holder;
      const label = (isOwn ? labelOf(origin) : undefined) ?? name;
      const removal = {
        description: "Remove it here, and use it in a job that has no agent.",
        change: holder.node.remove(),
      };
      const isWhole = isOwn && soleExpression(valueOf(holder)) !== undefined;
      // Without a token of its own, an action may fall back to a wider one.
      const remedy = GITHUB_TOKEN.test(label)
        ? () => [usingJobToken(origin)]
        : () => (isWhole ? [removal] : []);
      return { origin, label, where: `the ${noun} ${quote(name)}`, remedy };
    });
}

function inInputs(step: Step): Holding[] {
  const names = step.node.get("with")?.members.map(({ name }) => name) ?? [];
  return step.inputs(...names).flatMap((input) => holdingsIn(input, "input"));
}

const inBlock = memoize(({ env, outer }: Scope) =>
  (env?.members ?? []).flatMap((node) => {
    const variable = node.string?.includes("${{") ? written(node, outer) : undefined;
    return variable ? { variable, holdings: holdingsIn(variable, "variable") } : [];
  }),
);

/** A nearer variable hides one of the same name. */
function inEnvironment(step: Step): Holding[] {
  const scopes: Scope[] = [];
  for (let scope: Scope | undefined = step.scope; scope; scope = scope.outer) scopes.push(scope);
  return scopes
    .flatMap(inBlock)
    .flatMap(({ variable, holdings }) =>
      variableIn(step.scope, variable.node.name) === variable ? holdings : [],
    );
}

function inScripts(step: Step): Holding[] {
  const holdings = (origins: readonly Origin[], where: string): Holding[] =>
    origins
      .filter(isSecret)
      .map((origin) => ({ origin, label: labelOf(origin) ?? origin.path[1] ?? "", where }));
  const script = step.script;
  return [
    ...holdings(script ? originsOf(script) : [], "the step's script"),
    ...holdings(exportedBefore(step), "a variable that an earlier step exports"),
  ];
}

export const PERSISTED = "the checkout's persisted credential";

function persistingCheckouts(step: Step): Step[] {
  return checkoutsOf(step.job).filter(
    (each) =>
      each.index < step.index &&
      !valuesOf(each.input("persist-credentials")).every((value) => value === "false"),
  );
}

function inCheckouts(step: Step): Holding[] {
  return persistingCheckouts(step).flatMap((checkout) => {
    const remedy: Holding["remedy"] = () => {
      const change =
        checkout.input("persist-credentials")?.node.set(false) ??
        checkout.node.get("with")?.insert([{ key: "persist-credentials", value: false }]);
      return change ? [{ description: "Keep the checkout from saving it.", change }] : [];
    };
    return checkout
      .inputs("token", "ssh-key")
      .flatMap(originsOf)
      .filter(isSecret)
      .map((origin) => ({ origin, label: "git-credential", where: PERSISTED, remedy }));
  });
}

/** With no input, a checkout leaves the job's token where `git` and the agent can read it. */
function defaultCredential(step: Step): Secret[] {
  const uses = persistingCheckouts(step)
    .find((each) => each.inputs("token", "ssh-key").length === 0)
    ?.field("uses");
  if (!uses) return [];
  return [
    {
      ...sourceAt(uses, uses.node.range, "actions/checkout"),
      name: "github.token",
      kind: "job-token",
      where: PERSISTED,
    },
  ];
}
