// Qwen Code's `auto` mode, which is also the one that it starts in when no file names a mode.
import type { Request } from "../../policy/call.js";
import { EVERY_CALL } from "../../policy/scope.js";
import { builtIn, type Statement } from "../../policy/statement.js";
import { programName } from "../../shell/programs.js";
import { plainWords } from "../../shell/words.js";
import { isUnplaced } from "./operands.js";
import { RANK } from "./ranks.js";

/** Files that run later or that configure the agent. */
const PROTECTED =
  /\/(?:\.git|\.husky|package\.json|\.npmrc|(?:gnu)?makefile|\.?justfile|taskfile\.ya?ml|\.github\/workflows|(?:qwen|agents)\.md|\.mcp\.json|\.qwen\/(?:settings[^/]*\.json|qwen\.local\.md|rules|commands|agents|skills|hooks|fork-profiles))(?:\/|$)/i;
const INTERPRETERS = plainWords(`awk bash bun bunx cargo cmd csh dash deno dlx eval exec fish gawk
  gmake go gradle groovy julia just ksh lua make mvn node npm npx perl php pipx pnpm pnpx powershell
  pwsh python python2 python3 r rake rscript ruby sh source ssh task tcsh tsx uvx yarn zsh`);
const CAN_WRITE =
  /\b(?:cp|mv|install|rsync|patch|perl|sed|tee|dd|sort|g?awk|node|python3?|ruby|php|curl|wget|tar|unzip|cpio)\b/;
const DESTRUCTIVE =
  /\bgit\s+(?:reset\s+--hard\b|checkout\s+--\s+\.|clean\s+-[a-zA-Z]*f|stash\s+drop\b|commit\s+--amend\b)|\b(?:terraform|pulumi|cdk)\s+destroy\b/;

/** No file hands these calls to the model, so the answer is what happens without its word. */
export const UNSET_MODE: Statement = {
  ...builtIn("ask", RANK.mode, EVERY_CALL, "Qwen Code asks when no entry allows a call."),
  caveat:
    "No mode is set, so Qwen Code starts in `auto` mode, where a model may approve or refuse the call before you are asked",
};

/**
 * Marks an entry that would let any code run unreviewed. With no mode set it stays, since the model may
 * approve such a call, and a person who switches to the prompting mode gets the entry back.
 */
export function inAuto(statement: Statement, mode: Statement): Statement {
  if (!runsAnyCode(statement)) return statement;
  return mode === UNSET_MODE
    ? {
        ...statement,
        caveat:
          "no mode is set, so Qwen Code starts in `auto` mode, where a model reviews such a call first",
      }
    : { ...statement, standing: "ignored", caveat: "`auto` mode skips it" };
}

function runsAnyCode(statement: Statement): boolean {
  const { effect, form, scope } = statement;
  if (effect !== "allow" || form !== "entry" || scope.kind !== "shell") return false;
  if ("isSpelledOut" in statement && statement.isSpelledOut === true) return false;
  const pattern = scope.commands && "wildcard" in scope.commands ? scope.commands.wildcard : "*";
  const [program = ""] = plainWords(pattern);
  return pattern === "*" || INTERPRETERS.includes(programName(program.replace(/\*+$/, "")));
}

/** Of a program that can write, any word counts that names such a file or holds a variable. */
function mayChangeProtected(request: Request): boolean {
  if (request.kind === "write") return PROTECTED.test(request.absolute) || isUnplaced(request);
  if (request.kind !== "shell") return false;
  return request.line.text
    .split("\n")
    .filter((text) => CAN_WRITE.test(text))
    .filter((text) => !/\b(?:sed|perl)\b/.test(text) || /\s(?:-[A-Za-z]*i|--in-place)/.test(text))
    .flatMap((text) => text.replace(/["']/g, "").split(/[\s;]+/))
    .some(
      (word) => !word.startsWith("-") && (/\$[{(A-Za-z_]/.test(word) || PROTECTED.test(`/${word}`)),
    );
}

/** `mode` decides the calls that are left to the model. */
export function autoStatements(
  mode: Statement,
  inWorkspace: (request: Request) => boolean,
): Statement[] {
  const own = (statement: Statement): Statement => ({
    ...statement,
    ...(mode.file && { form: "mode", subject: mode.subject, file: mode.file, range: mode.range }),
    isPartial: true,
  });
  const refusal = own({
    ...builtIn(
      "deny",
      RANK.destructive,
      { kind: "shell" },
      "With no mode set, Qwen Code refuses destructive commands such as `git reset --hard` and `terraform destroy`.",
      (request) => request.kind === "shell" && DESTRUCTIVE.test(request.line.text),
    ),
    caveat:
      "It still runs the command if the user asked for it, or if the command amends a commit that Qwen Code made",
  });
  return [
    mode,
    {
      ...mode,
      rank: RANK.reviewed,
      isPartial: true,
      matches: mayChangeProtected,
    },
    refusal,
    { ...refusal, answersPrompts: true },
    own(
      builtIn(
        "allow",
        RANK.readOnly,
        EVERY_CALL,
        "With no mode set, Qwen Code reads any file and writes in the workspace without asking.",
        (request) => request.kind === "read" || (request.kind === "write" && inWorkspace(request)),
      ),
    ),
    own(
      builtIn(
        "ask",
        RANK.readOnly,
        { kind: "write" },
        "Qwen Code asks before it writes outside the workspace.",
        (request) => request.kind === "write" && !inWorkspace(request),
      ),
    ),
  ];
}
