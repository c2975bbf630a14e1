import { stringsOf } from "@agent-permissions/document";
import { isWithin } from "../../common/paths.js";
import { fileRequest, isFileRequest, type Request } from "../../policy/call.js";
import { applies } from "../../policy/decide.js";
import { EVERY_CALL } from "../../policy/scope.js";
import { builtIn, type Policy, type Statement } from "../../policy/statement.js";
import { checkWithHooks, passesHooks } from "../gemini-cli/hooks.js";
import { ignoredReads } from "../gemini-cli/ignored.js";
import { mergedStatements, settingsFiles, valuesAt } from "../gemini-cli/layers.js";
import { type PolicyContext, statementsIn } from "../policy-context.js";
import { autoStatements, inAuto, UNSET_MODE } from "./auto.js";
import { isRejected, lineRequests, runsByDefault } from "./commands.js";
import { rejectionOf } from "./flaws.js";
import { SHELL_NAMES } from "./grammar.js";
import { qwenFolders } from "./locations.js";
import { modeStatements } from "./modes.js";
import { OFFERED_TOOLS } from "./offered.js";
import { isOperand, isUnplaced } from "./operands.js";
import { RANK } from "./ranks.js";
import { SECTIONS } from "./settings.js";
import { readSkill } from "./skills.js";

export function qwenPolicy(context: PolicyContext): Policy {
  const { place, env } = context;
  const folders = qwenFolders(env);
  const files = settingsFiles(context, folders).filter((file) => !rejectionOf(file));
  const skill = context.skill((name) =>
    [".qwen", ".agents", folders.user, "~/.agents"].map(
      (folder) => `${folder}/skills/${name}/SKILL.md`,
    ),
  );
  const added = valuesAt(files, "context.includeDirectories").flatMap(stringsOf);
  const workspace = [".", ...added].map((folder) => fileRequest("read", folder, place).absolute);
  const inWorkspace = (request: Request): boolean =>
    isFileRequest(request) && workspace.some((folder) => isWithin(folder, request.absolute));

  const all = [
    ...mergedStatements(files, [...SECTIONS, ...OFFERED_TOOLS]),
    ...statementsIn(skill, readSkill),
  ];
  const mode = all.find(({ form }) => form === "mode") ?? UNSET_MODE;
  const isAuto = mode === UNSET_MODE || mode.effect === "unknown";
  const runsHooks = valuesAt(files, "disableAllHooks").at(-1)?.value !== true;
  const written = all
    .filter(({ form }) => form !== "mode" && (runsHooks || form !== "hook"))
    .map((each) => (isAuto ? inAuto(each, mode) : each));
  const doubts = written.flatMap(askingForUnplaced);
  const entries = [
    ...written.filter(({ form, standing }) => form === "entry" && !standing),
    ...doubts,
  ];
  // The monitor tool runs commands too. It is judged as the shell is unless an entry names it.
  const shells = [
    SHELL_NAMES[0],
    ...(entries.some(({ tool }) => tool === "monitor") ? ["monitor"] : []),
  ];
  const tools = {
    shell: shells,
    read: ["read_file"],
    write: ["write_file", "edit"],
    fetch: ["web_fetch"],
    mcp: ["mcp"],
  };

  return {
    statements: [
      ...written,
      ...doubts,
      ...(isAuto ? autoStatements(mode, inWorkspace) : modeStatements(mode)),
      ...ignoredReads([context.file(".qwenignore")], RANK.deny).map(forReadTool),
      ...builtIns(inWorkspace),
    ],
    check: (call) => ({
      any: tools[call.kind].map((tool) =>
        checkWithHooks(call, tool, place, (whole) => lineRequests(whole, entries, place)),
      ),
    }),
  };
}

/** Any restriction on paths makes Qwen Code ask for a command whose path it cannot place. */
function askingForUnplaced(entry: Statement): Statement[] {
  const { kind } = entry.scope;
  if (entry.form !== "entry" || entry.effect === "allow" || (kind !== "read" && kind !== "write"))
    return [];
  const matches = (request: Request): boolean => request.kind === kind && isUnplaced(request);
  return [{ ...entry, effect: "ask", rank: RANK.ask, scope: { kind }, isPartial: true, matches }];
}

function forReadTool(statement: Statement): Statement {
  return { ...statement, matches: (request) => !isOperand(request) && applies(statement, request) };
}

function builtIns(inWorkspace: (request: Request) => boolean): Statement[] {
  return [
    passesHooks(RANK.hook),
    builtIn(
      "deny",
      RANK.deny,
      { kind: "shell" },
      "Qwen Code refuses a line that has no command, or that starts with a `sleep` of two seconds or more.",
      isRejected,
    ),
    builtIn(
      "allow",
      RANK.namedInCommand,
      EVERY_CALL,
      "Qwen Code lets a command use any path or host that no `deny` or `ask` entry names.",
      isOperand,
    ),
    builtIn(
      "allow",
      RANK.readOnly,
      EVERY_CALL,
      "Qwen Code reads the project, and runs read-only commands, without asking.",
      (request) => runsByDefault(request) || (request.kind === "read" && inWorkspace(request)),
    ),
    builtIn(
      "ask",
      RANK.fallback,
      EVERY_CALL,
      "Qwen Code asks in its default mode when no entry allows a call.",
    ),
  ];
}
