// Vitest's global setup: one folder outside the checkout, shared by every test file of a run.
import { mkdtempSync, realpathSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { TestProject } from "vitest/node";

declare module "vitest" {
  interface ProvidedContext {
    scratch: string;
  }
}

export default function setup(project: TestProject) {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), "agent-permissions-run-")));
  project.provide("scratch", scratch);
  return () => rm(scratch, { recursive: true, force: true });
}
