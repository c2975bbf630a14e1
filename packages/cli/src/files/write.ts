import { chmodSync, lstatSync, renameSync, rmSync, writeFileSync } from "node:fs";

/** Leaves the old text or the new, never a part. A link at `path` is replaced, not followed. */
export function writeAtomically(path: string, text: string): void {
  const old = lstatSync(path, { throwIfNoEntry: false });
  const mode = old?.isFile() ? old.mode : undefined;
  const temporary = `${path}.${process.pid}.tmp`;
  try {
    writeFileSync(temporary, text, { flag: "wx", mode });
    // The umask may have taken bits away.
    if (mode !== undefined) chmodSync(temporary, mode);
    renameSync(temporary, path);
  } finally {
    rmSync(temporary, { force: true });
  }
}
