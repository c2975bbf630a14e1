// Which files Crush loads, and what it does where none of them decides.
import { type Call, checkThrough } from "../../policy/call.js";
import { EVERY_CALL } from "../../policy/scope.js";
import { builtIn, type Policy, type Statement } from "../../policy/statement.js";
import { type PolicyContext, statementsIn } from "../policy-context.js";
import { isBanned, isSafe } from "./commands.js";
import { configFolder, dataFolder, SYSTEM } from "./locations.js";
import { RANK, readSettings, TOOLS } from "./settings.js";

const SHELL = { kind: "shell" } as const;

const BUILT_INS = [
  builtIn("deny", RANK.refused, SHELL, "Crush has a built-in ban on this command.", isBanned),
  builtIn("allow", RANK.allowed, SHELL, "Crush counts this command as safe to run.", isSafe),
  builtIn("allow", RANK.allowed, { kind: "read", glob: "**" }, "Crush may read the project."),
  builtIn("ask", RANK.fallback, EVERY_CALL, "Crush asks when no entry allows a call."),
];

export function crushPolicy(context: PolicyContext): Policy {
  const { env, place } = context;
  const [config, data] = [configFolder(env), dataFolder(env)];
  // The lists of all files are joined.
  const written = [`${SYSTEM}/`, `${config}/`, `${data}/`, "", "."].flatMap((start) =>
    statementsIn(context.file(`${start}crush.json`), readSettings),
  );
  const programs = [`${config}/crushrc`, "crushrc", ".crushrc"]
    .flatMap((path) => context.file(path) ?? [])
    .map((file): Statement => ({
      ...builtIn("unknown", RANK.program, EVERY_CALL, "This file"),
      caveat: "it is a Bash program, which may allow or disable any tool",
      file,
      range: [0, 0],
    }));
  return {
    statements: [...written, ...programs, ...BUILT_INS],
    check: (call) => checkThrough(toolsFor(call), call, place),
  };
}

function toolsFor({ kind, target }: Call): string[] {
  if (kind === "mcp") return [`mcp_${target.replace("/", "_")}`];
  return TOOLS.filter(({ scope }) => scope.kind === kind).map(({ name }) => name);
}
