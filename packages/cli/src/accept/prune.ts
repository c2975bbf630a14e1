import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import {
  type AcceptedEntry,
  AcceptedList,
  type AgentFile,
  digestOf,
  hasExpired,
  type Project,
} from "@agent-permissions/core";
import { unlessBroken } from "@agent-permissions/document";
import { checkFile, RULES } from "@agent-permissions/eslint-plugin/engine";
import type { Configs } from "../config.js";

export function pathOf(list: AcceptedList, { file }: AcceptedEntry): string {
  return resolve(dirname(list.path), file);
}

/** Tells whether an entry of `list` has expired, or no longer has a finding to accept. */
export function deadIn(
  list: AcceptedList,
  project: Project,
  configs: Configs,
): (entry: AcceptedEntry) => boolean {
  const digests = new Map<string, ReadonlySet<string> | undefined>();
  return (entry) => {
    const path = pathOf(list, entry);
    if (hasExpired(entry) || !existsSync(path)) return true;
    if (AcceptedList.nearest(project, dirname(path))?.path !== list.path) return true;

    const key = `${entry.rule} ${path}`;
    if (!digests.has(key))
      digests.set(key, possibleDigests(project.file(path), entry.rule, configs));
    return digests.get(key)?.has(entry.digest) === false;
  };
}

/**
 * The digests of everything that a rule could report in a file, under any options. It is undefined
 * if the file cannot be checked.
 */
function possibleDigests(
  file: AgentFile | undefined,
  name: string,
  configs: Configs,
): Set<string> | undefined {
  if (!file) return undefined;
  const definition = RULES.find((rule) => rule.name === name);
  if (!definition) return new Set();
  const { options } = definition;
  const { rules: configured, settings } = configs.forFile(file.path);
  // The rule's options may be in an ESLint config, so there is no telling what it reports.
  if (definition.needsOptions && !configured.get(name)?.options) return undefined;
  const rules = [undefined, options?.strict, configured.get(name)?.options].map((chosen) => ({
    definition,
    id: name,
    options: chosen,
  }));
  return unlessBroken(() => {
    const problems = checkFile(file, rules, { settings, ignoresAccepted: true });
    // An ESLint config may add to the rule's list, so the rule could report any grant.
    const listed = options && "additional" in options.schema ? file.declarations : [];
    return new Set([...problems, ...listed].map(({ content }) => digestOf(content)));
  });
}
