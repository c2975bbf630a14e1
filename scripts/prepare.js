// The `prepare` script. For a global install from Git, which is how pre-commit installs a hook, npm
// runs it without having installed the dev dependencies.
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";

if (!existsSync("node_modules/esbuild")) {
  execSync("npm install --global=false --prefix . --include=dev --ignore-scripts --no-save", {
    stdio: ["ignore", process.stderr, process.stderr],
  });
}
await import("./build.js");
