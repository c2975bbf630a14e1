// What an entry does in a session, where its folders are known: more than the calls that it names.
import { relativePath, isWithin } from "../../common/paths.js";
import { type FileRequest, isFileRequest, type Request } from "../../policy/call.js";
import { type FileScope, inScope } from "../../policy/scope.js";
import type { Effect } from "../../policy/statement.js";
import { type Grammar, type Meaning, splitToolEntry } from "../reading.js";
import { claudeEntry } from "./grammar.js";
import { RANK } from "./ranks.js";
import { hasMark } from "./shell/marks.js";
import { exactMatcher, spelledOut } from "./shell/patterns.js";

export interface Surroundings {
  /** Where a path that starts with one `/` starts, if not at the project. */
  readonly root?: string | undefined;
  /** The absolute folders that are added to the workspace. */
  readonly folders: readonly string[];
  /** The entries after this one in its list. One such as `Read(!x)` takes paths out of it. */
  readonly negationsAfter?: ((entry: string, effect: Effect) => readonly string[]) | undefined;
}

export function inSession(grammar: Grammar, surroundings: Surroundings): Grammar {
  return (entry, effect) => {
    const { name = "", content = "" } = splitToolEntry(entry) ?? {};
    const isNegation = /^(?:Read|Edit)$/.test(name) && content.startsWith("!");
    if (isNegation || entry !== entry.trim()) return [];
    return grammar(entry, effect).flatMap((meaning) => {
      const { scope, standing, tool } = meaning;
      if (standing) return meaning;
      if (tool === "Bash") return shellMeanings(meaning, content, effect);
      if (scope.kind !== "read" && scope.kind !== "write") return meaning;
      const exempt = (surroundings.negationsAfter?.(entry, effect) ?? [])
        .filter((each) => each.startsWith(`${name}(!`))
        .map((each) => pathMatcher(name, each.slice(name.length + 2, -1), effect, surroundings));
      const takes = pathMatcher(name, content, effect, surroundings);
      return fileMeanings(
        meaning,
        scope,
        effect,
        (path) => takes(path) && !exempt.some((each) => each(path)),
      );
    });
  };
}

function shellMeanings(meaning: Meaning, content: string, effect: Effect): Meaning[] {
  // A bare allow also covers the paths in a line.
  if (!meaning.matches)
    return [effect === "allow" ? { ...meaning, matches: ({ tool }) => tool === "Bash" } : meaning];
  const command = spelledOut(content);
  if (command === undefined) return [meaning];
  const isLine = (request: Request): boolean =>
    request.kind === "shell" && request.line.text.trim() === command;
  const isPart = exactMatcher(command, effect);
  const exact: Readonly<Record<Effect, Partial<Meaning>>> = {
    deny: { rank: RANK.exactDeny, matches: (request) => isLine(request) || isPart(request) },
    ask: {
      rank: RANK.exactAsk,
      matches: (request) =>
        isPart(request) && !hasMark(request, "too-complex", "unchecked", "subshell"),
    },
    allow: {
      // `X:*` takes the line `X` too, but not if Claude Code cannot check it.
      rank: content.endsWith(":*") ? RANK.allow : RANK.exactLine,
      matches: (request) =>
        isLine(request) && (hasMark(request, "unchecked") || !hasMark(request, "piped")),
    },
  };
  return [meaning, { ...meaning, ...exact[effect] }];
}

function fileMeanings(
  meaning: Meaning,
  scope: FileScope,
  effect: Effect,
  takes: (request: FileRequest) => boolean,
): Meaning[] {
  const on = (kind: FileScope["kind"], includesShell: boolean): Meaning => ({
    ...meaning,
    scope: { ...scope, kind },
    matches: (request) =>
      isFileRequest(request) &&
      request.kind === kind &&
      (includesShell || request.tool !== "Bash") &&
      (effect === "allow" || !hasMark(request, "copied")) &&
      takes(request),
  });
  // A command is not held up by an ask for a path that it names.
  const own = on(scope.kind, effect !== "ask");
  if (scope.kind === "read" && effect === "deny")
    return [own, { ...on("write", false), tool: undefined }];
  return scope.kind === "write" && effect === "allow" && scope.glob
    ? [own, on("read", false)]
    : [own];
}

/** As in `.gitignore`, case plays no part, braces are plain text, and nothing lies above the start. */
function pathMatcher(
  tool: string,
  pattern: string,
  effect: Effect,
  { root, folders }: Surroundings,
): (request: FileRequest) => boolean {
  if (pattern === "" || pattern === "*") return () => true;
  const rooted = root !== undefined && /^\/(?!\/)/.test(pattern) ? `/${root}${pattern}` : pattern;
  const [meaning] = claudeEntry(`${tool}(${rooted.toLowerCase().replaceAll("{", "[{]")})`, effect);
  if (!meaning || /^(?:\.\/)?\.\.\//.test(pattern)) return () => false;
  const { scope } = meaning;
  const isAtAnyDepth = "glob" in scope && scope.glob?.startsWith("./**/") === true;
  const startsAtProject = "glob" in scope && scope.glob?.startsWith(".") === true;
  const takes = (request: FileRequest): boolean =>
    !(startsAtProject && request.relative === ".") &&
    inScope(scope, {
      ...request,
      kind: tool === "Read" ? "read" : "write",
      absolute: request.absolute.toLowerCase(),
      relative: request.relative.toLowerCase(),
      inHome: request.inHome?.toLowerCase(),
    });
  // A restriction on a name at any depth also holds in the added folders.
  const added = effect !== "allow" && isAtAnyDepth ? folders : [];
  return (request) =>
    takes(request) ||
    added.some(
      (folder) =>
        isWithin(folder, request.absolute) &&
        takes({ ...request, relative: relativePath(folder, request.absolute), isInProject: true }),
    );
}
