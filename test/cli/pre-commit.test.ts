import { readFileSync } from "node:fs";
import { join } from "node:path";
import { agentFileGlobs, PARSERS } from "@agent-permissions/core";
import { expect, test } from "vitest";
import { CHECKOUT, packedProject } from "../support/packed.js";
import { allowing, SETTINGS } from "../support/samples.js";

const manifest = readFileSync(join(CHECKOUT, ".pre-commit-hooks.yaml"), "utf8");
const field = (name: string) =>
  PARSERS.yaml.parseDocument(manifest).root?.items[0].get(name)?.string ?? "";

test("the hook is given every kind of agent file", () => {
  const files = new RegExp(field("files").replace("(?i)", ""), "i");
  const names = agentFileGlobs().map((glob) => glob.replace(/\[(\w)\w\]/g, "$1"));
  expect(names.filter((name) => !files.test(name))).toEqual([]);
  expect(files.test("main.py")).toBe(false);
});

test("the hook's command fails on a grant, and passes on other files", async () => {
  const { run } = await packedProject({ [SETTINGS]: allowing("Bash"), "README.md": "" });
  const [command, ...args] = field("entry").split(" ");
  expect(await run(command, [...args, "README.md"])).toMatchObject({ exitCode: 0 });
  expect(await run(command, [...args, "README.md", SETTINGS])).toMatchObject({ exitCode: 1 });
});
