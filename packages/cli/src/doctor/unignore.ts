import { relativePath } from "@agent-permissions/core";
import type { ProjectESLint } from "./project-eslint.js";

/**
 * Patterns that bring ignored files back, each tried on the real config. They are kept narrow, since
 * what they uncover is open to the project's other rules too. `base` is what patterns start from.
 */
export async function unignorePatterns(
  paths: readonly string[],
  base: string,
  eslint: ProjectESLint,
): Promise<string[]> {
  let patterns: string[] = [];
  let isIgnored = eslint.ignoring(patterns);
  for (const path of paths) {
    if (!(await isIgnored(path))) continue;
    const steps = stepsTo(relativePath(base, path));
    for (const candidate of [...steps.map((step) => [step]), steps]) {
      const widened = [...new Set([...patterns, ...candidate])];
      const isStillIgnored = eslint.ignoring(widened);
      if (await isStillIgnored(path)) continue;
      [patterns, isIgnored] = [widened, isStillIgnored];
      break;
    }
  }
  return patterns;
}

/** A pattern for each folder on the way to a file, and one for the file. */
function stepsTo(path: string): string[] {
  const names = path.replace(/[\\*?[\]{}()!]/g, "\\$&").split("/");
  return names.map((name, index) => {
    const anchored = names.slice(0, index + 1).join("/");
    if (index < names.length - 1) return name.startsWith(".") ? `!**/${name}/` : `!${anchored}/`;
    // Every skill's file has the same name, so one pattern brings them all back.
    return name === "SKILL.md" ? `!**/${name}` : `!${anchored}`;
  });
}
