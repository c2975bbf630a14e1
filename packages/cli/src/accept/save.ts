import { dirname } from "node:path";
import {
  type AcceptedEntry,
  AcceptedList,
  MAX_STORED_BYTES,
  Project,
  writeAccepted,
} from "@agent-permissions/core";
import { CommandError } from "../exit.js";
import { updateSharedFile } from "../files/update.js";

/** Changes the entries that an accepted file has now, which another run may have added to. */
export function saveEntries(
  path: string,
  change: (entries: readonly AcceptedEntry[]) => AcceptedEntry[],
): Promise<void> {
  return updateSharedFile(path, () => {
    const current = AcceptedList.nearest(new Project(), dirname(path));
    // If there are two entries for one finding, the list keeps the later one.
    const { entries } = new AcceptedList(
      path,
      change(current?.path === path ? current.entries : []),
    );
    const text = writeAccepted(entries);
    if (Buffer.byteLength(text) <= MAX_STORED_BYTES) return text;
    throw new CommandError(`${path} would be too large to read again. Accept fewer findings.`);
  });
}
