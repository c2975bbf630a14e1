import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import type { ESLint } from "eslint";
import type { Project } from "./packed.js";
import type { Files } from "./tree.js";

const FOLDER = fileURLToPath(new URL("../../fixtures/example", import.meta.url));

/** The project that `npm start` lints, with its ESLint config. */
export const EXAMPLE: Files = Object.fromEntries(
  readdirSync(FOLDER, { recursive: true, encoding: "utf8" })
    .filter((path) => statSync(join(FOLDER, path)).isFile())
    .map((path) => [path.split(sep).join("/"), readFileSync(join(FOLDER, path), "utf8")]),
);

/** The rule that each of the example's agent files breaks. */
export const HEADLINE_RULES = {
  ".claude/settings.json": "no-bypass-permissions",
  ".claude/skills/release-notes/SKILL.md": "no-unscoped-bash",
  ".codex/config.toml": "no-danger-full-access",
  ".github/workflows/triage.yml": "no-wildcard-non-write-users",
  ".roo/mcp.json": "no-catch-all-auto-approve",
};

/** Runs `eslint .`, and gives the names of the rules that reported in each file. */
export async function rulesByFile({ root, run }: Project, ...args: string[]) {
  const { stdout, stderr } = await run("eslint", [".", "--format", "json", ...args]);
  if (!stdout) throw new Error(stderr);
  const results: ESLint.LintResult[] = JSON.parse(stdout);
  return Object.fromEntries(
    results
      .filter(({ messages }) => messages.length > 0)
      .map(({ filePath, messages }) => [
        relative(root, filePath).split(sep).join("/"),
        messages
          .map(({ ruleId, message }) => ruleId?.replace("agent-permissions/", "") ?? message)
          .join(),
      ]),
  );
}
