import { dirname } from "node:path";
import { lockfileText, parseLockfile, Project, type ServerRecord } from "@agent-permissions/core";
import { CommandError } from "../exit.js";
import { updateSharedFile } from "../files/update.js";
import type { Update } from "./take.js";

/** The lockfile grows from run to run, and a scan has to hold all of it in a 512 MB heap. */
const MAX_MEGABYTES = 64;

/** Makes this run's changes to the lockfile as it is now, which another run may have added to. */
export function saveUpdate({ before, after }: Update): Promise<void> {
  const { path } = after;
  return updateSharedFile(path, () => {
    const current = new Project().lockfileAbove(dirname(path));
    const files = new Map(current?.path === path ? current.files : []);
    for (const key of new Set([...before.files.keys(), ...after.files.keys()])) {
      const [was, is] = [before.files.get(key), after.files.get(key)];
      const records = new Map<string, ServerRecord>(files.get(key));
      for (const name of was?.keys() ?? []) if (!is?.has(name)) records.delete(name);
      for (const [name, record] of is ?? [])
        if (record !== was?.get(name)) records.set(name, record);
      files.set(key, records);
    }
    const text = lockfileText({ path, files });
    if (Buffer.byteLength(text) > MAX_MEGABYTES * 1024 * 1024) {
      throw new CommandError(
        `${path} would be larger than ${MAX_MEGABYTES} MB. Nothing was saved.`,
      );
    }
    // It throws for a lockfile that the linter would refuse.
    parseLockfile(path, text);
    return text;
  });
}
