import {
  type Declaration,
  fetchesAnyHost,
  isRestriction,
  isSetting,
  isWideRoot,
  namesWideRoot,
  openCommandsOf,
  type Scope,
  type Setting,
  takesEveryCommand,
  takesEveryTool,
  takesWholeServer,
  writesWholeProject,
} from "@agent-permissions/core";

const WIDE_ROOT = "the whole disk or home folder";

const SETTINGS: Record<Setting["setting"], string | undefined> = {
  "all-project-servers": "starting every server of the project",
  "automatic-tasks": "running tasks when the folder is opened",
  "never-ask": "whatever the sandbox permits",
  "sandbox-off": "commands outside any sandbox",
  "sandbox-network": "network access from the sandbox",
  endpoint: "sending the model's requests to another host",
  folder: "one more folder",
  "readable-path": "reading one more path",
  "unfiltered-server": undefined,
};

const MODES: Partial<Record<Scope["kind"], string>> = {
  shell: "any shell command",
  read: "reading files",
  write: "every edit",
  fetch: "any host",
};

/** The first that fits describes an entry. */
const ENTRIES: readonly [test: (scope: Scope) => unknown, allows: string][] = [
  [takesEveryTool, "every tool that it matches"],
  [takesEveryCommand, "any shell command"],
  [openCommandsOf, "matching commands"],
  [namesWideRoot, WIDE_ROOT],
  [writesWholeProject, "any write in the project"],
  [(scope) => "glob" in scope && scope.glob, "matching paths"],
  [(scope) => scope.kind === "read" && !scope.regex, "reading files"],
  [fetchesAnyHost, "any host"],
  [takesWholeServer, "every tool of a server"],
  [({ kind }) => kind === "mcp", "one MCP tool"],
  [(scope) => scope.kind === "other" && scope.name === "aws" && !scope.argument, "any AWS call"],
  [({ kind }) => kind === "shell", "one command"],
  [({ kind }) => kind === "fetch", "matching hosts"],
];

/** Nothing, for a declaration that approves nothing. */
export function whatItAllows(declaration: Declaration): string | undefined {
  if (declaration.standing === "ignored") return undefined;
  if (isSetting(declaration)) {
    const isWide = declaration.setting === "folder" && isWideRoot(declaration.path);
    return isWide ? WIDE_ROOT : SETTINGS[declaration.setting];
  }
  const { form, effect, scope } = declaration;
  if (isRestriction(declaration)) return undefined;
  if (effect === "unknown") return form === "mode" ? "whatever a model approves" : undefined;
  switch (form) {
    case "mode":
      return MODES[scope.kind] ?? "everything";
    case "flag":
      return "any call by the agent that it starts";
    case "hook":
      return "every call that the hook sees";
    case "default":
      return "any command that no rule names";
    case "entry":
      return ENTRIES.find(([test]) => test(scope))?.[1] ?? "calls of one tool";
  }
}
