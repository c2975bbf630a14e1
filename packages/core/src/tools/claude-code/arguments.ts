import { type Entry, joinGroups, rewrite, separatedEntries } from "@agent-permissions/document";
import { splitTools } from "@agent-permissions/parser-skill";
import type { Grant } from "../../grants/grant.js";
import { allowListGrants } from "../../grants/rule-lists.js";
import { optionUses } from "../../shell/options.js";
import { claudeRule } from "./grammar.js";

export const ALLOW_OPTIONS = ["--allowedTools", "--allowed-tools"];
export const DENY_OPTIONS = ["--disallowedTools", "--disallowed-tools"];

/** The rules that follow one of the options. An emptied list stays as `""`, which still is a list. */
export function toolsAfter(args: readonly Entry[], options: readonly string[]): Entry[] {
  return joinGroups(
    [...optionUses(args, options, { variadic: true })].map(({ words, value }) => ({
      entries: separatedEntries(value, splitTools(value.value), words[0].path),
      whenEmptied: () => rewrite({ text: value }, ""),
    })),
  );
}

export function claudeArgumentGrants(args: readonly Entry[]): Iterable<Grant> {
  const denied = toolsAfter(args, DENY_OPTIONS).map(({ value }) => value);
  return allowListGrants(toolsAfter(args, ALLOW_OPTIONS), denied, claudeRule);
}
