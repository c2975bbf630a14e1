// Runs the built plugin under real ESLint on a copy of fixtures/example: the findings, then the fixes.
import { spawnSync } from "node:child_process";
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { styleText } from "node:util";
import { structuredPatch } from "diff";

const CHECKOUT = fileURLToPath(new URL("..", import.meta.url));
const EXAMPLE = join(CHECKOUT, "fixtures/example");
const ESLINT = join(CHECKOUT, "node_modules/eslint/bin/eslint.js");
const COLOURS = { "-": "red", "+": "green" };

const paint = (style, text) => (process.stdout.isTTY ? styleText(style, text) : text);

function runESLint(cwd, args, expectedStatus) {
  console.log(paint("bold", `\n$ eslint ${args.join(" ")}`));
  const { status } = spawnSync(process.execPath, [ESLINT, ...args], { cwd, stdio: "inherit" });
  if (status !== expectedStatus) throw new Error(`ESLint exited with ${status}.`);
}

function printDiff(project, path) {
  const [before, after] = [EXAMPLE, project].map((root) => readFileSync(join(root, path), "utf8"));
  const { hunks } = structuredPatch(path, path, before, after, "", "", { context: 1 });
  if (hunks.length > 0) console.log(paint("underline", `\n${path}`));
  for (const line of hunks.flatMap(({ lines }) => lines))
    console.log(paint(COLOURS[line[0]] ?? "dim", line));
}

const project = mkdtempSync(join(tmpdir(), "example-"));
try {
  cpSync(EXAMPLE, project, { recursive: true });
  mkdirSync(join(project, "node_modules"));
  symlinkSync(CHECKOUT, join(project, "node_modules/eslint-plugin-agent-permissions"), "junction");
  console.log("Linting a temporary copy of fixtures/example.");

  runESLint(project, ["."], 1);
  runESLint(project, [".", "--fix"], 0);
  for (const path of readdirSync(EXAMPLE, { recursive: true }).sort())
    if (statSync(join(EXAMPLE, path)).isFile()) printDiff(project, path);
  runESLint(project, [".", "--max-warnings", "0"], 0);
  console.log("No findings are left.");
} finally {
  rmSync(project, { recursive: true, force: true });
}
