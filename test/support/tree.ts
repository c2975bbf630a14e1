import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";

export type Files = Record<string, string>;

export const read = (root: string, path: string) => readFileSync(join(root, path), "utf8");

export function writeFiles(root: string, files: Files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
}

/** A folder outside the checkout, removed when the current test ends. */
export function temporaryTree(files: Files = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "agent-permissions-")));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  writeFiles(root, files);
  return root;
}
