import { describe, expect, test } from "vitest";
import { EXAMPLE, HEADLINE_RULES, rulesByFile } from "../support/example.js";
import { CHECKOUT, MANIFEST, packedProject, run, typeCheck } from "../support/packed.js";
import { SETTINGS } from "../support/samples.js";
import { writeFiles } from "../support/tree.js";

describe.for([9, 10] as const)("the installed tarball on ESLint %i", (eslint) => {
  const example = (files = {}) => packedProject({ ...EXAMPLE, ...files }, eslint);

  test("reports the headline rules, and --fix clears them", async () => {
    const project = await example();
    expect(await rulesByFile(project)).toEqual(HEADLINE_RULES);
    expect(await project.run("eslint", [".", "--fix"])).toMatchObject({ exitCode: 0, stdout: "" });
    expect(project.read(SETTINGS)).toBe(EXAMPLE[SETTINGS].replace("bypassPermissions", "default"));
    expect(await rulesByFile(project)).toEqual({});
  });

  test("require() gives the plugin that the presets hold", async () => {
    const project = await example({
      "package.json": '{ "type": "commonjs" }',
      "eslint.config.js": `const plugin = require("eslint-plugin-agent-permissions");
        module.exports = [{ plugins: { "agent-permissions": plugin } }, ...plugin.configs.recommended];`,
    });
    expect(await rulesByFile(project)).toEqual(HEADLINE_RULES);
  });

  test("works under another plugin name", async () => {
    const project = await example({
      "eslint.config.js": `import agents from "eslint-plugin-agent-permissions";
        export default [
          ...agents.configs.base,
          { plugins: { agents }, rules: { "agents/no-danger-full-access": "error" } },
        ];`,
      "allowed/.codex/config.toml": `# eslint-disable agents/no-danger-full-access\n${EXAMPLE[".codex/config.toml"]}`,
    });
    expect(await rulesByFile(project)).toEqual({
      ".codex/config.toml": "agents/no-danger-full-access",
    });
  });

  test("--cache keeps findings until the file changes", async () => {
    const project = await example();
    await rulesByFile(project, "--cache");
    expect(project.read(".eslintcache")).toContain("no-bypass-permissions");
    writeFiles(project.root, { [SETTINGS]: "{}" });
    expect(await rulesByFile(project, "--cache")).toEqual({
      ...HEADLINE_RULES,
      [SETTINGS]: undefined,
    });
  });

  test("--concurrency gives the same findings", async () => {
    expect(await rulesByFile(await example(), "--concurrency", "2")).toEqual(HEADLINE_RULES);
  });

  test("--print-config names the parser, the processor and the rules", async () => {
    const { stdout } = await (await example()).run("eslint", ["--print-config", SETTINGS]);
    expect(JSON.parse(stdout)).toMatchObject({
      languageOptions: { parser: expect.stringContaining("agent-permissions/json@") },
      processor: expect.stringContaining("agent-permissions/guest@"),
      rules: { "agent-permissions/no-bypass-permissions": [2] },
    });
  });

  test("its presets type-check under defineConfig", async () => {
    const project = await packedProject(
      {
        "eslint.config.ts": `import { defineConfig } from "eslint/config";
          import plugin, { configs, type PresetName } from "eslint-plugin-agent-permissions";

          const name: PresetName = "strict";
          // @ts-expect-error There is no such preset.
          configs.lenient;
          export default defineConfig(
            { plugins: { agents: plugin }, extends: [configs[name]] },
            plugin.configs.skills,
            ...plugin.configs.recommended,
          );`,
      },
      eslint,
    );
    expect(await typeCheck(project, "eslint.config.ts")).toMatchObject({ stdout: "", exitCode: 0 });
  });
});

test("the tarball has no script that npm warns about at install", async () => {
  const project = await packedProject();
  const { scripts } = JSON.parse(project.read(`node_modules/${MANIFEST.name}/package.json`));
  expect(
    Object.keys(scripts).filter((name) => /^(?:prepare|(?:pre|post)?install)$/.test(name)),
  ).toEqual([]);
  // An install from Git, such as pre-commit's, is built by this script.
  expect(MANIFEST.scripts).toHaveProperty("prepare");
});

test("npm start shows the headline findings and their fixes", async () => {
  const { stdout, exitCode } = await run(CHECKOUT, process.execPath, ["scripts/demo.js"]);
  for (const rule of Object.values(HEADLINE_RULES)) expect(stdout).toContain(rule);
  expect(stdout).toContain(
    "-allowed-tools: Read, Bash, Grep\n+allowed-tools: Read, Bash(git log *), Grep\n",
  );
  expect(exitCode).toBe(0);
});
