import { posix } from "node:path";
import { entriesOf, type Node } from "@agent-permissions/document";
import { needsBacktracking } from "../../patterns/regex.js";
import {
  type Call,
  checkThrough,
  isFileRequest,
  type Request,
  usualCheck,
} from "../../policy/call.js";
import type { WrittenStatement } from "../../policy/declaration.js";
import { EVERY_CALL, type Scope } from "../../policy/scope.js";
import { valueSource } from "../../policy/sources.js";
import { builtIn, type Policy, type Statement } from "../../policy/statement.js";
import { operandsOf, SUBSTITUTIONS } from "../../shell/command-line.js";
import { type PolicyContext, statementsIn } from "../policy-context.js";
import { listStatements } from "../reading.js";
import { userFolder } from "./locations.js";
import { LISTS, RANK, readAgent, skippedInProject, toolsIn } from "./settings.js";

const PRIVATE_FILES = [".env*", "*.pem", "*.key", "*.cert", "*.crt", "secrets.yml"];
const EXCLUDED_FILES = [".git", ".svn", ".hg", ".jj", "CVS"];

/** Stands for the check that Zed makes of a write to its own settings, besides the tool's. */
const SETTINGS_GUARD = "settings";

const isOutside = (request: Request): boolean => isFileRequest(request) && !request.isInProject;
const readsOf = (glob: string): Scope => ({ kind: "read", glob, includesContents: true });

const BUILT_INS = [
  builtIn(
    "deny",
    RANK.refused,
    { kind: "shell" },
    "Zed never lets `rm` delete the disk's root, the home folder, the working folder or its parent.",
    deletesRoot,
  ),
  builtIn("allow", RANK.builtIn, readsOf("."), "Zed reads the project without asking."),
  builtIn(
    "deny",
    RANK.builtIn,
    { kind: "read" },
    "Zed reads nothing outside the project.",
    (request) => request.kind === "read" && isOutside(request),
  ),
  builtIn(
    "unknown",
    RANK.ask,
    { kind: "write" },
    "Whether Zed refuses a write outside the project or asks depends on the path and the version.",
    (request) => request.kind === "write" && isOutside(request),
  ),
  {
    ...builtIn("ask", RANK.builtIn, { kind: "write" }, "Zed asks before it changes its settings."),
    tool: SETTINGS_GUARD,
  },
  builtIn("ask", RANK.fallback, EVERY_CALL, "Zed asks when no setting allows a call."),
];

const EXPANSIONS = builtIn(
  "deny",
  RANK.refused,
  { kind: "shell" },
  "Zed refuses a line with a variable or a substitution, unless every command is allowed.",
  (request) =>
    request.kind === "shell" &&
    (!request.line.isValid ||
      request.line.has(
        ...SUBSTITUTIONS,
        "SimpleExpansion",
        "ParameterExpansion",
        "ArithmeticExpansion",
      )),
);

export function zedPolicy(context: PolicyContext): Policy {
  const { env, place } = context;

  const user = context.file(`${userFolder(env)}/settings.json`);
  const project = context.file(".zed/settings.json");
  const own = statementsIn(user, readAgent);

  const hiddenBy = (key: string, defaults: readonly string[]): Statement[] => {
    const read = (root: Node): WrittenStatement[] =>
      listStatements(entriesOf(root.get(key)), "deny", RANK.refused, (glob) => [
        { scope: readsOf(glob.includes("/") ? glob : `**/${glob}`) },
      ]);
    const sentence = `Zed refuses to read a file that matches its default list in \`${key}\`.`;
    // The user's `private_files` add to the defaults, and the user's exclusions replace them.
    const isReplaced = key !== "private_files" && user?.document.root?.get(key);
    return [
      ...[user, project].flatMap((file) => statementsIn(file, read)),
      ...(isReplaced ? [] : defaults).map((name) =>
        builtIn("deny", RANK.refused, readsOf(`**/${name}`), sentence),
      ),
    ];
  };

  return {
    statements: [
      ...own,
      ...statementsIn(user, brokenPatterns),
      ...statementsIn(project, skippedInProject),
      ...hiddenBy("private_files", PRIVATE_FILES),
      ...hiddenBy("file_scan_exclusions", EXCLUDED_FILES),
      ...(allowsEveryCommand(own) ? [] : [EXPANSIONS]),
      ...BUILT_INS,
    ],
    check(call) {
      const check = checkThrough(toolsFor(call), call, place);
      const isGuarded = call.kind === "write" && /(?:^|[/\\])\.zed[/\\]/i.test(call.target);
      return isGuarded
        ? { all: [check, { ...usualCheck(call, place), tool: SETTINGS_GUARD }] }
        : check;
    },
  };
}

function toolsFor({ kind, target }: Call): string[] {
  return {
    shell: ["terminal"],
    read: ["read_file"],
    write: ["edit_file", "write_file"],
    fetch: ["fetch"],
    mcp: [`mcp:${target.replace("/", ":")}`],
  }[kind];
}

function allowsEveryCommand(statements: readonly Statement[]): boolean {
  const terminal = statements.filter(({ tool = "terminal" }) => tool === "terminal");
  const [nearestDefault] = terminal
    .filter(({ rank }) => rank <= RANK.toolDefault)
    .sort((a, b) => b.rank - a.rank);
  return nearestDefault?.effect === "allow" && terminal.every(({ rank }) => rank <= RANK.allow);
}

/** One pattern that does not compile blocks its whole tool. */
function brokenPatterns(root: Node): WrittenStatement[] {
  return toolsIn(root).flatMap((block) =>
    Object.keys(LISTS)
      .flatMap((list) => block.get(list)?.items ?? [])
      .flatMap((item) => item.get("pattern") ?? [])
      .filter(({ string = "" }) => needsBacktracking(string))
      .map((pattern) => ({
        effect: "deny",
        form: "entry",
        rank: RANK.refused,
        tool: block.name,
        scope: EVERY_CALL,
        ...valueSource(pattern),
        caveat: "Zed cannot compile a lookaround or a backreference, and then blocks the tool",
      })),
  );
}

function deletesRoot(request: Request): boolean {
  if (request.kind !== "shell" || !request.command) return false;
  const { words } = request.command;
  const start = words.findIndex(({ value }) => /(?:^|\/)rm$/i.test(value));
  return (
    start !== -1 &&
    operandsOf(words.slice(start)).some((path) =>
      /^(?:\/\*?|(?:~|\$HOME|\$\{HOME\}|\.\.?)(?:\/\*?)?)$/.test(
        path === "./*" ? path : posix.normalize(path),
      ),
    )
  );
}
