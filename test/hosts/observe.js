// Run in a project: prints what the preset and the host config each do alone, and what they do together.
// One process does it all, since some hosts take seconds to load.
import { createRequire } from "node:module";
import { relative, resolve, sep } from "node:path";
import { readFileSync } from "node:fs";

const { ESLint } = createRequire(resolve("package.json"))("eslint");

const lint = (overrideConfigFile, fix) => new ESLint({ overrideConfigFile, fix }).lintFiles(".");

function byPath(results, pick) {
  return Object.fromEntries(
    results.map((result) => [relative(".", result.filePath).split(sep).join("/"), pick(result)]),
  );
}

const messages = async (config) => byPath(await lint(config, false), (result) => result.messages);
const text = (result) => result.output ?? readFileSync(result.filePath, "utf8");

const observed = {
  preset: await messages("preset.config.js"),
  host: await messages("host.config.js"),
  together: await messages("eslint.config.js"),
  fixedTogether: byPath(await lint("eslint.config.js", true), text),
};

const narrowed = await lint("preset.config.js", true);
await ESLint.outputFixes(narrowed);
observed.fixedInTurn = byPath([...narrowed, ...(await lint("host.config.js", true))], text);

console.log(JSON.stringify(observed));
