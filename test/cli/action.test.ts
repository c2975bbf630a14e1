// The steps of action.yml, run as a runner would against a local repository.
import { execFileSync } from "node:child_process";
import { cpSync, existsSync } from "node:fs";
import { basename, join } from "node:path";
import { load } from "js-yaml";
import { expect, test } from "vitest";
import { folderOnce } from "../support/once.js";
import { CHECKOUT, run } from "../support/packed.js";
import { allowing, json, SETTINGS } from "../support/samples.js";
import { type Files, read, temporaryTree, writeFiles } from "../support/tree.js";

const ACTION = load(read(CHECKOUT, "action.yml"));
const [BUILD, CHECK] = ACTION.runs.steps;
const DEFAULTS = Object.entries(ACTION.inputs).map(([name, input]) => [
  `inputs.${name}`,
  input.default,
]);

function runStep(step, workspace: string, context: Files, variables: Files = {}) {
  const expand = (text = "") =>
    text.replace(
      /\$\{\{ (.*?) \}\}/g,
      (_, expression) =>
        expression
          .split(" || ")
          .map((name) => context[name])
          .find(Boolean) ?? "",
    );
  const env = Object.entries(step.env ?? {}).map(([name, value]) => [name, expand(value)]);
  const cwd = expand(step["working-directory"]) || workspace;
  const args = ["--noprofile", "--norc", "-eo", "pipefail", "-c", step.run];
  return run(cwd, "bash", args, { ...variables, ...Object.fromEntries(env) });
}

/** The action's folder holds only what is committed, until its first step has run. */
const builtAction = () =>
  folderOnce("action", async (folder) => {
    const filter = (path: string) => !/^(?:\.git|dist|node_modules)$/.test(basename(path));
    cpSync(CHECKOUT, folder, { recursive: true, filter });
    const { exitCode, stderr } = await runStep(BUILD, temporaryTree(), {
      "github.action_path": folder,
    });
    if (exitCode !== 0) throw new Error(stderr);
  });

const git = (cwd: string, ...args: string[]) =>
  execFileSync("git", ["-c", "user.name=Test", "-c", "user.email=test@example.com", ...args], {
    cwd,
    encoding: "utf8",
    stdio: "pipe",
  }).trim();

function commit(root: string, files: Files) {
  writeFiles(root, files);
  git(root, "add", "--all");
  git(root, "commit", "--allow-empty", "--message", "Change");
  return git(root, "rev-parse", "HEAD");
}

/** `later` lands on the base branch after the event, and so is in the merge that is checked out. */
async function pullRequest(
  base: Files,
  change: Files,
  { inputs = {}, event = "pull_request", later = {} } = {},
) {
  const origin = temporaryTree();
  git(origin, "init", "--initial-branch=main");
  const baseSha = commit(origin, base);
  git(origin, "switch", "--create", "change");
  commit(origin, change);
  git(origin, "switch", "main");
  commit(origin, later);
  git(origin, "switch", "--create", "merge");
  git(origin, "merge", "--no-ff", "--no-edit", "change");

  const [workspace, temp] = [temporaryTree(), temporaryTree({ summary: "" })];
  git(workspace, "clone", "--depth=1", "--branch=merge", `file://${origin}`, ".");
  const context = {
    ...Object.fromEntries(DEFAULTS),
    ...inputs,
    "github.event.pull_request.base.sha": baseSha,
  };
  const result = await runStep(CHECK, workspace, context, {
    GITHUB_ACTION_PATH: await builtAction(),
    GITHUB_EVENT_NAME: event,
    GITHUB_SHA: git(workspace, "rev-parse", "HEAD"),
    GITHUB_STEP_SUMMARY: join(temp, "summary"),
  });
  return { ...result, workspace, summary: read(temp, "summary") };
}

const NARROW = { [SETTINGS]: allowing("Bash(make test)") };
const PUSHING = { [SETTINGS]: allowing("Bash(make test)", "Bash(git push *)") };

test("a widening that no rule reports fails, with an annotation and a summary", async () => {
  const { exitCode, stdout, summary } = await pullRequest(NARROW, PUSHING);
  expect(exitCode).toBe(1);
  expect(stdout).toMatch(/^::error file=\.claude\/settings\.json,line=5,.*git push/m);
  expect(summary).toMatch(/Agent permissions: wider[^]*git push/);
});

test("what the base branch gained meanwhile is not the pull request's", async () => {
  const { exitCode, summary } = await pullRequest(
    NARROW,
    { "README.md": "Hello" },
    { later: PUSHING },
  );
  expect(exitCode).toBe(0);
  expect(summary).toContain("Agent permissions: same");
});

test("an old finding is annotated, and fails only under `wider`", async () => {
  const old = { [SETTINGS]: allowing("Bash") };
  const annotated = (level: string) =>
    expect.stringMatching(
      new RegExp(`^::${level} .*title=agent-permissions/no-unscoped-bash::`, "m"),
    );
  expect(await pullRequest(old, {})).toMatchObject({ exitCode: 1, stdout: annotated("error") });
  const inputs = { "inputs.fail-on": "findings" };
  expect(await pullRequest(old, {}, { inputs })).toMatchObject({
    exitCode: 0,
    stdout: annotated("warning"),
  });
});

test("a pull request cannot switch its own check off, and none of its code runs", async () => {
  const mark = "touch ran";
  const change = {
    [SETTINGS]: allowing("Bash"),
    "agent-permissions.config.json": json({ ignores: ["**"] }),
    "package.json": json({ scripts: { setup: mark, prepare: mark, build: mark } }),
    "eslint.config.js": 'require("node:fs").writeFileSync("ran", "");',
    "scripts/action.sh": mark,
  };
  const inputs = { "inputs.fail-on": "findings" };
  const { exitCode, summary, workspace } = await pullRequest(NARROW, change, { inputs });
  expect(exitCode).toBe(1);
  expect(summary).toMatch(/agent-permissions\.config\.json[^]*no-unscoped-bash/);
  expect(existsSync(join(workspace, "ran"))).toBe(false);
});

test("an event that checks out no change is refused, unless a base is named", async () => {
  expect(await pullRequest(NARROW, PUSHING, { event: "pull_request_target" })).toMatchObject({
    exitCode: 2,
    stdout: expect.stringContaining("There is no base"),
  });
  const named = { event: "push", inputs: { "inputs.base": "main" } };
  expect((await pullRequest(NARROW, PUSHING, named)).summary).toContain("wider");
});
