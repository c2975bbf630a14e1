// The requests that Claude Code makes of a call.
import { memoize } from "../../common/memo.js";
import { type Call, type Check, checkThrough, type Place } from "../../policy/call.js";
import { decideRequest } from "../../policy/decide.js";
import type { Statement } from "../../policy/statement.js";
import { type CommandLine, parseCommandLine } from "../../shell/command-line.js";
import { RANK } from "./ranks.js";
import { hasMark, type Mark, type Marked } from "./shell/marks.js";
import { dependsOnPlace, lineRequests, wholeLineRequest } from "./shell/requests.js";

const TOOLS = { read: ["Read"], write: ["Write", "Edit"], fetch: ["WebFetch"], mcp: ["mcp"] };

/** The requests of the lines that name no path, which are the same in every project. */
const anywhere = new WeakMap<CommandLine, readonly Marked[]>();

/** A skill's policy, and each side of a comparison, ask about the same lines in the same place. */
const requestsAt = memoize((place: Place) =>
  memoize((line: CommandLine): readonly Marked[] => {
    const requests = lineRequests(line, place);
    if (!dependsOnPlace(line, requests)) anywhere.set(line, requests);
    return requests;
  }),
);

const scopedAmong = memoize((statements: readonly Statement[]) =>
  statements.filter(
    ({ effect, rank, answersPrompts }) =>
      !answersPrompts && (effect !== "allow" || rank < RANK.bareShell),
  ),
);

export function claudeCheck(call: Call, place: Place, statements: readonly Statement[]): Check {
  if (call.kind !== "shell") return checkThrough(TOOLS[call.kind], call, place);
  const line = parseCommandLine(call.target);
  const requests = anywhere.get(line) ?? requestsAt(place)(line);
  const mark = secondLook(requests, statements);
  return { all: mark ? [...requests, wholeLineRequest(line, [mark])] : requests };
}

/**
 * Two kinds of line are also judged as a whole, by what the scoped entries made of their parts. A
 * pipeline that they leave open is held against restrictions such as `curl * | sh`. A background
 * command that they approve asks, even under a bare allow.
 */
function secondLook(
  requests: readonly Marked[],
  statements: readonly Statement[],
): Mark | undefined {
  // A part in the background is tried as if it stood in a plain line.
  const unapproved = (mark: Mark): Statement[] | undefined => {
    const parts = requests.filter((request) => hasMark(request, mark));
    if (parts.length === 0) return undefined;
    return parts
      .map(({ marks = [], ...part }) => ({
        ...part,
        marks: marks.map((each) => (each === "background" ? "plain" : each)),
      }))
      .map((part) => decideRequest(scopedAmong(statements), part).by)
      .filter(({ effect }) => effect !== "allow");
  };
  if (unapproved("background")?.length === 0) return "approved-background";
  const open = unapproved("piped") ?? [];
  return open.length > 0 && open.every(({ form }) => form !== "entry") ? "no-effect" : undefined;
}
