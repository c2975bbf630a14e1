// `commandAllowlist`, `commandDenylist` and `commandBlocklist`.
import { entriesOf, lazy, type Node, stringsOf } from "@agent-permissions/document";
import type { Request } from "../../policy/call.js";
import type { WrittenStatement } from "../../policy/declaration.js";
import type { Scope } from "../../policy/scope.js";
import { builtIn, type Statement } from "../../policy/statement.js";
import { plainWords } from "../../shell/words.js";
import { type Grammar, listStatements, type Meaning } from "../reading.js";
import { hasSubcommands, isBareWrapper, nameOf, namesIn } from "./commands.js";
import { RANK } from "./ranks.js";
import { removesOnlyTemporary, restrictionMatcher } from "./restrictions.js";

const DEFAULT_ALLOWLIST = [
  ...["ls", "pwd", "dir"],
  ...["status", "diff", "log", "show", "blame", "ls-files"].map((name) => `git ${name}`),
];

const DEFAULT_DENYLIST = [
  ...["/", "/*", ".", "~", "~/*", "$HOME"].map((path) => `rm -rf ${path}`),
  ...["/", "/*", "~", "~/*"].map((path) => `rm -r ${path}`),
  ...["mkfs", "mkfs.ext4", "mkfs.ext3", "mkfs.vfat", "mkfs.ntfs", "Format-Volume", "format.com"],
  ...["shutdown", "reboot", "halt", "poweroff", "init 0", "init 6"],
  ...["dd if=/dev/zero of=/dev", "dd of=/dev", ":(){ :|: & };:", ":() { :|:& };:"],
  ...["chmod -R 777 /", "chmod -R 000 /", "chown -R", "powershell Remove-Item -Recurse -Force"],
];

const namesDeniedByDefault = lazy(() => new Set(DEFAULT_DENYLIST.flatMap(namesIn)));

function startingWith(prefix: string): Scope {
  return { kind: "shell", commands: { prefix } };
}

function isNamed(name: string): (request: Request) => boolean {
  return (request) =>
    request.kind === "shell" && request.command !== undefined && nameOf(request.command) === name;
}

function allowedName(name: string, entry: string): Meaning {
  if (name.includes("*")) {
    const scope: Scope = { kind: "shell", commands: { wildcard: name.replace(/:\*$/, " *") } };
    return { scope, standing: "ignored", caveat: "Droid has no wildcards in this list" };
  }
  // A bare `npm` is the name of `npm "exec"`, and not of `npm exec`.
  const meaning = {
    scope: startingWith(name),
    matches: isNamed(name),
    isPartial: hasSubcommands(name),
  };
  if (namesDeniedByDefault().has(name)) {
    const caveat = "Droid 0.215.0 drops it, since its built-in denylist names that program";
    return { ...meaning, standing: "outdated", caveat };
  }
  if (isBareWrapper(name)) {
    const caveat =
      "Droid 0.215.0 checks the command that this program runs, so that command needs an entry of its own";
    return { ...meaning, standing: "outdated", caveat };
  }
  const isCutShort = name !== entry.replace(/ \*$/, "").trim();
  return { ...meaning, ...(isCutShort && { caveat: `Droid reads it as \`${name}\`` }) };
}

export const restrictionEntry: Grammar = (entry, effect) => {
  const prefix = plainWords(entry).join(" ");
  if (prefix === "") return [];
  const takes = restrictionMatcher(prefix);
  const matches = (request: Request): boolean =>
    takes(request) && (effect === "deny" || !removesOnlyTemporary(request));
  return [{ scope: startingWith(prefix), matches }];
};

export const LIST_KEYS = ["commandAllowlist", "commandDenylist", "commandBlocklist"];

/** A restriction takes its whole name off the allowlist: `git push --force` takes `git push`. */
export function restrictedNames(lists: readonly Node[]): Set<string> {
  const restrictions = lists.filter(({ name }) => name !== "commandAllowlist");
  return new Set(restrictions.flatMap(stringsOf).flatMap(namesIn));
}

export function listedCommands(list: Node, restricted: ReadonlySet<string>): WrittenStatement[] {
  const entries = entriesOf(list);
  if (list.name === "commandBlocklist")
    return listStatements(entries, "deny", RANK.blocklist, restrictionEntry);
  if (list.name === "commandDenylist")
    return listStatements(entries, "ask", RANK.denylist, restrictionEntry);
  return listStatements(entries, "allow", RANK.allowlist, (entry) =>
    namesIn(entry).flatMap((name) => (restricted.has(name) ? [] : allowedName(name, entry))),
  );
}

/** Droid joins its own lists with those of the settings. */
export function builtInLists(restricted: ReadonlySet<string>): Statement[] {
  const has = (entry: string, list: string): string =>
    `Droid has \`${entry}\` on its built-in ${list}.`;
  return [
    ...DEFAULT_ALLOWLIST.filter((name) => !restricted.has(name)).map((name) =>
      builtIn("allow", RANK.allowlist, startingWith(name), has(name, "allowlist"), isNamed(name)),
    ),
    ...DEFAULT_DENYLIST.flatMap((entry) =>
      restrictionEntry(entry, "ask").map(({ scope, matches }) =>
        builtIn("ask", RANK.denylist, scope, has(entry, "denylist"), matches),
      ),
    ),
  ];
}
