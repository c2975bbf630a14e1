// Copies the docs into the plugin's workspace package, since each rule links to its own page.
import { cpSync, rmSync } from "node:fs";
import { fileURLToPath } from "node:url";

const copy = fileURLToPath(new URL("../packages/eslint-plugin/docs", import.meta.url));

rmSync(copy, { recursive: true, force: true });
cpSync(fileURLToPath(new URL("../docs", import.meta.url)), copy, { recursive: true });
