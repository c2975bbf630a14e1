// The requests that OpenCode makes of a call.
import {
  type Call,
  type Check,
  type FileRequest,
  fileRequest,
  type Place,
  type ShellRequest,
  usualCheck,
} from "../../policy/call.js";
import { EVERY_CALL } from "../../policy/scope.js";
import { builtIn, type Statement } from "../../policy/statement.js";
import { parseCommandLine } from "../../shell/command-line.js";
import { FOLDER_CHANGERS, type Part, partsOf, pathsOf } from "./commands.js";
import { OUTSIDE } from "./grammar.js";
import { matchesPattern } from "./patterns.js";
import type { Rule } from "./rules.js";
import type { Variant } from "./variant.js";

export interface Session {
  readonly variant: Variant;
  /** All that the agent has, in order. */
  readonly rules: readonly Rule[];
  readonly place: Place;
  /** The repository's root, from which paths are matched. */
  readonly worktree: string;
  readonly isFolder: (path: string) => boolean;
}

const NO_COMMAND = "no command";

export const UNCHECKED_LINE: Statement = {
  ...builtIn(
    "allow",
    Number.MAX_SAFE_INTEGER,
    EVERY_CALL,
    "A line that starts no program, such as `cd src` or `export A=1`, runs without being checked against the rules.",
  ),
  tool: NO_COMMAND,
  isPartial: true,
  matches: (request) => request.tool === NO_COMMAND,
};

export function checkCall(call: Call, session: Session): Check {
  switch (call.kind) {
    case "shell":
      return checkLine(call.target, session);
    case "read":
    case "write": {
      const tool = call.kind === "read" ? "read" : "edit";
      const request = locate(call.kind, call.target, session);
      const outside = isOffered(tool, session)
        ? outsideRequests(
            call.kind,
            call.target,
            call.kind === "read" && isFolder(call.target, session),
            session,
          )
        : [];
      return { inTurn: [...outside, request] };
    }
    default:
      return usualCheck(call, session.place);
  }
}

function checkLine(text: string, session: Session): Check {
  const { variant } = session;
  const line = parseCommandLine(text);
  const whole: ShellRequest = {
    kind: "shell",
    tool: "bash",
    target: text.trim(),
    command: undefined,
    line,
  };
  if (!isOffered("bash", session)) return whole;

  const parts = partsOf(line);
  const changesFolder = ({ words }: Part): boolean => FOLDER_CHANGERS.has(words[0] ?? "");
  const onlyReads = parts.every(
    ({ words, command }) => words[0] === "cat" && !command?.redirects.length,
  );
  const outside = parts.flatMap((part) =>
    pathsOf(part).flatMap((path) =>
      outsideRequests(
        onlyReads ? "read" : "write",
        path,
        changesFolder(part) || isFolder(path, session),
        session,
      ),
    ),
  );
  const commands = parts
    .filter((part) => !changesFolder(part))
    .map((part) => ({
      ...whole,
      command: part.command,
      target: variant.partText?.(part) ?? part.line.text.slice(...part.range),
    }));
  const requests = variant.matchesWholeLine?.(line, parts) ? [...commands, whole] : commands;
  const inside: Check = requests.length > 0 ? { all: requests } : { ...whole, tool: NO_COMMAND };
  return outside.length > 0 ? { inTurn: [{ all: outside }, inside] } : inside;
}

/** The model is not offered a tool whose last rule denies `*`, so nothing else is checked. */
function isOffered(permission: string, { rules }: Session): boolean {
  const last = rules.findLast(({ key }) => matchesPattern(key, permission));
  return last?.action !== "deny" || last.pattern !== "*";
}

function locate(
  kind: FileRequest["kind"],
  target: string,
  { place, worktree }: Session,
): FileRequest {
  const { absolute } = fileRequest(kind, target, place);
  return { ...fileRequest(kind, absolute, { ...place, project: worktree }), target };
}

function isFolder(path: string, session: Session): boolean {
  return (
    /(?:^~|\/|(?:^|\/)\.\.?)$/.test(path) ||
    session.isFolder(locate("read", path, session).absolute)
  );
}

/** Leave is asked for the folder that holds a path, or for all that is in the path if it is a folder. */
function outsideRequests(
  kind: FileRequest["kind"],
  path: string,
  namesFolder: boolean,
  session: Session,
): FileRequest[] {
  if (locate(kind, path, session).isInProject) return [];
  return [
    { ...locate(kind, namesFolder ? `${path}/*` : path, session), target: path, tool: OUTSIDE },
  ];
}
