// The requests that Claude Code makes of a command line: one for each part, and one for each path.
import { fileRequest, type Place, type ShellRequest, shellRequests } from "../../../policy/call.js";
import { type CommandLine, type SimpleCommand, writtenFile } from "../../../shell/command-line.js";
import { type Mark, type Marked, marksWhere } from "./marks.js";
import { operandsOf, useOfFedPaths } from "./operands.js";
import { type Folder, pathRequests } from "./paths.js";
import { isReadOnly } from "./read-only.js";
import { isCriticalRemoval } from "./removals.js";
import { isEditingSed } from "./sed.js";
import { hasGlob, isPlainLine, syntaxOf } from "./syntax.js";
import { isUnchecked } from "./unchecked.js";
import { checkedCommand, isSafeAssignment } from "./wrappers.js";

interface Part {
  readonly command: SimpleCommand;
  readonly words: readonly string[];
  /** The program behind any wrappers. */
  readonly program: string;
}

/** A path that does not depend on `CDPATH`. */
const EXPLICIT_PATH = /^(?:\/|\.(?:\/|$))(?!.*(?:\.\.|[*?[]))/;

/** Files that would make the folder a bare repository, whose hooks git would then run. */
const REPOSITORY_FILE = /^(?:\.\/)?(?:head$|(?:objects|refs|hooks)(?:\/|$))/i;

export function wholeLineRequest(line: CommandLine, marks: readonly Mark[]): Marked<ShellRequest> {
  return { kind: "shell", target: line.text.trim(), command: undefined, line, tool: "Bash", marks };
}

export function lineRequests(line: CommandLine, place: Place): Marked[] {
  const syntax = syntaxOf(line);
  // A `cd` to the folder that it is in is dropped before any entry is tried.
  const judged = syntax.commands.filter(({ text }) => text !== `cd ${place.project}`);
  const parts = (judged.length > 0 ? judged : syntax.commands).map((command): Part => {
    const words = syntax.valuesOf(command);
    return { command, words, program: checkedCommand(words)[0] ?? "" };
  });

  const moves = parts.filter((part) => /^(?:cd|pushd|popd)$/.test(part.program));
  const request = (part: Part, marks: readonly Mark[]): Marked<ShellRequest>[] =>
    shellRequests(line, [part.command]).map((each) => ({
      ...each,
      tool: "Bash",
      marks: [
        ...marks,
        ...marksWhere({
          "critical-removal": isCriticalRemoval(part.command, place, moves.length > 0),
        }),
      ],
    }));
  if (syntax.isTooComplex || line.nodes.length <= 1) {
    const marks = marksWhere({
      "too-complex": true,
      "open-substitution": !line.isValid && /\$(?:\([^)]*|\{[^}]*)$/.test(line.text),
    });
    return [wholeLineRequest(line, marks), ...parts.flatMap((part) => request(part, marks))];
  }

  const shared = lineMarks(line, parts, moves, place);

  const folder = folderAfter(moves, parts, line);
  const tests = line.nodes.flatMap(({ type, pos, end }) =>
    type === "TestCommand"
      ? { ...wholeLineRequest(line, [...shared, "read-only"]), target: line.text.slice(pos, end) }
      : [],
  );
  return [
    ...tests,
    ...parts.flatMap((part) => {
      const { command, words } = part;
      const fed = useOfFedPaths(words);
      const own = marksWhere({
        "read-only":
          isReadOnly(words, hasGlob(command)) &&
          !command.redirects.some(isNetwork) &&
          command.assignments.every(({ text }) => isSafeAssignment(text)),
        edit: isEdit(words) && command.assignments.length === 0,
        "fed-reader": fed === "read",
        "fed-writer": fed === "write",
        "no-effect": words.length === 0 && command.redirects.length === 0,
      });
      const requests = request(part, [...shared, ...own]);
      const start = moves.includes(part) ? { path: ".", others: [] } : folder;
      const paths = pathRequests(command, operandsOf(words), start, place).map((path) => ({
        ...path,
        part: requests[0],
        marks: [...(path.marks ?? []), ...shared.filter((mark) => mark === "subshell")],
      }));
      return [...requests, ...paths];
    }),
  ];
}

/** A change of folder or a removal, or an escape or a variable that may spell one. */
const LOOKS_AT_PLACE = /\b(?:cd|pushd|popd|rm|rmdir)\b|[\\$]/;

/** Whether `lineRequests` may give other `requests` for the line in another place. */
export function dependsOnPlace({ text }: CommandLine, requests: readonly Marked[]): boolean {
  return (
    requests.some(({ kind }) => kind !== "shell") || LOOKS_AT_PLACE.test(text.replace(/["']/g, ""))
  );
}

function isNetwork({ target }: { readonly target: string }): boolean {
  return /^\/dev\/(?:tcp|udp)\//.test(target);
}

function isEdit([program = "", ...args]: readonly string[]): boolean {
  return program === "sed" ? isEditingSed(args) : /^(?:mkdir|touch|rm|rmdir|cp)$/.test(program);
}

/** What holds for every part of the line. */
function lineMarks(
  line: CommandLine,
  parts: readonly Part[],
  moves: readonly Part[],
  place: Place,
): Mark[] {
  const leavesProject = moves.some(({ words: [, path = ""] }) => {
    return !EXPLICIT_PATH.test(path) || fileRequest("read", path, place).relative !== ".";
  });
  const makesRepository = parts.some(({ command, words, program }) =>
    [
      ...(/^(?:rm|rmdir|sed)$/.test(program) ? [] : operandsOf(words).written),
      ...command.redirects.flatMap((each) => writtenFile(each) ?? []),
    ].some((path) => REPOSITORY_FILE.test(path)),
  );
  return marksWhere({
    unchecked:
      parts.some(({ command, words }) => isUnchecked(words, hasGlob(command))) ||
      line.nodes.some((node) => node.type === "Time" && node.posix),
    "own-variable": syntaxOf(line).usesOwnVariable,
    plain: isPlainLine(line),
    subshell: line.has("Subshell"),
    background: line.has("Background"),
    piped: line.nodes.some((node) => node.type === "Pipeline" && node.commands.length > 1),
    "several-folders": moves.length > 1,
    "git-elsewhere":
      parts.some(({ program }) => program === "git") && (leavesProject || makesRepository),
  });
}

/** Claude Code follows one `cd` to an explicit path, if the rest of the line runs only after it. */
function folderAfter(moves: readonly Part[], parts: readonly Part[], line: CommandLine): Folder {
  const paths = moves.map(({ words }) => words[1] ?? "~");
  const [path = ""] = paths;
  const isFollowed =
    moves.length === 1 &&
    moves[0] === parts[0] &&
    EXPLICIT_PATH.test(path) &&
    !/[;|&\n]/.test(line.text.replaceAll("&&", ""));
  return isFollowed ? { path, others: [] } : { path: ".", others: paths };
}
