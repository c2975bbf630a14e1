// Where a server's code comes from: a package, an image, a URL or a local program.
import { posix } from "node:path";
import { matchesWildcard } from "../patterns/wildcard.js";
import { parseCommandLine } from "../shell/command-line.js";
import {
  CONTAINER_ENGINES,
  INTERPRETERS,
  programName,
  RUNNERS,
  SHELLS,
} from "../shell/programs.js";
import {
  afterOptions,
  commandStarts,
  inlineScriptAt,
  innermostCommand,
  wrappedCommandAt,
  wrappersNamed,
} from "../shell/wrappers.js";
import type { Launch } from "./launch.js";

export interface Origin {
  /** As it is written, with any version or tag. */
  readonly text: string;
  /** The same without them. */
  readonly name: string;
}

const PACKAGE_RUNNERS = wrappersNamed([...RUNNERS, "go run"]);
const CONTAINER_RUNNERS = wrappersNamed(
  CONTAINER_ENGINES.flatMap((engine) => [`${engine} run`, `${engine} container run`]),
);

/** Packages that only pass the messages on to the URL which they are given. */
const BRIDGES = ["mcp-remote", "mcp-proxy"];

/** Where these are given, the runner's operand is only the name of a program. */
const PACKAGE_OPTION = /^--(?:package|from|spec)$/;
/** More code, or another place from which a package of the same name is fetched. */
const EXTRA_OPTION = /^--(?:with|registry|index|(?:extra-)?index-url|default-index|find-links)$/;
const REGISTRY_VARIABLE =
  /^(?:npm_config_(?:.*:)?registry|(?:uv|pip)_(?:extra_|default_)?index(?:_url)?)$/i;

/** Anything else after a name, as in `a@npm:b` or `a @ git+https://…`, fetches other code. */
const PACKAGE = /^((?:@[\w.-]+\/)?[\w./-]+)(?:\[[\w, -]*\])?(?:(?:@|[=~<>!]=?)[\w.*^~<>=|, +-]*)?$/;
const IMAGE = /^(?:docker\.io\/)?(.+?)(?::[\w.-]+)?(?:@sha256:\w+)?$/;
const URL_PARTS = /^([a-z+]+:\/\/[^/]*)(.*)$/is;

/** All that a launch brings in. An entry that only adjusts a server has none. */
export function originsOf(launch: Launch | undefined): Origin[] {
  if (!launch) return [];
  if (launch.transport !== "stdio") return [plain(launch.url)];
  const { command, args, env } = launch;
  const registries = Object.entries(env).filter(([name]) => REGISTRY_VARIABLE.test(name));
  // Some clients take a whole command line as the program.
  const isLine = /^[^\s/\\]+\s/.test(command);
  const own = isLine
    ? lineOrigins([command, ...args].join(" "))
    : commandOrigins([command, ...args]);
  return [...own, ...registries.map(([, url]) => plain(url))];
}

function lineOrigins(line: string): Origin[] {
  return parseCommandLine(line).commands.flatMap(({ words }) =>
    /^(?:cd|export)$/.test(words[0]?.value ?? "")
      ? []
      : commandOrigins(words.map(({ value }) => value)),
  );
}

function commandOrigins(all: readonly string[]): Origin[] {
  const words = innermostCommand(all);
  const [path] = words;
  if (path === undefined) return [];
  const program = programName(path);
  const script = inlineScriptAt(words);
  if (script !== undefined && SHELLS.includes(program))
    return lineOrigins(program === "cmd" ? words.slice(script).join(" ") : (words[script] ?? ""));

  const image = words[wrappedCommandAt(words, CONTAINER_RUNNERS) ?? -1];
  if (image !== undefined) return [{ text: image, name: IMAGE.exec(image)?.[1] ?? image }];
  const [, operand] = commandStarts(words, PACKAGE_RUNNERS);
  if (operand !== undefined) return packageOrigins(program, words, operand);
  const file = INTERPRETERS.includes(program) ? words[afterOptions(program, words, 1)] : undefined;
  return [plain(file ?? path)];
}

function packageOrigins(runner: string, words: readonly string[], operand: number): Origin[] {
  const options = words.slice(1, operand).flatMap((word) => word.split(/(?<=^--[\w-]+)=/));
  const valuesOf = (isWanted: (option: string) => boolean): string[] =>
    options.filter((_, index) => isWanted(options[index - 1] ?? ""));
  // To Python's runners, `-p` is the version of Python.
  const named = valuesOf(
    (name) => PACKAGE_OPTION.test(name) || (name === "-p" && !runner.startsWith("uv")),
  );
  const rest = words.slice(operand);
  const main = named.length > 0 ? named.map(packageOrigin) : runOrigins(rest);
  const url = rest.find((word) => URL_PARTS.test(word));
  const isBridge = url !== undefined && main.every(({ name }) => BRIDGES.includes(name));
  return [
    ...(isBridge ? [plain(url)] : main),
    ...valuesOf((name) => EXTRA_OPTION.test(name)).map(packageOrigin),
  ];
}

/** A runner may be given an interpreter, as in `uv run python server.py`. */
function runOrigins(words: readonly string[]): Origin[] {
  const [first = ""] = words;
  return INTERPRETERS.includes(first) ? commandOrigins(words) : [packageOrigin(first)];
}

function packageOrigin(text: string): Origin {
  const name = PACKAGE.exec(text.replace(/^(?:npm|jsr):/, ""))?.[1];
  // The name in front of an alias says nothing of the code, so no pattern may see it.
  return name === undefined
    ? plain(text.replace(/^@?[\w./-]+ ?@ ?(?=\S*[:/])/, ""))
    : { text, name };
}

function plain(text: string): Origin {
  return { text, name: text };
}

/** `*` is any text, except that one in a URL's host stays within the host. */
export function matchesOrigin(pattern: string, { text, name }: Origin): boolean {
  if (!URL_PARTS.test(text)) {
    const leavesFolder = /(?<=[^./\\][/\\])\.\.(?:[/\\]|$)/.test(text);
    const spellings = leavesFolder ? [normalised(text)] : [text, name].map(normalised);
    return spellings.some((spelling) => matchesWildcard(normalised(pattern), spelling));
  }
  const [, host, path = ""] = URL_PARTS.exec(pattern) ?? [];
  if (host === undefined || !URL.canParse(text)) return pattern === "*" || pattern === text;
  const url = new URL(text);
  const anyPath = path === "" && host.endsWith("*") ? "*" : path;
  return (
    matchesWildcard(host.toLowerCase(), `${url.protocol}//${url.host}`) &&
    [url.pathname, url.pathname.replace(/\/$/, "")].some((each) =>
      matchesWildcard(anyPath.replace(/\/$/, ""), each),
    )
  );
}

function normalised(path: string): string {
  return posix.normalize(path.replaceAll("\\", "/"));
}
