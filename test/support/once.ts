import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { inject } from "vitest";

/**
 * A folder that is filled once in a test run. Test files run in separate processes, so the first to
 * create the folder fills it, and the others wait for the outcome.
 */
export async function folderOnce(name: string, fill: (folder: string) => Promise<unknown>) {
  const folder = join(inject("scratch"), name);
  const outcome = `${folder}.outcome`;
  if (claim(folder)) {
    const failure = await fill(folder).then(() => "", String);
    writeFileSync(`${outcome}.tmp`, failure);
    renameSync(`${outcome}.tmp`, outcome);
  }
  while (!existsSync(outcome)) await setTimeout(50);
  const failure = readFileSync(outcome, "utf8");
  if (failure) throw new Error(`Could not prepare ${name}. ${failure}`);
  return folder;
}

function claim(folder: string) {
  try {
    mkdirSync(folder);
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EEXIST") return false;
    throw error;
  }
}
