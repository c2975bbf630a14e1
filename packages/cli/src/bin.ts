#!/usr/bin/env node
import { main } from "./main.js";

const cwd = process.cwd();
// The JSON parser loads its helpers from the working folder's node_modules, which would run code of
// the scanned repository. So nothing may rely on the working folder: `cwd` is passed along instead.
process.chdir(import.meta.dirname);

// A reader such as `head` may leave early. The exit code still tells what was found.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") throw error;
  });
}

process.exitCode = await main(process.argv.slice(2), cwd);
