// The authority behind a finding in a settings file or a skill.
import { join } from "node:path";
import { contains, lazy, type Range, unlessBroken } from "@agent-permissions/document";
import { firstIndex, groupBy } from "../../common/collections.js";
import { memoize } from "../../common/memo.js";
import { serverAuthority } from "../../mcp/authority.js";
import { projectFolderOf } from "../../common/project-folder.js";
import type { Server } from "../../mcp/server.js";
import { matchesWildcard } from "../../patterns/wildcard.js";
import { type Authorisation, together } from "../../policy/authorisation.js";
import {
  type Declaration,
  isSetting,
  isStatement,
  type Setting,
} from "../../policy/declaration.js";
import { isRestriction } from "../../policy/overruled.js";
import { type Scope, scopeText } from "../../policy/scope.js";
import type { Statement } from "../../policy/statement.js";
import type { AgentFile } from "../agent-file.js";
import { sharedServersOf } from "../policies.js";

/** What else one tool reads in a file and beside it. */
interface Surroundings {
  readonly restrictionsOn: (scope: Scope) => Statement[];
  readonly modes: readonly Statement[];
  readonly settings: readonly Setting[];
  readonly serversNamed: (pattern: string) => readonly Server[];
}

/** Of the `declaration` that a finding judges, and of the server whose entry holds its `range`. */
export function declaredAuthority(
  file: AgentFile,
  range: Range,
  declaration: Declaration | undefined,
): Authorisation {
  const holders = serversHolding(file, range);
  const around =
    declaration?.standing !== "ignored" && declaration && surroundingsIn(file).get(declaration);
  if (!around) return together(holders.map((server) => serverAuthority(server)));

  const scope = isSetting(declaration) ? undefined : declaration.scope;
  const [names, tools] = scope?.kind === "mcp" ? [scope.server, scope.name] : ["*", "*"];
  const approvesServers = isSetting(declaration)
    ? declaration.setting === "all-project-servers"
    : scope?.kind === "mcp";
  const named = approvesServers ? around.serversNamed(names) : [];
  return together([
    ...[...new Set([...holders, ...named])].map((server) => serverAuthority(server, tools)),
    isSetting(declaration)
      ? settingAuthority(declaration, around)
      : statementAuthority(declaration, around),
  ]);
}

const inFileOrder = memoize(({ servers }: AgentFile) =>
  servers.toSorted((a, b) => a.entry.slotRange[1] - b.entry.slotRange[1]),
);

/** Two tools may read one entry, so there can be several. */
function serversHolding(file: AgentFile, range: Range): Server[] {
  const servers = inFileOrder(file);
  const from = firstIndex(servers, ({ entry }) => entry.slotRange[1] >= range[1]);
  const to = firstIndex(servers, ({ entry }) => entry.slotRange[0] > range[0]);
  return servers.slice(from, to).filter(({ entry }) => contains(entry.slotRange, range));
}

/** An agent that never asks can do whatever its sandbox permits. */
function settingAuthority({ setting }: Setting, { modes, settings }: Surroundings): Authorisation {
  const grants =
    setting === "never-ask"
      ? [...modes.map(({ scope }) => scopeText(scope)), ...settings.map(settingText)]
      : [];
  return { grants, limits: [] };
}

function statementAuthority(
  { scope, agent }: Statement,
  { restrictionsOn, settings }: Surroundings,
): Authorisation {
  const reachesFolders = scope.kind === "write" && scope.glob === undefined;
  const folders = reachesFolders ? settings.filter(({ setting }) => setting === "folder") : [];
  return {
    // A server's tools are listed one by one, and `mcp notes/*` would cover any that it adds.
    grants: [...(scope.kind === "mcp" ? [] : [scopeText(scope)]), ...folders.map(settingText)],
    limits: restrictionsOn(scope)
      .filter((each) => (each.agent ?? agent) === agent)
      .map((each) => `${each.effect} ${scopeText(each.scope)}`),
  };
}

function settingText(setting: Setting): string {
  if (setting.setting === "endpoint") return `endpoint ${setting.host}`;
  return "path" in setting ? `${setting.setting} ${setting.path}` : `setting ${setting.setting}`;
}

/** Finds the statements that may share a call with a scope: one's head starts the other's. */
function overlapFinder(statements: readonly Statement[]): (scope: Scope) => Statement[] {
  const byHead = groupBy(statements, ({ scope }) => headOf(scope));
  const heads = [...byHead.keys()].sort();
  const lengths = [...new Set(heads.map(({ length }) => length))];
  return (scope) => {
    const head = headOf(scope);
    const wider = lengths.filter((length) => length < head.length).map((end) => head.slice(0, end));
    const narrower = heads.slice(
      firstIndex(heads, (each) => each >= head),
      firstIndex(heads, (each) => each > head && !each.startsWith(head)),
    );
    return [...wider, ...narrower].flatMap((each) => byHead.get(each) ?? []);
  };
}

/** The text of a scope up to its first wildcard. A regex may match anything of its kind, as `/**` does. */
function headOf(scope: Scope): string {
  if (scope.kind === "any") return "";
  return scopeText(scope)
    .replace(/^regex [^]*/, `${scope.kind} `)
    .replace(/(?: \/)?[*?[{][^]*/, "");
}

/** Worked out once for a file, which may have thousands of findings. */
const surroundingsIn = memoize((file: AgentFile): Map<Declaration, Surroundings> => {
  const byDeclaration = new Map<Declaration, Surroundings>();
  for (const [tool, all] of file.declarationsByTool) {
    const reader = file.readers.find((each) => each.tool === tool)?.reader;
    if (!reader) continue;
    const folder = projectFolderOf(file.path, reader.globs);
    const fileAt = (path: string): AgentFile | undefined => file.project.file(join(folder, path));
    const statements = [...all.filter(isStatement), ...(reader.beside?.(file) ?? [])].filter(
      ({ standing }) => !standing,
    );
    const shared = (): readonly Server[] => unlessBroken(() => sharedServersOf(tool, fileAt)) ?? [];
    const servers = lazy(() => groupBy([...file.servers, ...shared()], ({ name }) => name));
    const surroundings: Surroundings = {
      restrictionsOn: overlapFinder(statements.filter(isRestriction)),
      modes: statements.filter(({ form, effect }) => form === "mode" && effect === "allow"),
      settings: all.filter(isSetting).filter(({ standing }) => standing !== "ignored"),
      serversNamed: (pattern) =>
        pattern.includes("*")
          ? [...servers()].flatMap(([name, each]) => (matchesWildcard(pattern, name) ? each : []))
          : (servers().get(pattern) ?? []),
    };
    for (const declaration of all) byDeclaration.set(declaration, surroundings);
  }
  return byDeclaration;
});
