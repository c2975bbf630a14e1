import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { ESLint } from "eslint";
import plugin from "../../dist/index.js";
import { median } from "./measure.js";

/** Lints the file at the 99th percentile of size again and again in one process, as an editor does. */
export async function relint(cwd, namePattern) {
  const files = readdirSync(cwd, { recursive: true })
    .filter((path) => namePattern.test(path))
    .map((path) => ({ filePath: join(cwd, path), size: statSync(join(cwd, path)).size }))
    .sort((a, b) => a.size - b.size);
  const { filePath, size } = files[Math.floor(files.length * 0.99)];
  const text = readFileSync(filePath, "utf8");

  const eslint = new ESLint({ cwd, overrideConfigFile: true, overrideConfig: plugin.configs.all });
  const samples = [];
  for (let round = 0; round < 100; round++) {
    const start = performance.now();
    await eslint.lintText(text + "\n".repeat(round % 2), { filePath });
    samples.push(performance.now() - start);
  }
  return { size, milliseconds: median(samples) };
}
