// What VS Code does whatever its maps say, and where none of their entries decides.
import { fileRequest, type Place, type Request } from "../../policy/call.js";
import { EVERY_CALL, type Scope } from "../../policy/scope.js";
import { builtIn, type Statement } from "../../policy/statement.js";
import { operandsOf, type SimpleCommand, writtenFile } from "../../shell/command-line.js";
import { RANK } from "./ranks.js";

const SHELL: Scope = { kind: "shell" };

/** The edits map before any setting. */
export const DEFAULT_EDITS: ReadonlyMap<string, boolean> = new Map([
  ["**/*", true],
  ["**/.vscode/*.json", false],
  ["**/.git/**", false],
  ["**/{package.json,server.xml,build.rs,web.config,.gitattributes,.env}", false],
  ["**/*.{code-workspace,csproj,fsproj,vbproj,vcxproj,proj,targets,props}", false],
  ["**/*.lock", false],
  ["**/*-lock.{yaml,json}", false],
]);

const ALWAYS_CHECKED = [
  "**/{.mcp.json,.npmrc}",
  "**/.vscode/*.json",
  "**/.github/{agents,hooks}/**",
  "**/.github/copilot/settings{,.local}.json",
  "**/{.claude,.codex}/agents/**",
  "**/.claude/settings{,.local}.json",
  "**/.codex/{config.toml,hooks.json}",
];

export const BUILT_INS: readonly Statement[] = [
  ...ALWAYS_CHECKED.map((glob) =>
    builtIn(
      "ask",
      RANK.alwaysAsks,
      { kind: "write", glob },
      "VS Code always asks before it changes the configuration of an agent or a tool.",
    ),
  ),
  builtIn(
    "ask",
    RANK.alwaysAsks,
    { kind: "write" },
    "VS Code always asks before it writes outside the workspace.",
    (request) => request.kind === "write" && !request.isInProject,
  ),
  builtIn(
    "ask",
    RANK.alwaysAsks,
    SHELL,
    "VS Code always asks before a command that starts by setting a variable, as in `CI=1 npm test`.",
    (request) => request.kind === "shell" && Boolean(request.command?.assignments.length),
  ),
  builtIn(
    "allow",
    RANK.builtIn,
    { kind: "read", glob: "**" },
    "VS Code reads the workspace without asking.",
  ),
  builtIn(
    "unknown",
    RANK.builtIn,
    { kind: "mcp", server: "*", name: "*" },
    "VS Code asks unless the server marks the tool as read-only, or the user has chosen to always allow it.",
  ),
  builtIn("ask", RANK.fallback, EVERY_CALL, "VS Code asks when no entry allows a call."),
];

/** `blocked` is the value of `chat.tools.terminal.blockDetectedFileWrites`. */
export function detectedWrites(blocked: unknown, place: Place): Statement {
  const isBlocked = (path: string): boolean =>
    blocked === "all" ||
    (blocked !== "never" &&
      (/[$(){}`~%]/.test(path) || !fileRequest("write", path, place).isInProject));
  return builtIn(
    "ask",
    RANK.alwaysAsks,
    SHELL,
    "VS Code asks before a command writes to a file in a place that the setting `blockDetectedFileWrites` covers.",
    (request) => request.kind === "shell" && writtenBy(request.command).some(isBlocked),
  );
}

function writtenBy(command: SimpleCommand | undefined): string[] {
  const { words = [], redirects = [] } = command ?? {};
  const editsInPlace =
    words[0]?.value === "sed" && words.some(({ value }) => /^(?:-[a-z]*i|--in-place)/i.test(value));
  return [
    ...redirects.flatMap((each) => writtenFile(each) ?? []),
    ...(editsInPlace ? operandsOf(words).slice(1) : []),
  ];
}

const SCRIPT_RUN =
  /^(?:npm\s+(?:run(?:-script)?\s+|(?=(?:test|start|stop|restart)\b))|(?:yarn|pnpm)\s+(?:run\s+)?)(\S+)/;

export function workspaceScripts(isScript: (name: string) => boolean): Statement {
  const runsScript = ({ kind, target }: Request): boolean => {
    const name = kind === "shell" ? SCRIPT_RUN.exec(target)?.[1] : undefined;
    return name !== undefined && isScript(name);
  };
  const sentence = "VS Code runs the scripts of the workspace's package.json without asking.";
  return builtIn("allow", RANK.builtIn, SHELL, sentence, runsScript);
}
