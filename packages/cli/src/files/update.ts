import { lazy } from "@agent-permissions/document";
import { CommandError } from "../exit.js";
import { replaceFile } from "./write.js";

/** A lock that is older was left by a run that was killed. */
const STALE_MS = 20_000;
/** The retries together last longer than it takes for a lock to become stale. */
const RETRIES = { retries: 150, minTimeout: 20, maxTimeout: 250, randomize: true };

/** Loaded last, since it takes over the process's signals, which `snapshot` needs while servers run. */
const locking = lazy(async () => {
  // It ends the process on this signal unless there is another listener. With one, a write past the
  // limit on a file's size fails like any other.
  process.on("SIGXFSZ", () => undefined);
  return (await import("proper-lockfile")).default;
});

/**
 * Replaces a file that other runs may be changing too. `textNow` must read the file afresh: no other
 * run writes it between that call and this write.
 */
export async function updateSharedFile(path: string, textNow: () => string): Promise<void> {
  const { lock } = await locking();
  const release = await lock(path, { realpath: false, stale: STALE_MS, retries: RETRIES }).catch(
    (error: unknown) => {
      if ((error as NodeJS.ErrnoException).code !== "ELOCKED") throw error;
      throw new CommandError(`Another run is writing ${path}. Nothing was saved there: try again.`);
    },
  );
  try {
    replaceFile(path, textNow());
  } finally {
    await release();
  }
}
