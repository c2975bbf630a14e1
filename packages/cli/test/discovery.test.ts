import { execFileSync } from "node:child_process";
import { mkdirSync, symlinkSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { allowing, SETTINGS, skill } from "../../../test/support/samples.js";
import { read, temporaryTree } from "../../../test/support/tree.js";
import { cli, scan } from "./support.js";

const WIDE = allowing("Bash");
const WIDE_SKILL = skill("allowed-tools: Bash");
const REPOSITORY = { ".git/HEAD": "" };

describe(".gitignore", () => {
  test("leaves files out, and says which", async () => {
    const root = temporaryTree({
      ".gitignore": "settings.local.json\r\nbuild/\r\n.cursor\r\n",
      [SETTINGS]: WIDE,
      ".claude/settings.local.json": WIDE,
      ".cursor/mcp.json": "{}",
      "build/SKILL.md": WIDE_SKILL,
      "node_modules/a/SKILL.md": WIDE_SKILL,
    });
    const { files, stderr } = await scan(root);
    expect(files).toEqual([SETTINGS]);
    expect(stderr).toContain("includes them): .claude/settings.local.json, .cursor\n");
    expect((await scan(root, "--no-gitignore")).files).toHaveLength(4);
  });

  test("lets a nested file overrule the one above it", async () => {
    const root = temporaryTree({
      ".gitignore": ".claude/\n",
      "a/.gitignore": "!.claude/\n/SKILL.md\n",
      "a/SKILL.md": WIDE_SKILL,
      "a/b/SKILL.md": WIDE_SKILL,
      [`a/${SETTINGS}`]: WIDE,
      [`c/${SETTINGS}`]: WIDE,
    });
    expect((await scan(root)).files).toEqual([`a/${SETTINGS}`, "a/b/SKILL.md"]);
  });

  test("is read from parent folders, up to the repository's root", async () => {
    const root = temporaryTree({
      ".gitignore": "kept\n",
      "repo/.git/HEAD": "",
      "repo/.gitignore": "/app/left\n",
      "repo/app/kept/SKILL.md": WIDE_SKILL,
      "repo/app/left/SKILL.md": WIDE_SKILL,
    });
    expect((await scan(join(root, "repo/app"))).files).toEqual(["kept/SKILL.md"]);
  });

  test("does not reach into a clone", async () => {
    const root = temporaryTree({
      ".gitignore": ".claude\n",
      "clone/.git/HEAD": "",
      [`clone/${SETTINGS}`]: WIDE,
    });
    expect((await scan(root)).files).toEqual([`clone/${SETTINGS}`]);
  });

  test.for(["vendor", "vendor/a", "vendor/a/SKILL.md"])(
    "gives way to the argument %s",
    async (path) => {
      const root = temporaryTree({
        ...REPOSITORY,
        ".gitignore": "vendor\n",
        "vendor/a/SKILL.md": WIDE_SKILL,
      });
      expect((await scan(root, path)).files).toEqual(["vendor/a/SKILL.md"]);
    },
  );

  test("skips a pattern that could take for ever to match", async () => {
    const path = `${"a".repeat(100)}/SKILL.md`;
    const root = temporaryTree({ ".gitignore": `${"*a".repeat(30)}b\n`, [path]: WIDE_SKILL });
    expect((await scan(root)).files).toEqual([path]);
  });
});

describe("links", () => {
  test("a linked folder gives its files their meaning", async () => {
    const root = temporaryTree({ "shared/settings.json": WIDE });
    symlinkSync("shared", join(root, ".claude"));
    expect((await scan(root)).files).toEqual([SETTINGS]);
    await cli(root, "scan", "--fix");
    expect(read(root, "shared/settings.json")).not.toContain("Bash");
  });

  test("a file with two ways to it is checked once, at its real path", async () => {
    const root = temporaryTree({ "skills/a/SKILL.md": WIDE_SKILL, [SETTINGS]: "{}" });
    symlinkSync("../skills", join(root, ".claude/skills"));
    expect((await scan(root, ".", "skills")).files).toEqual([SETTINGS, "skills/a/SKILL.md"]);
  });

  test("loops end", async () => {
    const root = temporaryTree({ "a/SKILL.md": WIDE_SKILL });
    for (let index = 0; index < 20; index++) symlinkSync("..", join(root, `a/up${index}`));
    symlinkSync("self", join(root, "self"));
    expect(await scan(root)).toMatchObject({ files: ["a/SKILL.md"], exitCode: 1 });
  });

  test.for([".claude", SETTINGS])("naming %s is no leave to fix through its link", async (path) => {
    const [root, outside] = [temporaryTree({}), temporaryTree({ "settings.json": WIDE })];
    symlinkSync(outside, join(root, ".claude"));
    const { rules } = await scan(temporaryTree({}), "--fix", join(root, path));
    expect([rules, read(outside, "settings.json")]).toEqual([["no-unscoped-bash"], WIDE]);
  });

  test("--fix never writes through a link that leaves the scanned folder", async () => {
    const outside = temporaryTree({ "settings.json": WIDE, "skill.txt": WIDE_SKILL });
    const root = temporaryTree();
    symlinkSync(outside, join(root, ".claude"));
    symlinkSync(join(outside, "skill.txt"), join(root, "SKILL.md"));
    for (const paths of [[], [SETTINGS, "SKILL.md"]]) {
      const { rules, stderr, exitCode } = await scan(root, "--fix", ...paths);
      expect({ rules, exitCode }).toEqual({
        rules: ["no-unscoped-bash", "no-unscoped-bash"],
        exitCode: 1,
      });
      expect(stderr).toContain("SKILL.md was not fixed: a link leads out of the scanned folder.");
    }
    expect([read(outside, "settings.json"), read(outside, "skill.txt")]).toEqual([
      WIDE,
      WIDE_SKILL,
    ]);
  });

  test("an outside folder that no tool looks in is named, not walked", async () => {
    const root = temporaryTree();
    symlinkSync(temporaryTree({ "SKILL.md": WIDE_SKILL }), join(root, "result"));
    const { files, stderr } = await scan(root);
    expect(files).toEqual([]);
    expect(stderr).toContain("not followed (name one to scan it): result");
    expect((await scan(root, "result")).files).toEqual(["result/SKILL.md"]);
  });
});

describe("what cannot be read is never a pass", () => {
  test.for<[string, (root: string) => unknown, string]>([
    ["a dangling file", (root) => symlinkSync("gone", join(root, ".mcp.json")), "ENOENT"],
    ["a dangling folder", (root) => symlinkSync("gone", join(root, ".claude")), "ENOENT"],
    ["a link to itself", (root) => symlinkSync(".mcp.json", join(root, ".mcp.json")), "ELOOP"],
    ["a FIFO", (root) => execFileSync("mkfifo", [join(root, ".mcp.json")]), "not a regular file"],
    [
      "a folder whose name is not UTF-8",
      (root) => mkdirSync(Buffer.concat([Buffer.from(`${root}/a`), Buffer.from([0xff])])),
      "Cannot be read",
    ],
  ])("%s", async ([, make, cause]) => {
    const root = temporaryTree({ "SKILL.md": WIDE_SKILL });
    make(root);
    const { messages, exitCode } = await scan(root);
    expect(exitCode).toBe(2);
    expect(messages).toMatchObject([
      { rule: "no-unscoped-bash" },
      { fatal: true, message: expect.stringContaining(cause) },
    ]);
  });

  test("a file too big to read", async () => {
    const root = temporaryTree({ ".mcp.json": "" });
    truncateSync(join(root, ".mcp.json"), 3 * 1024 ** 3);
    const { messages, exitCode } = await scan(root);
    expect(exitCode).toBe(1);
    expect(messages[0].message).toMatch(/longer than \d+ characters, so the file was not checked/);
  });

  test("a missing path", async () => {
    expect(await cli(temporaryTree(), "scan", "gone")).toEqual({
      stdout: "",
      stderr: 'agent-permissions: There is no file or folder "gone".\n',
      exitCode: 2,
    });
  });
});

test("takes any files that a hook passes", async () => {
  const root = temporaryTree({
    "my skill/SKILL.md": skill(),
    "README.md": "",
    "007": "",
    "-x": "",
  });
  const { files, stderr, exitCode } = await scan(
    root,
    "my skill/SKILL.md",
    "README.md",
    "007",
    "--",
    "-x",
  );
  expect({ files, exitCode }).toEqual({ files: ["my skill/SKILL.md"], exitCode: 0 });
  expect(stderr).toContain("Not read by any agent tool: -x, 007, README.md");
});
