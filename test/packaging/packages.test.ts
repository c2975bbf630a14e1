import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { PARSERS } from "@agent-permissions/core";
import plugin from "@agent-permissions/eslint-plugin";
import { publint } from "publint";
import { beforeAll, describe, expect, test } from "vitest";
import { EXAMPLE, HEADLINE_RULES, rulesByFile } from "../support/example.js";
import {
  ESLINT_VERSIONS,
  installation,
  MANIFEST,
  packedProject,
  type Project,
  projectOn,
  succeed,
  tarball,
  typeCheck,
} from "../support/packed.js";
import { type Files, writeFiles } from "../support/tree.js";
import { PACKAGES, packageTarball, withDependencies } from "./workspace.js";

async function projectWith(name: string, files: Files) {
  const tarballs = await Promise.all(withDependencies(name).map(packageTarball));
  const packages = [...tarballs, `eslint@${ESLINT_VERSIONS[10]}`];
  return projectOn(await installation(`package-${name}`, packages), files);
}

async function complaintsAbout(path: string) {
  const { buffer } = new Uint8Array(readFileSync(path));
  return (await publint({ pack: { tarball: buffer }, strict: true, level: "warning" })).messages;
}

async function missingRulePages({ root }: Project, name: string) {
  const script = `const { rules } = await import("${name}");
    console.log(JSON.stringify(Object.values(rules).map(({ meta }) => meta.docs.url)));`;
  const urls = JSON.parse(
    await succeed(root, process.execPath, ["--input-type=module", "-e", script]),
  );
  expect(urls).toHaveLength(Object.keys(plugin.rules).length);
  return urls.filter((url: string) => !url.includes(name) || !existsSync(new URL(url)));
}

test("every version agrees with the root package's", () => {
  const versioned = [
    plugin.meta,
    ...Object.values(PARSERS).map(({ meta }) => meta),
    ...Object.values(PACKAGES),
  ];
  expect(versioned.filter(({ version }) => version !== MANIFEST.version)).toEqual([]);
});

describe("the root package", () => {
  test("passes publint", async () => {
    expect(await complaintsAbout(await tarball())).toEqual([]);
  });

  test("holds the page that each rule links to", async () => {
    expect(await missingRulePages(await packedProject(), MANIFEST.name)).toEqual([]);
  });
});

describe("the workspace packages", () => {
  let together: Project;

  beforeAll(async () => {
    together = await projectWith("cli", {
      ...EXAMPLE,
      "eslint.config.js": EXAMPLE["eslint.config.js"].replace(
        MANIFEST.name,
        PACKAGES["eslint-plugin"].name,
      ),
    });
  });

  test.for(Object.keys(PACKAGES))(
    "%s passes publint, with a README and the licence",
    async (name) => {
      expect(await complaintsAbout(await packageTarball(name))).toEqual([]);
      expect(readdirSync(join(together.root, "node_modules", PACKAGES[name].name))).toEqual(
        expect.arrayContaining(["LICENSE", "README.md"]),
      );
    },
  );

  test("installed together, they report the headline rules and fix them", async () => {
    expect(await rulesByFile(together)).toEqual(HEADLINE_RULES);
    expect(await rulesByFile(together, "--fix-dry-run")).toEqual({});
  });

  test("installed together, they give the command line", async () => {
    const { stdout, exitCode } = await together.run("agent-permissions", ["--version"]);
    expect(stdout).toContain(MANIFEST.version);
    expect(exitCode).toBe(0);
  });

  test("their types need no package that they do not install", async () => {
    const entries = [
      "eslint-plugin/engine",
      ...Object.keys(PACKAGES).filter((name) => name !== "cli"),
    ];
    const imports = entries.map((entry) => `import type {} from "@agent-permissions/${entry}";`);
    writeFiles(together.root, { "types.mts": imports.join("\n") });
    expect(await typeCheck(together, "types.mts")).toMatchObject({ stdout: "", exitCode: 0 });
  });

  test("the plugin holds the page that each rule links to", async () => {
    expect(await missingRulePages(together, PACKAGES["eslint-plugin"].name)).toEqual([]);
  });

  test.for([
    {
      format: "json",
      path: "a.json",
      node: "JSONLiteral",
      text: '["Bash",\n// eslint-disable-next-line\n"Bash"]',
    },
    {
      format: "toml",
      path: "a.toml",
      node: "TOMLValue",
      text: 'a = "Bash"\nb = "Bash" # eslint-disable-line',
    },
    {
      format: "yaml",
      path: "a.yml",
      node: "YAMLScalar",
      text: "- Bash\n- Bash # eslint-disable-line",
    },
    {
      format: "skill",
      path: "a.md",
      node: "AllowedTool",
      text: "---\nallowed-tools:\n- Bash\n- Bash # eslint-disable-line\n---",
    },
  ])(
    "the $format parser alone serves a third party's rule",
    async ({ format, path, node, text }) => {
      const project = await projectWith(`parser-${format}`, {
        [path]: text,
        "eslint.config.js": `import parser from "@agent-permissions/parser-${format}";
        export default [{
          files: ["${path}"],
          languageOptions: { parser },
          rules: { "no-restricted-syntax": ["error", "${node}[value=Bash]"] },
        }];`,
      });
      expect(await rulesByFile(project)).toEqual({ [path]: "no-restricted-syntax" });
    },
  );
});
