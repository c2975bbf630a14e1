import { type Node, stringsOf } from "@agent-permissions/document";
import type { RemoteTransport } from "./dialect.js";
import type { Server } from "./server.js";

export type NamedValues = Readonly<Record<string, string>>;

export interface LocalLaunch {
  readonly transport: "stdio";
  readonly command: string;
  readonly args: readonly string[];
  readonly env: NamedValues;
  readonly envFile?: string | undefined;
  readonly cwd?: string | undefined;
}

export interface RemoteLaunch {
  readonly transport: RemoteTransport;
  readonly url: string;
  readonly headers: NamedValues;
}

/** How to reach a server, in terms that hold for every tool. */
export type Launch = LocalLaunch | RemoteLaunch;

/** Gives values to the variables of an entry. */
export interface Expansion {
  text(written: string): string;
  /** A variable of the environment that the entry names outright. */
  variable(name: string): string | undefined;
}

type ServerEntry = Pick<Server, "entry" | "dialect">;

const AS_WRITTEN: Expansion = { text: (written) => written, variable: (name) => `\${${name}}` };

/** Nothing, for an entry that the tool starts by itself, such as an extension's. */
export function launchOf(
  server: ServerEntry,
  expansion: Expansion = AS_WRITTEN,
): Launch | undefined {
  return localLaunch(server, expansion) ?? remoteLaunch(server, expansion);
}

/** Where an entry writes its program, and the map that holds its arguments and variables. */
export function launchNodesOf(entry: Node): { program: Node | undefined; launch: Node } {
  const command = entry.get("command") ?? entry.get("cmd");
  // Older versions of Zed nest the launch, with the program under `path`.
  return {
    program: command?.get("path") ?? command,
    launch: command?.kind === "map" ? command : entry,
  };
}

function localLaunch(
  { entry, dialect }: ServerEntry,
  expansion: Expansion,
): LocalLaunch | undefined {
  const { program, launch } = launchNodesOf(entry);
  const [command, ...args] = wordsOf(program);
  if (!command) return undefined;

  const { env = "env", envFile, forwardedEnv } = dialect.keys ?? {};
  const forwarded = stringsOf(memberAt(entry, forwardedEnv)).map((name) => [name, name] as const);
  const expanded = (node: Node | undefined): string | undefined =>
    node?.string && expansion.text(node.string);
  return {
    transport: "stdio",
    command: expansion.text(command),
    args: [...args, ...wordsOf(launch.get("args"))].map((word) => expansion.text(word)),
    env: { ...fromVariables(forwarded, expansion), ...valuesOf(launch.get(env), expansion) },
    envFile: expanded(memberAt(entry, envFile)),
    cwd: expanded(entry.get("cwd")),
  };
}

function remoteLaunch(
  { entry, dialect }: ServerEntry,
  expansion: Expansion,
): RemoteLaunch | undefined {
  const { urls = { url: "auto" }, keys = {} } = dialect;
  const [key, transport] = Object.entries(urls).find(([name]) => entry.get(name)?.string) ?? [];
  const url = memberAt(entry, key)?.string;
  if (!url || !transport) return undefined;

  const type = (entry.get("type") ?? entry.get("transport"))?.string ?? "";
  const variables = pairsOf(memberAt(entry, keys.envHeaders));
  const bearerVariable = memberAt(entry, keys.bearerVariable)?.string;
  const bearer = bearerVariable && expansion.variable(bearerVariable);
  return {
    transport: type === "sse" ? "sse" : /http/i.test(type) ? "auto" : transport,
    url: expansion.text(url),
    headers: {
      ...valuesOf(entry.get(keys.headers ?? "headers"), expansion),
      ...fromVariables(variables, expansion),
      ...(bearer && { Authorization: `Bearer ${bearer}` }),
    },
  };
}

type Pair = readonly [name: string, value: string];

function memberAt(entry: Node, key: string | undefined): Node | undefined {
  return key === undefined ? undefined : entry.get(key);
}

/** Numbers count too: YAML and TOML make one of a port. */
function wordsOf(node: Node | undefined): string[] {
  const items = node?.kind === "list" ? node.items : [node];
  return items.flatMap((item) => item?.value?.toString() ?? []);
}

function pairsOf(map: Node | undefined): Pair[] {
  return (map?.members ?? []).flatMap(({ name, value }): Pair[] =>
    value === undefined || value === null ? [] : [[name, String(value)]],
  );
}

function valuesOf(map: Node | undefined, expansion: Expansion): NamedValues {
  return Object.fromEntries(pairsOf(map).map(([name, value]) => [name, expansion.text(value)]));
}

function fromVariables(pairs: readonly Pair[], expansion: Expansion): NamedValues {
  return Object.fromEntries(
    pairs.flatMap(([name, variable]): Pair[] => {
      const value = expansion.variable(variable);
      return value === undefined ? [] : [[name, value]];
    }),
  );
}
