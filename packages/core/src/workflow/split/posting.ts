// The step that carries out an agent's answer. The answer is data, and the event names the target.
import type { AgentStep } from "../agent-step.js";
import { operandsOf } from "../expressions/parse.js";
import { embeddedIn } from "../expressions/template.js";
import type { Members } from "./layout.js";
import { Obstacle } from "./obstacle.js";
import { textsIn } from "./steps.js";
import type { Task } from "./tasks.js";

export interface Target {
  /** An expression for the number, without braces. */
  readonly number: string;
  /** `gh issue` takes a pull request too, as a comment's event needs. */
  readonly noun: "issue" | "pr";
  /** The scopes that posting to it may need. */
  readonly scopes: readonly string[];
}

const ISSUE = "github.event.issue.number";
const PULL_REQUEST = "github.event.pull_request.number";

const NUMBERS = new Map([
  ["issues", ISSUE],
  ["issue_comment", ISSUE],
  ["pull_request", PULL_REQUEST],
  ["pull_request_target", PULL_REQUEST],
  ["pull_request_review", PULL_REQUEST],
  ["pull_request_review_comment", PULL_REQUEST],
]);

const NUMBER_INPUT =
  /^(?:github\.event\.)?inputs\.(?:(?:issue|pr|pull.request)(?:.?(?:number|num|id))?|number)$/;

const NAMES_SUBJECT = /\bgithub\.event\.(?:issue|pull_request|number|comment)\b/;

export function targetOf({ step, access }: AgentStep): Target {
  const { node, run } = step.job;
  const inputs = textsIn(node)
    .flatMap(embeddedIn)
    .flatMap(({ expression }) => operandsOf(expression))
    .flatMap((operand) => (operand.type === "reference" ? operand.path.join(".") : []))
    .filter((path) => NUMBER_INPUT.test(path));
  const numbers = [...new Set(access.triggers.flatMap((event) => NUMBERS.get(event) ?? []))];
  // A job that never looks at the event's issue, or that also runs by the clock, works on many.
  const isAboutOne =
    NAMES_SUBJECT.test(
      [node.get("steps"), node.get("env"), run.root.get("env")].flatMap(textsIn).join("\n"),
    ) &&
    (!access.triggers.includes("schedule") ||
      (node.get("if")?.string ?? "").includes("github.event"));
  const hasNumber = inputs.length > 0 || access.openOn.every((event) => NUMBERS.has(event));
  if (!hasNumber || (inputs.length === 0 && !isAboutOne)) {
    throw new Obstacle(
      "the prompt must ask for data that the new job can check before it posts, since the agent is not tied to one issue or pull request",
    );
  }
  const isIssue = access.triggers.includes("issues");
  const isPull = numbers.includes(PULL_REQUEST);
  const isEither = numbers.length === 0 || access.triggers.includes("issue_comment");
  return {
    // An input comes first, since a caller may pass another number than its event's.
    number: [...inputs.slice(0, 1), ...numbers].join(" || "),
    noun: isPull && !isIssue && !isEither ? "pr" : "issue",
    scopes: [
      ...(isIssue || isEither ? ["issues"] : []),
      ...(isPull || isEither ? ["pull-requests"] : []),
    ],
  };
}

function labelLines(task: Task, noun: string, option: string): string[] {
  return [
    `jq -r '.${task}[]? | strings' <<< "$answer" | while IFS= read -r label; do`,
    `  gh ${noun} edit "$NUMBER" ${option}="$label" || echo "::warning::A label could not be changed."`,
    "done",
  ];
}

const SCRIPTS: Readonly<Record<Task, (noun: string) => string[]>> = {
  comment: (noun) => [
    `comment=$(jq -r '.comment | strings' <<< "$answer")`,
    `if [ -n "$comment" ]; then gh ${noun} comment "$NUMBER" --body="$comment"; fi`,
  ],
  review: () => [
    `review=$(jq -r '.review | strings' <<< "$answer")`,
    `if [ -n "$review" ]; then gh pr review "$NUMBER" --comment --body="$review"; fi`,
  ],
  remove_labels: (noun) => labelLines("remove_labels", noun, "--remove-label"),
  add_labels: (noun) => labelLines("add_labels", noun, "--add-label"),
  close: (noun) => [
    `if [ "$(jq .close <<< "$answer")" = true ]; then gh ${noun} close "$NUMBER"; fi`,
  ],
};

/** `env` gives the step its `GH_TOKEN` and the `ANSWER`. */
export function postingStep(
  tasks: readonly Task[],
  { number, noun }: Target,
  env: Members,
  condition: string | undefined,
): Members {
  // A model may put words or a code fence around the object.
  const object = String.raw`[{]\\s*\"(${tasks.join("|")})\"[\\s\\S]*[}]`;
  return {
    name: "Post the agent's answer",
    if: condition,
    env: { ...env, NUMBER: `\${{ ${number} }}` },
    shell: "bash",
    run: [
      `answer=$(jq -cn 'env.ANSWER | match("${object}").string | fromjson?')`,
      'if [ -z "$answer" ]; then',
      '  echo "::error::The agent left no answer."',
      "  exit 1",
      "fi",
      ...tasks.flatMap((task) => SCRIPTS[task](noun)),
    ].join("\n"),
  };
}
