// Where Kilo 7 departs from OpenCode.
import { isWithin } from "../../common/paths.js";
import { fileRequest, type FileRequest, type Request } from "../../policy/call.js";
import { applies } from "../../policy/decide.js";
import type { Statement } from "../../policy/statement.js";
import { OUTSIDE, permissionOf } from "../opencode/grammar.js";
import { settingOf } from "../opencode/layers.js";
import { userFolder } from "../opencode/locations.js";
import { matchesPattern } from "../opencode/patterns.js";
import { ENV_EXAMPLE, ENV_FILES } from "../opencode/env-prompt.js";
import { builtInRules, isBroad, type Rule } from "../opencode/rules.js";
import type { Amendment, Layer, Variant } from "../opencode/variant.js";
import type { PolicyContext } from "../policy-context.js";
import { ignoredPaths, migratedShell } from "./imports.js";
import { maskedText } from "./masking.js";

const ID = "kilo";
const FOLDERS = [".kilocode", ".kilo"];

/** They run with any arguments, and with a redirection. */
const SAFE_PROGRAMS =
  `cat head tail less ls tree pwd echo wc which type file diff du df date uname whoami
  printenv man grep rg ag sort uniq cut tr jq touch mkdir cp mv tsc tsgo tar unzip gzip gunzip`.split(
    /\s+/,
  );

const CONFIG_FILES = ["kilo.json", "kilo.jsonc", "opencode.json", "opencode.jsonc"];

/** The agents whose built-in rules are woven in among the written ones. */
const GUARDED_AGENTS = ["plan", "ask", "orchestrator"];

export const KILO: Variant = {
  name: "Kilo",
  id: ID,
  files: {
    user: ["config.json", ...CONFIG_FILES],
    project: CONFIG_FILES,
    folder: ["kilo.jsonc", "kilo.json", "opencode.jsonc", "opencode.json"],
  },
  folders: FOLDERS,
  agents: new Map([
    ["code", []],
    ...GUARDED_AGENTS.map((name) => [name, undefined] as const),
    ["debug", []],
  ]),
  agentName: (name) => (name === "build" ? "code" : name),
  skipsInvalidFiles: true,
  defaults: (context) => [
    ...builtInRules(
      "allow",
      OUTSIDE,
      ownFolders(context).map((folder) => `${folder}/*`),
      "Kilo uses its own folders without asking.",
    ),
    ...builtInRules("ask", "bash", ["*"], "Kilo asks before a command that no rule names."),
    ...builtInRules(
      "allow",
      "bash",
      SAFE_PROGRAMS.map((name) => `${name} *`),
      "Kilo runs this program without asking.",
    ),
  ],
  imported: (context, user) => ({
    below: ignoredPaths(context),
    above: migratedShell(context, userFolder(context.env, ID), user),
  }),
  amend,
  partText: maskedText,
  // Its grammar takes `<>` for an error too.
  matchesWholeLine: ({ isValid, commands }, parts) =>
    !isValid ||
    parts.length === 0 ||
    commands.some(({ redirects }) => redirects.some(({ operator }) => operator === "<>")),
};

/** A deny of everything leaves the paths outside the project to the rules before it. */
export function sparedBy({ key, pattern, action }: Rule): string | undefined {
  return key === "*" && pattern === "*" && action === "deny" ? OUTSIDE : undefined;
}

function ownFolders(context: PolicyContext): string[] {
  return [userFolder(context.env, ID), ...FOLDERS.map((name) => `~/${name}`)];
}

function amend(context: PolicyContext, layers: readonly Layer[]): Amendment {
  const folders = ownFolders(context).map(
    (folder) => fileRequest("read", folder, context.place).absolute,
  );
  const changesConfig = (request: Request): boolean =>
    request.kind === "write" &&
    (folders.some((folder) => isWithin(folder, request.absolute)) ||
      (request.tool !== OUTSIDE && isProjectConfig(request)));
  const isSandboxed = settingOf(layers, "sandbox", "enabled")?.root.value === true;

  return (statement, rule) => {
    const spared = sparedBy(rule);
    if (spared !== undefined) {
      const matches = (request: Request): boolean => permissionOf(request) !== spared;
      return [{ ...statement, matches, isPartial: true }];
    }
    if (rule.action !== "allow" || statement.standing) return [statement];
    // At the rank of the allow, a stricter statement takes over only where the allow would decide.
    const unless = (
      effect: Statement["effect"],
      test: (request: Request) => boolean,
      subject: string,
    ): Statement => ({
      ...statement,
      effect,
      subject,
      form: "default",
      file: undefined,
      range: undefined,
      isPartial: true,
      matches: (request) => test(request) && applies(statement, request),
    });
    return [
      statement,
      unless("ask", changesConfig, "Kilo asks before its own configuration is changed."),
      ...(isBroad(rule)
        ? [
            unless(
              "ask",
              readsEnvFile,
              "Kilo asks before it reads a `.env` file, unless a pattern names it.",
            ),
          ]
        : []),
      ...(isSandboxed
        ? [unless("unknown", maySandboxStop, "Kilo's sandbox may ask for this call, or block it.")]
        : []),
    ];
  };
}

function isProjectConfig({ relative }: FileRequest): boolean {
  return (
    [...CONFIG_FILES, "AGENTS.md"].includes(relative) ||
    /(?:^|\/)\.kilo(?:code)?(?:$|\/(?!plans\/))/.test(relative)
  );
}

function readsEnvFile(request: Request): boolean {
  return (
    request.kind === "read" &&
    request.tool !== OUTSIDE &&
    ENV_FILES.some((pattern) => matchesPattern(pattern, request.relative)) &&
    !matchesPattern(ENV_EXAMPLE, request.relative)
  );
}

/** It asks before git changes anything, and it limits the network and writes outside the project. */
function maySandboxStop(request: Request): boolean {
  if (request.kind === "shell") return request.command?.words[0]?.value === "git";
  return request.kind === "write" ? !request.isInProject : request.kind !== "read";
}
