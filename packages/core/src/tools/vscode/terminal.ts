// `chat.tools.terminal.autoApprove`: a key is a literal prefix, or a regex between slashes.
import type { Node } from "@agent-permissions/document";
import { prefixCommand } from "../../grants/authorities.js";
import { keySite, settable, valueSite } from "../../grants/evidence.js";
import type { Evidence, Grant } from "../../grants/grant.js";
import { commandRegex } from "../../judgement/commands.js";
import { type Matcher, UNRELATED } from "../../patterns/regex.js";
import { WildcardSet } from "../../patterns/wildcard.js";
import { REGEX_KEY, regexOf } from "./regex-key.js";

const deniedByDefault = [
  ..."rm rmdir del Remove-Item ri rd erase dd kill ps top Stop-Process spps taskkill".split(" "),
  ..."curl wget Invoke-RestMethod Invoke-WebRequest irm iwr chmod chown".split(" "),
  ..."Set-ItemProperty sp Set-Acl jq xargs eval Invoke-Expression iex".split(" "),
];

/** Each is tried on every approval, so their number is capped. Leaving one out only reports more. */
const MAX_REFUSING_REGEXES = 100;

/** The catch-alls that VS Code keeps although they match the empty string. */
const KEPT_REGEXES = [".*", "^", "$"];

export function* terminalGrants(map: Node): Generator<Grant> {
  if (map.value === true) {
    yield {
      kind: "dead-grant",
      ...valueSite(map),
      caveat: "VS Code expects a map of commands",
      fix: map.remove(),
    };
  }
  const isRefused = refusals(map.members.filter((entry) => switchOf(entry).value === false));

  for (const entry of map.members.filter((member) => switchOf(member).value === true)) {
    const grant = REGEX_KEY.test(entry.name)
      ? regexGrant(entry, isRefused)
      : prefixGrant(entry, isRefused);
    if (grant) yield grant;
  }
}

function prefixGrant(entry: Node, isRefused: Matcher): Grant | undefined {
  const prefix = entry.name.trim();
  if (prefix === "*") {
    const caveat = "VS Code reads the star as a literal prefix";
    return { kind: "dead-grant", ...keySite(entry), caveat, fix: entry.remove() };
  }
  const authority = prefixCommand(prefix);
  if (authority?.kind !== "command" || isRefused(`${prefix} qz7`)) return undefined;
  return { ...authority, deniedByDefault, ...refusable(entry) };
}

function regexGrant(entry: Node, isRefused: Matcher): Grant | undefined {
  const regex = regexOf(entry);
  if (!regex) return undefined;
  const approves: Matcher = (line) => regex.matches(line) && !isRefused(line);
  if (!UNRELATED.commands.every(regex.matchesBarExceptions)) {
    const command = commandRegex(regex.source, approves);
    return { kind: "command", command, deniedByDefault, ...refusable(entry) };
  }
  if (!UNRELATED.commands.some(approves)) return undefined;
  const isDropped = regex.matches("") && !KEPT_REGEXES.includes(regex.source);
  const caveat = isDropped
    ? "current versions of VS Code drop a regex that matches empty text"
    : undefined;
  // Not `false`, which would override every scoped approval, the user's own included.
  return { kind: "any-tool", ...keySite(entry), caveat, fix: entry.remove() };
}

/** The fix writes `false`. It never writes `null`, which would lift a built-in deny. */
function refusable(entry: Node): Evidence {
  return settable(switchOf(entry), false, keySite(entry));
}

function switchOf(entry: Node): Node {
  return entry.get("approve") ?? entry;
}

/** Any `false` that matches beats every `true`. */
function refusals(entries: readonly Node[]): Matcher {
  const prefixes = new WildcardSet();
  for (const { name } of entries) if (!name.includes("*")) prefixes.add(`${name.trim()} *`);
  const regexes = entries
    .filter(({ name }) => REGEX_KEY.test(name))
    .slice(0, MAX_REFUSING_REGEXES)
    .flatMap((entry) => regexOf(entry)?.matches ?? []);
  return (line) => prefixes.matches(line) || regexes.some((matches) => matches(line));
}
