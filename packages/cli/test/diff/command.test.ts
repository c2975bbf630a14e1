import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { type Files, temporaryTree, writeFiles } from "../../../../test/support/tree.js";
import { cli } from "../support.js";

const SETTINGS = ".claude/settings.json";
const allowing = (...allow: string[]) => JSON.stringify({ permissions: { allow } }, undefined, 2);

function repository(files: Files) {
  const root = temporaryTree(files);
  const git = (...args: string[]) =>
    execFileSync("git", ["-c", "user.name=a", "-c", "user.email=a@example.test", ...args], {
      cwd: root,
      env: { PATH: process.env.PATH, HOME: root, GIT_CONFIG_NOSYSTEM: "1" },
      stdio: "pipe",
    });
  const commit = (changed: Files = {}) => {
    writeFiles(root, changed);
    git("add", "-A");
    git("commit", "-m", "change", "--allow-empty");
  };
  git("init", "-b", "main");
  commit();
  return { root, git, commit };
}

async function diff(cwd: string, ...args: string[]) {
  const run = await cli(cwd, "diff", "--format", "json", ...args);
  return { ...run, ...JSON.parse(run.stdout) };
}

test("compares a revision with the working tree, from any of its folders", async () => {
  const { root } = repository({ [SETTINGS]: allowing(), "src/a.ts": "" });
  expect(await diff(root, "HEAD")).toMatchObject({ relation: "same", changes: [], exitCode: 0 });
  writeFiles(root, { [SETTINGS]: allowing("Bash(git push *)") });
  expect(await diff(join(root, "src"), "HEAD")).toMatchObject({
    version: 1,
    relation: "wider",
    exitCode: 1,
    changes: [
      {
        tool: "claude-code",
        file: SETTINGS,
        line: 4,
        side: "after",
        witness: { kind: "shell", before: "ask", after: "allow" },
      },
    ],
  });
});

test("compares two revisions, and a range from where they parted", async () => {
  const { root, git, commit } = repository({ [SETTINGS]: allowing("Bash(make *)") });
  git("branch", "topic");
  commit({ [SETTINGS]: allowing() });
  expect(await diff(root, "topic", "main")).toMatchObject({
    relation: "narrower",
    changes: [{ side: "before" }],
  });
  expect(await diff(root, "main..topic")).toMatchObject({ relation: "wider" });
  expect(await diff(root, "main...topic")).toMatchObject({ relation: "same" });
});

test("leaves out a file that git ignores, but not in a folder that is compared", async () => {
  const { root } = repository({ ".gitignore": "*.local.json", [SETTINGS]: allowing() });
  writeFiles(root, { ".claude/settings.local.json": allowing("Bash") });
  expect(await diff(root, "HEAD")).toMatchObject({ relation: "same" });
  expect(await diff(root, temporaryTree(), ".")).toMatchObject({ relation: "wider" });
});

test.skipIf(process.platform === "win32")("follows a revision's links", async () => {
  const { root, commit } = repository({ "shared/settings.json": allowing() });
  symlinkSync("shared", join(root, ".claude"));
  commit();
  expect(await diff(root, "HEAD")).toMatchObject({ relation: "same" });
  commit({ "shared/settings.json": allowing("Bash(make *)") });
  expect(await diff(root, "HEAD~1", "HEAD")).toMatchObject({
    relation: "wider",
    changes: [{ file: SETTINGS }],
  });
});

test("does not call a moved submodule of skills the same", async () => {
  const { root, git } = repository({});
  for (const digit of "12") {
    git("update-index", "--add", "--cacheinfo", `160000,${digit.repeat(40)},.claude/skills/vendor`);
    git("commit", "-m", "move");
  }
  expect(await diff(root, "HEAD~1", "HEAD")).toMatchObject({
    relation: "unknown",
    changes: [{ file: ".claude/skills/vendor" }],
  });
});

test("reads the files that have taken the place of a submodule", async () => {
  const { root, git } = repository({});
  git("update-index", "--add", "--cacheinfo", `160000,${"1".repeat(40)},.claude`);
  git("commit", "-m", "add");
  writeFiles(root, { [SETTINGS]: allowing("Bash(git push *)") });
  expect(await diff(root, "HEAD")).toMatchObject({ relation: "wider" });
});

test("reports a new file that cannot be parsed once, in its own place", async () => {
  const { root } = repository({});
  writeFiles(root, { "opencode.json": "{" });
  expect((await diff(root, "HEAD")).changes).toMatchObject([{ file: "opencode.json" }]);
});

test("runs no program that the repository configures", async () => {
  const { root, git, commit } = repository({
    [SETTINGS]: allowing(),
    ".gitattributes": "* filter=a diff=a",
  });
  commit({ [SETTINGS]: allowing("Bash") });
  for (const key of [
    "core.fsmonitor",
    "core.pager",
    "filter.a.smudge",
    "filter.a.clean",
    "diff.a.textconv",
  ])
    git("config", key, "touch ran; cat");
  for (const operands of [["HEAD~1"], ["HEAD~1...HEAD"]])
    expect(await diff(root, ...operands)).toMatchObject({ relation: "wider" });
  expect(existsSync(join(root, "ran"))).toBe(false);
});

