// Each limit that docs/eslint.md lists, and the remedy that it gives. The configs come from that page.
import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { EXAMPLE, HEADLINE_RULES, rulesByFile } from "../support/example.js";
import { CHECKOUT, packedProject } from "../support/packed.js";
import { SETTINGS } from "../support/samples.js";
import { temporaryTree } from "../support/tree.js";
import { clashes, observe } from "./clashes.js";
import { hostProject, HOSTS } from "./hosts.js";

const PAGE = readFileSync(join(CHECKOUT, "docs/eslint.md"), "utf8");
const SEPARATE = "eslint.agents.config.mjs";
const SKILL = ".claude/skills/release-notes/SKILL.md";

/** The first JavaScript block under a heading. */
function configUnder(heading: string) {
  const [, section] = PAGE.split(`# ${heading}\n`);
  return section.split("```js\n")[1].split("```")[0];
}

describe.for([9, 10] as const)("on ESLint %i", { timeout: 600_000 }, (eslint) => {
  const example = (files = {}) => packedProject({ ...EXAMPLE, ...files }, eslint);

  test.for(HOSTS.filter((host) => /markdown-processor|14-antfu/.test(host)))(
    "a separate config finds and fixes everything beside %s",
    async (host) => {
      const project = await hostProject(host, eslint, {
        [SEPARATE]: configUnder("A separate config"),
        "src/view.js": "// eslint-disable-next-line react/jsx-key\nexport default <p />;\n",
      });
      const found = await rulesByFile(project, "-c", SEPARATE);
      expect(found).toMatchObject(HEADLINE_RULES);
      expect(found).not.toHaveProperty(["src/view.js"]);
      const left = await rulesByFile(project, "-c", SEPARATE, "--fix");
      expect(Object.keys(HEADLINE_RULES).filter((path) => path in left)).toEqual([]);
    },
  );

  test("merged processors keep the code blocks of a skill linted", async () => {
    const project = await hostProject("12-markdown-processor", eslint, {
      "eslint.config.js": configUnder("Code blocks in agent Markdown"),
    });
    const observed = await observe(project);
    expect(observed.together[`untidy/${SKILL}`]).toMatchObject([
      { ruleId: "no-debugger" },
      { ruleId: "agent-permissions/no-unscoped-bash" },
    ]);
    expect(clashes(observed)).toEqual({});
    expect(await project.run("agent-permissions", ["doctor"])).toMatchObject({ exitCode: 0 });
  });

  test("a later parser for every file takes ours away, loudly", async () => {
    const project = await hostProject("03-ts-typechecked", eslint, {
      "eslint.config.js": `import ts from "typescript-eslint";
        import preset from "./preset.config.js";
        export default [...preset, ...ts.configs.recommended];`,
    });
    expect((await rulesByFile(project))[SKILL]).toContain("Parsing error");
  });

  test("a global ignore hides files until it is negated", async () => {
    const project = await example({
      "host.config.js": 'export default [{ ignores: ["**/.claude"] }];',
      "eslint.config.js": configUnder("Add a preset"),
      "negated.config.js": configUnder("Ignored folders"),
    });
    expect(await rulesByFile(project)).not.toHaveProperty([SETTINGS]);
    expect(await rulesByFile(project, "-c", "negated.config.js")).toEqual(HEADLINE_RULES);
  });

  test("a nested config hides files from ESLint 10, unless -c names the root's", async () => {
    const nested = `packages/app/${SETTINGS}`;
    const project = await example({
      "packages/app/eslint.config.js": "export default [{}];",
      [nested]: EXAMPLE[SETTINGS],
    });
    expect(nested in (await rulesByFile(project))).toBe(eslint === 9);
    expect(await rulesByFile(project, "-c", "eslint.config.js")).toHaveProperty([nested]);
  });

  test("a linked folder is checked only when it is named", async () => {
    const project = await example();
    const skill = temporaryTree({ "SKILL.md": "---\nallowed-tools: Bash\n---\n" });
    const link = ".claude/skills/linked";
    symlinkSync(skill, join(project.root, link), "junction");
    expect(await rulesByFile(project)).toEqual(HEADLINE_RULES);
    expect(await rulesByFile(project, link)).toHaveProperty([`${link}/SKILL.md`]);
  });

  test("an override or a suppression allows a grant in strict JSON", async () => {
    const project = await example({ "override.config.js": configUnder("Strict JSON") });
    const others = { ...HEADLINE_RULES, [SETTINGS]: undefined };
    expect(await rulesByFile(project, "-c", "override.config.js")).toEqual(others);
    await project.run("eslint", [
      ".",
      "--suppress-rule",
      "agent-permissions/no-bypass-permissions",
    ]);
    expect(await rulesByFile(project)).toEqual(others);
  });

  test("only the separate config makes --no-inline-config reach front matter", async () => {
    const skill = `disabled/${SKILL}`;
    const project = await hostProject("11-markdown-language", eslint, {
      [SEPARATE]: configUnder("A separate config"),
    });
    expect((await rulesByFile(project, "--no-inline-config"))[skill] ?? "").not.toContain("bash");
    expect((await rulesByFile(project, "--no-inline-config", "-c", SEPARATE))[skill]).toBe(
      "no-unscoped-bash",
    );
  });
});
