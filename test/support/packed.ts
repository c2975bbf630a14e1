// The product as a user gets it: packed as the README says, and installed by npm outside the checkout.
import { cpSync, mkdtempSync, readFileSync, symlinkSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { exec } from "tinyexec";
import { inject } from "vitest";
import { checkingFixes } from "./compare.js";
import { folderOnce } from "./once.js";
import { type Files, writeFiles } from "./tree.js";

export const CHECKOUT = resolve(fileURLToPath(import.meta.url), "../../..");
export const MANIFEST = JSON.parse(readFileSync(join(CHECKOUT, "package.json"), "utf8"));

/** The version of each supported ESLint that the workspace pins. */
export const ESLINT_VERSIONS = {
  9: MANIFEST.devDependencies["eslint-v9"].replace("npm:eslint@", ""),
  10: MANIFEST.devDependencies.eslint,
};

export type ESLintMajor = keyof typeof ESLINT_VERSIONS;

/** Runs a program, looking in `node_modules/.bin` first. A failure is a result, not an error. */
export async function run(cwd: string, command: string, args: string[], env = {}) {
  const { stdout, stderr, exitCode } = await checkingFixes(cwd, args, async () =>
    exec(command, args, { nodeOptions: { cwd, env, stdio: ["ignore", "pipe", "pipe"] } }),
  );
  return { stdout, stderr, exitCode };
}

/** Runs a program that has to succeed, and gives its output. */
export async function succeed(cwd: string, command: string, args: string[]) {
  const { stdout, stderr, exitCode } = await run(cwd, command, args);
  if (exitCode !== 0) throw new Error(`${command} ${args.join(" ")}\n${stdout}${stderr}`);
  return stdout;
}

/** Packing rebuilds `dist`, which other tests may be reading, so it is done in a copy. */
export function copyCheckout(copy: string) {
  const installed = join(CHECKOUT, "node_modules");
  const isGenerated = (path: string) =>
    /^(?:\.git|coverage|dist|.*\.tsbuildinfo)$/.test(basename(path));
  cpSync(CHECKOUT, copy, {
    recursive: true,
    // The links between workspace packages then stay inside the copy.
    verbatimSymlinks: true,
    filter: (path) => path !== installed && !isGenerated(path),
  });
  symlinkSync(installed, join(copy, "node_modules"), "junction");
}

/** The path of the root package's tarball. */
export async function tarball() {
  const folder = await folderOnce("tarball", (copy) => {
    copyCheckout(copy);
    return succeed(copy, "npx", ["--yes", "--prefer-offline", MANIFEST.packageManager, "pack"]);
  });
  return join(folder, `${MANIFEST.name}-${MANIFEST.version}.tgz`);
}

/** A folder in which `npm install` has run with these arguments. One name is installed once. */
export function installation(name: string, args: string[]) {
  return folderOnce(name, (folder) => {
    writeFiles(folder, { "package.json": "{}\n" });
    return succeed(folder, "npm", ["install", "--prefer-offline", "--no-audit", ...args]);
  });
}

/** A new project that has the packages of an installation. It is removed when the run ends. */
export function projectOn(installed: string, files: Files = {}) {
  const root = mkdtempSync(join(inject("scratch"), "project-"));
  symlinkSync(join(installed, "node_modules"), join(root, "node_modules"), "junction");
  writeFiles(root, { "package.json": '{ "type": "module" }\n', ...files });
  return {
    root,
    /** As in `run("agent-permissions", ["scan"])` or `run("eslint", ["."])`. */
    run: (command: string, args: string[] = [], env = {}) => run(root, command, args, env),
    read: (path: string) => readFileSync(join(root, path), "utf8"),
  };
}

export type Project = ReturnType<typeof projectOn>;

/** A new project with these files, in which the tarball and ESLint are installed. */
export async function packedProject(files: Files = {}, eslint: ESLintMajor = 10) {
  const packages = [await tarball(), `eslint@${ESLINT_VERSIONS[eslint]}`];
  return projectOn(await installation(`eslint-${eslint}`, packages), files);
}

/** What the compiler has against one file of a project, and the types that it imports. */
export function typeCheck(project: Project, path: string) {
  const tsc = join(CHECKOUT, "node_modules/typescript/bin/tsc");
  return project.run(process.execPath, [tsc, "--noEmit", "--strict", "--module", "nodenext", path]);
}