test.for([[], ["nowhere"], ["a", "b", "c"], ["HEAD", "--fail-on", "all"], ["--", "--output=x"]])(
  "exits with 2 for %j",
  async (args) => {
    const { root } = repository({});
    const { exitCode, stdout, stderr } = await cli(root, "diff", ...args);
    expect({ exitCode, stdout }).toEqual({ exitCode: 2, stdout: "" });
    expect(stderr).not.toMatch(/^\s+at /m);
  },
);

test("--fail-on findings goes by the base's config, and by new findings alone", async () => {
  const CONFIG = "agent-permissions.config.json";
  const { root, commit } = repository({ [SETTINGS]: allowing("WebFetch") });
  writeFiles(root, { [SETTINGS]: allowing("WebFetch", "Bash(make test)") });
  expect(await diff(root, "HEAD", "--fail-on", "findings")).toMatchObject({
    relation: "wider",
    findings: [],
    exitCode: 0,
  });
  expect((await cli(root, "diff", "HEAD", "--fail-on", "findings")).stdout).toContain(
    "No new findings.",
  );

  writeFiles(root, {
    [SETTINGS]: allowing("Bash"),
    [CONFIG]: '{ "rules": { "no-unscoped-bash": "off" } }',
  });
  expect(await diff(root, "HEAD", "--fail-on", "findings")).toMatchObject({
    findings: [{ rule: "agent-permissions/no-unscoped-bash" }],
    exitCode: 1,
  });
  expect(await diff(root, "HEAD", "--fail-on", "never")).toMatchObject({
    relation: "wider",
    exitCode: 0,
  });

  commit({ [SETTINGS]: allowing() });
  writeFiles(root, { [SETTINGS]: allowing("Bash") });
  expect(await diff(root, "HEAD", "--fail-on", "findings")).toMatchObject({
    findings: [],
    exitCode: 0,
  });
});

test.for<[string, string, string[], number]>([
  ["wider", "Bash(make test)", ["error Agent permissions"], 1],
  ["findings", "Bash(make test)", ["warning Agent permissions"], 0],
  ["findings", "Bash", ["error New finding", "warning Agent permissions"], 1],
  ["never", "Bash", ["warning Agent permissions"], 0],
])("under --fail-on %s, adding %s is annotated with %j", async ([failOn, entry, kinds, code]) => {
  const folders = [allowing(), allowing(entry)].map((text) => temporaryTree({ [SETTINGS]: text }));
  const args = [...folders, "--format", "github", "--fail-on", failOn];
  const { stdout, exitCode } = await cli(temporaryTree(), "diff", ...args);
  const annotations = [...stdout.matchAll(/^::(\w+) .*title=([\w ]+)/gm)];
  expect(annotations.map(([, level, title]) => `${level} ${title}`)).toEqual(kinds);
  expect(exitCode).toBe(code);
});

test("lists new disable comments and accepted findings, which hide nothing", async () => {
  const skill = (comment: string) => `---\n${comment}allowed-tools: Bash\n---\n`;
  const { root } = repository({ "skills/a/SKILL.md": skill("") });
  writeFiles(root, {
    "skills/a/SKILL.md": skill("# eslint-disable-next-line\n"),
    [SETTINGS]: allowing("Bash"),
  });
  await cli(root, "accept", "--reason", "We trust it.");
  expect(await diff(root, "HEAD", "--fail-on", "findings")).toMatchObject({
    relation: "wider",
    exitCode: 1,
    exemptions: [
      { kind: "comment", file: "skills/a/SKILL.md", line: 2 },
      { kind: "accepted", summary: expect.stringContaining("We trust it.") },
    ],
  });
});

test.for(["pretty", "json", "markdown"])(
  "%s shows no secret, and keeps a file's text as text",
  async (format) => {
    const secret = `ghp_${"a1B2c3".repeat(6)}`;
    const root = temporaryTree({
      [`new/${SETTINGS}`]: allowing(
        `Bash(deploy --token ${secret})`,
        "Bash(make \u001b[2J<img>`@all`)",
      ),
      "new/.mcp.json": JSON.stringify({
        mcpServers: { "`[a](b)|": { url: `https://example.test/?token=${secret}` } },
      }),
    });
    mkdirSync(join(root, "old"));
    const { stdout } = await cli(root, "diff", "old", "new", "--format", format);
    expect(stdout).toContain("deploy --token");
    expect(stdout).not.toContain(secret);
    expect(stdout).not.toContain("\u001b");
    const markup = format === "markdown" ? stdout.replace(/`[^`]*`/g, "") : "";
    expect(markup).not.toMatch(/<img|@all|\]\(/);
  },
);
