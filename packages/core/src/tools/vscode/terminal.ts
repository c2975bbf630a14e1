// `chat.tools.terminal.autoApprove`: a key is a literal prefix, or a regex between slashes.
import type { Node } from "@agent-permissions/document";
import { prefixCommand } from "../../grants/authorities.js";
import { keySite, settable, valueSite } from "../../grants/evidence.js";
import type { Grant } from "../../grants/grant.js";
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
    const site = keySite(entry);
    // Never `null`, which would lift a built-in deny.
    const refuse = settable(switchOf(entry), false, site);
    if (entry.name.trim() === "*") {
      yield {
        kind: "dead-grant",
        ...site,
        caveat: "VS Code reads the star as a literal prefix",
        fix: entry.remove(),
      };
    } else if (REGEX_KEY.test(entry.name)) {
      const regex = regexOf(entry);
      if (!regex) continue;
      const approves: Matcher = (line) => regex.matches(line) && !isRefused(line);
      if (!UNRELATED.commands.every(regex.matchesBarExceptions)) {
        const command = commandRegex(regex.source, approves);
        yield { kind: "command", command, deniedByDefault, ...refuse };
      } else if (UNRELATED.commands.some(approves)) {
        // Not `false`, which would override every scoped approval, the user's own included.
        const isDropped = regex.matches("") && !KEPT_REGEXES.includes(regex.source);
        const caveat = isDropped
          ? "current versions of VS Code drop a regex that matches empty text"
          : undefined;
        yield { kind: "any-tool", ...site, caveat, fix: entry.remove() };
      }
    } else {
      const authority = prefixCommand(entry.name);
      if (authority?.kind === "command" && !isRefused(`${entry.name.trim()} qz7`)) {
        yield { ...authority, deniedByDefault, ...refuse };
      }
    }
  }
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
