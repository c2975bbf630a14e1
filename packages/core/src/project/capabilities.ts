// What one tool can do in one project, and what its skills and its older versions add to that.
import { lazy } from "@agent-permissions/document";
import { memoize } from "../common/memo.js";
import { relativePath } from "../common/paths.js";
import { type Call, type Place, type Request, requestsIn } from "../policy/call.js";
import { capabilitiesOf, type CapabilityAnswer } from "../policy/capabilities.js";
import { applies } from "../policy/decide.js";
import { isStatement } from "../policy/declaration.js";
import { DANGEROUS_CALLS } from "../policy/risks/dangerous-calls.js";
import type { Policy, Statement } from "../policy/statement.js";
import type { Tool } from "../tools/tool.js";
import type { AgentFile } from "./agent-file.js";
import type { LoadedPolicy } from "./policies.js";
import { readersOf } from "./readers.js";

export class ToolCapabilities {
  readonly answers: readonly CapabilityAnswer[];
  readonly #policy: LoadedPolicy;
  readonly #guardrails: readonly string[];
  readonly #requestsOf = memoize((call: Call): readonly Request[] =>
    requestsIn(this.#policy.check(call)),
  );
  readonly #dangerousCommands = lazy(() =>
    DANGEROUS_CALLS.flatMap(({ call }) => (call.kind === "shell" ? this.#requestsOf(call) : [])),
  );

  constructor(policy: LoadedPolicy, place: Place) {
    // Taking a command line apart is most of the work, and the same calls are asked about again.
    this.#policy = { ...policy, check: memoize(policy.check) };
    this.#guardrails = guardrailsOf(policy, place);
    this.answers = this.#of(this.#policy);
  }

  /** The answers if the hooks and models whose verdict no file shows were not there. */
  withoutUnknowns(): CapabilityAnswer[] {
    const statements = this.#policy.statements.filter(
      ({ effect, file }) => effect !== "unknown" || !file,
    );
    return this.#of({ ...this.#policy, statements });
  }

  /** What is gained in the versions that obey the approvals which the current one skips. */
  addedByOlderVersions(): CapabilityAnswer[] {
    const isSkipped = ({ effect, standing }: Statement): boolean =>
      effect === "allow" && standing === "outdated";
    const revived = this.#policy.statements
      .filter(isSkipped)
      .map((each) => ({ ...each, standing: undefined }));
    return this.#addedBy(revived, {
      ...this.#policy,
      statements: [...this.#policy.statements, ...revived],
    });
  }

  /**
   * What the agent can also do while a skill is in use. `load` gives the policy with the skill, and
   * is called only if the skill may add something.
   */
  addedBySkill(skill: AgentFile, load: () => Policy): CapabilityAnswer[] {
    const written = skill.declarationsByTool.get(this.#policy.tool) ?? [];
    if (!written.some((each) => isStatement(each) && this.#mayAdd(each))) return [];
    const policy = load();
    const approvals = policy.statements.filter(
      ({ effect, file }) => effect === "allow" && file?.path === skill.path,
    );
    return this.#addedBy(approvals, policy);
  }

  #mayAdd(statement: Statement): boolean {
    const { effect, scope } = statement;
    const lacking = this.answers.filter(({ answer }) => answer !== "yes");
    if (effect !== "allow" || lacking.length === 0) return false;
    switch (scope.kind) {
      case "mcp":
      case "other":
        return false;
      case "read":
        return lacking.some(({ capability }) => capability === "read-secrets");
      case "shell":
        return this.#dangerousCommands().some((request) => applies(statement, request));
      default:
        return true;
    }
  }

  #of(policy: Policy, mayRun?: (call: Call) => boolean): CapabilityAnswer[] {
    return capabilitiesOf(policy, { guardrails: this.#guardrails, mayRun });
  }

  /** Only a call that one of the new `approvals` matches can have changed. */
  #addedBy(approvals: readonly Statement[], policy: Policy): CapabilityAnswer[] {
    if (approvals.length === 0) return [];
    const isMatched = memoize((call: Call): boolean =>
      this.#requestsOf(call).some((request) => approvals.some((each) => applies(each, request))),
    );
    return this.#of(policy, isMatched).filter(
      ({ answer }, index) =>
        answer !== "no" && ![answer, "yes"].includes(this.answers[index]?.answer ?? "no"),
    );
  }
}

/** The tool's best known settings files, those that it has here, and the user's own. */
function guardrailsOf({ tool, statements }: LoadedPolicy, { project }: Place): string[] {
  const known = DANGEROUS_CALLS.filter(
    ({ capability, call }) => capability === "change-guardrails" && isSettingsOf(tool, call.target),
  ).map(({ call }) => call.target);
  const files = new Set(statements.flatMap(({ file }) => file ?? []));
  const [users] = tool.locations?.({}) ?? [];
  const usersFile =
    users && `${users.folder}/${users.globs[0] ?? ""}`.replaceAll("**/", "").replaceAll("*", "any");
  return [
    ...new Set([
      ...known,
      ...[...files].map(({ path }) => relativePath(project, path)),
      ...(usersFile ? [usersFile] : []),
    ]),
  ];
}

function isSettingsOf(tool: Tool, path: string): boolean {
  return readersOf(`/${path}`).some(
    (each) => each.tool === tool && each.reader.kind === "settings",
  );
}
