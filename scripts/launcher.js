#!/usr/bin/env node
// The installed `agent-permissions` program. Compiling the command line takes longer than most runs
// do, so V8's compiled code is kept beside it, as Python keeps `__pycache__`.
import { accessSync, constants, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Script } from "node:vm";

/* global __dirname, module, SCRIPTS */
const FAILURE = 2;
/** Other files need other code. V8 does not tell when a cache lacks some, so a few runs add theirs. */
const SHARE_OF_RUNS_SAVED = 0.1;

/** The cache only saves time, so a missing one or a folder that is read-only is no failure. */
function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

function save(script, cache) {
  const temporary = `${cache}.${process.pid}.cache`;
  attempt(() => {
    accessSync(__dirname, constants.W_OK);
    writeFileSync(temporary, script.createCachedData(), { flag: "wx" });
    renameSync(temporary, cache);
  });
  attempt(() => rmSync(temporary, { force: true }));
}

/** Runs one of the build's scripts and gives its exports. Each `use` of it has a cache of its own. */
function run({ file, hash }, use) {
  const filename = join(__dirname, file);
  // V8 would take the code of any other source of the same length, so the name holds a hash.
  const cache = join(__dirname, `${hash}-${use}-${process.versions.v8}-${process.arch}.cache`);
  const script = new Script(readFileSync(filename, "latin1"), {
    filename,
    cachedData: attempt(() => readFileSync(cache)),
  });
  if (script.cachedDataRejected !== false || Math.random() < SHARE_OF_RUNS_SAVED) {
    // By the end of a whole run it also holds the functions that were compiled on demand.
    // The latest script goes first, so that each is saved under the flags that it was loaded under.
    process.prependListener("exit", (exitCode) => exitCode === FAILURE || save(script, cache));
  }
  const own = { exports: {} };
  script.runInThisContext()(own, load, pathToFileURL(filename).href, __dirname);
  return own.exports;
}

const modules = new Map();

/** The `require` of the scripts. */
function load(name) {
  if (!modules.has(name)) {
    const isBundled = Object.hasOwn(SCRIPTS.libraries, name);
    // A long run changes V8's flags, after which V8 refuses the code that a short run has saved.
    const flags = modules.get("node:v8")?.cachedDataVersionTag() ?? "";
    modules.set(
      name,
      isBundled ? run(SCRIPTS.libraries[name], `library${flags}`) : module.require(name),
    );
  }
  return modules.get(name);
}

// Each command runs other code, and loading the code of all would slow every one.
const [command = "", ...args] = process.argv.slice(2);
const wantsHelp = !/^[a-z]+$/.test(command) || args.includes("--help") || args.includes("-h");
run(SCRIPTS.cli, wantsHelp ? "help" : command);
