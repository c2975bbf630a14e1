import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { type Files, read, temporaryTree, writeFiles } from "../../../test/support/tree.js";
import * as writing from "../src/files/write.js";
import { cli } from "./support.js";

const PATH = ".github/workflows/agent.yml";
const WORKFLOW = `on: issues
jobs:
  fix:
    runs-on: ubuntu-latest
    permissions:
      contents: write # for the branch
      issues: write
    steps:
      - uses: google-github-actions/run-gemini-cli@v0
        with:
          prompt: Fix the bug, and run git push.
`;
const LOWERED = WORKFLOW.replace("contents: write", "contents: read");

async function listed(cwd: string, ...args: string[]) {
  const { stdout } = await cli(cwd, "suggest", "--format", "json", ...args);
  return JSON.parse(stdout).suggestions as { id: string; file: string }[];
}

async function withFirst(files: Files = { [PATH]: WORKFLOW }) {
  const root = temporaryTree(files);
  const [{ id }] = await listed(root);
  return { root, id };
}

test("lists each suggestion with its id, place and rule", async () => {
  const { root, id } = await withFirst();
  const { stdout, exitCode } = await cli(root, "suggest");
  expect(id).toMatch(/^[\da-f]{8}$/);
  expect(stdout).toContain(
    `${id} ${PATH}:6:7 no-agent-write-token\n  For \`contents: write\`: Lower it to \`read\``,
  );
  expect(stdout).toContain("2 suggestions. Preview one with --show <id>");
  expect(exitCode).toBe(0);
});

test("an id is the same in another checkout and from another folder, but not in another file", async () => {
  const files = { ".git/HEAD": "", [PATH]: WORKFLOW, ".github/workflows/copy.yml": WORKFLOW };
  const ids = async (cwd: string) => (await listed(cwd)).map(({ id }) => id);
  const first = await ids(temporaryTree(files));
  expect(new Set(first).size).toBe(4);
  expect(await ids(join(temporaryTree(files), ".github"))).toEqual(first);
});

test("--show prints a diff and writes nothing", async () => {
  const { root, id } = await withFirst();
  expect((await cli(root, "suggest", "--show", id)).stdout).toBe(
    `--- a/${PATH}\n+++ b/${PATH}\n@@ -6,1 +6,1 @@\n` +
      "-      contents: write # for the branch\n+      contents: read # for the branch\n",
  );
  expect(read(root, PATH)).toBe(WORKFLOW);
});

test.each([
  ["a clean file", (text: string) => text],
  ["a file with a BOM and CRLF", (text: string) => `\uFEFF${text.replaceAll("\n", "\r\n")}`],
])("--apply makes one edit in %s, and lists what is left", async (_, saved) => {
  const { root, id } = await withFirst({ [PATH]: saved(WORKFLOW) });
  const { stdout, exitCode } = await cli(root, "suggest", "--apply", id);
  expect([exitCode, read(root, PATH)]).toEqual([0, saved(LOWERED)]);
  const [left] = await listed(root);
  expect(stdout).toContain(`${left.id} ${PATH}:7:7`);
});

test("refuses an id from before the file changed", async () => {
  const { root, id } = await withFirst();
  writeFiles(root, { [PATH]: `${WORKFLOW}# more\n` });
  const { stderr, exitCode } = await cli(root, "suggest", "--apply", id);
  expect(stderr).toContain("If its file has changed");
  expect([exitCode, read(root, PATH)]).toEqual([2, `${WORKFLOW}# more\n`]);
});

test("keeps what another program saves at the last moment", async () => {
  const { root, id } = await withFirst();
  const { replaceFile } = writing;
  vi.spyOn(writing, "replaceFile").mockImplementationOnce((...args) => {
    writeFiles(root, { [PATH]: "on: push\n" });
    return replaceFile(...args);
  });
  const { stderr, exitCode } = await cli(root, "suggest", "--apply", id);
  expect(stderr).toContain("another program has just edited it");
  expect([exitCode, read(root, PATH)]).toEqual([2, "on: push\n"]);
});

test("does not write through a link that leaves the folder", async () => {
  const root = temporaryTree({ "outside.yml": WORKFLOW, "app/.github/workflows/.keep": "" });
  symlinkSync(join(root, "outside.yml"), join(root, "app", PATH));
  const [{ id }] = await listed(join(root, "app"));
  const { stderr, exitCode } = await cli(join(root, "app"), "suggest", "--apply", id);
  expect(stderr).toContain("a link leads out");
  expect([exitCode, read(root, "outside.yml")]).toEqual([2, WORKFLOW]);
});

test("obeys the config and the comments, as scan does", async () => {
  const config = JSON.stringify({ rules: { "no-agent-write-token": "off" } });
  const comment = "# eslint-disable agent-permissions/no-agent-write-token\n";
  const trees: Files[] = [
    { [PATH]: WORKFLOW, "agent-permissions.config.json": config },
    { [PATH]: comment + WORKFLOW },
  ];
  for (const root of trees.map((files) => temporaryTree(files))) {
    expect(await listed(root)).toEqual([]);
    expect(await listed(root, "--untrusted")).toHaveLength(2);
  }
});

test("names a file that does not parse", async () => {
  const root = temporaryTree({ ".claude/settings.json": "{" });
  const { stderr, exitCode } = await cli(root, "suggest");
  expect([exitCode, stderr]).toEqual([1, expect.stringContaining("Parsing error")]);
});

test.each([
  [["--show", "a", "--apply", "a"], "not both"],
  [["--show", "a", "--format", "json"], "for the list"],
  [["--apply", ""], "No suggestion has the id"],
  [["--format", "xml"], "Unknown format"],
])("rejects %j", async (args, reason) => {
  const { stderr, exitCode } = await cli(temporaryTree({ [PATH]: WORKFLOW }), "suggest", ...args);
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining(reason)]);
});

test("scan points to it only when there are suggestions", async () => {
  const summary = async (text: string) =>
    (await cli(temporaryTree({ [PATH]: text }), "scan")).stdout;
  expect(await summary(WORKFLOW)).toContain("`agent-permissions suggest` lists them.");
  expect(await summary(WORKFLOW.replaceAll(": write", ": read"))).not.toContain("suggest");
});
