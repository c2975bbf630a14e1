// No real agent is run here: a script that leaves a mark stands in for one.
import { spawnSync } from "node:child_process";
import { chmodSync, existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { temporaryTree, writeFiles } from "../support/tree.js";
import { driver } from "./codex/driver.js";
import { assertJailed } from "./harness/jail.js";
import { inTerminal, startProcess } from "./harness/wire.js";

const CHECKOUT = join(import.meta.dirname, "../..");
const JAIL = join(import.meta.dirname, "harness/jail.sh");
const canJail = spawnSync("sh", [JAIL, "--", "true"]).status === 0;

function runSuiteWith(unshare: string) {
  const root = temporaryTree();
  const leavesMark = `touch "${root}/mark"`;
  const scripts = {
    "bin/unshare": unshare,
    "bin/ip": leavesMark,
    "bin/mount": leavesMark,
    "node_modules/node/bin/node": leavesMark,
    [`node_modules/${driver.package}/${driver.program}`]: leavesMark,
  };
  for (const [path, script] of Object.entries(scripts)) {
    writeFiles(root, { [path]: `#!/bin/sh\n${script}\n` });
    chmodSync(join(root, path), 0o755);
  }
  writeFiles(root, { [`node_modules/${driver.package}/package.json`]: '{ "version": "1.0.0" }' });

  const env = { PATH: `${root}/bin:${process.env.PATH}`, AGENTS_DIR: root };
  const args = ["scripts/agents.js", "--agent=codex", "--count=1"];
  const run = spawnSync(process.execPath, args, { cwd: CHECKOUT, env, encoding: "utf8" });
  return { ...run, hasMark: existsSync(join(root, "mark")) };
}

describe.runIf(process.platform === "linux")("the suite runs nothing", () => {
  test.for([
    ["refuses", "echo 'Operation not permitted' >&2; exit 1", "Operation not permitted"],
    ["makes no namespace", 'while [ "$1" != sh ]; do shift; done; exec "$@"', "were not made"],
  ] as const)("when unshare %s", ([, unshare, cause]) => {
    const { status, stderr, hasMark } = runSuiteWith(unshare);
    expect(stderr).toContain("cannot make a loopback-only network namespace");
    expect(stderr).toContain(cause);
    expect({ status, hasMark }).toEqual({ status: 2, hasMark: false });
  });
});

test("the process that starts agents accepts no interface but loopback", () => {
  expect(() => assertJailed(["lo"])).not.toThrow();
  expect(() => assertJailed(["lo", "eth0"])).toThrow("could reach a network");
  expect(() => assertJailed(["eth0"])).toThrow("could reach a network");
});

describe.runIf(canJail)("inside the namespace", () => {
  const inJail = (folder: string, script: string) =>
    spawnSync("sh", [JAIL, folder, "--", "sh", "-c", script], { encoding: "utf8" }).stdout;

  test("loopback is the only interface that is up", () => {
    expect(inJail(temporaryTree(), "ip -brief link show up | cut -d ' ' -f 1")).toBe("lo\n");
  });

  test("a folder that is kept can be read and not written", () => {
    const folder = temporaryTree({ "a.txt": "kept\n" });
    expect(inJail(folder, `touch "${folder}/b.txt"; cat "${folder}/a.txt"`)).toBe("kept\n");
    expect(existsSync(join(folder, "b.txt"))).toBe(false);
  });
});

const AS_FIRST_PROCESS = ["--map-root-user", "--pid", "--fork", "--kill-child", "--mount-proc"];
const canUseTerminal =
  spawnSync("unshare", [...AS_FIRST_PROCESS, ...inTerminal(["true"])]).status === 0;

test.runIf(canUseTerminal)("a terminal goes on showing output after an orphan ends", async () => {
  const command = ["sh", "-c", "(sleep 0.1 &); sleep 0.4; echo alive; read -r line"];
  const options = { cwd: temporaryTree(), env: { PATH: "/usr/bin:/bin" } };
  const program = startProcess("unshare", [...AS_FIRST_PROCESS, ...inTerminal(command)], options);
  onTestFinished(() => program.stop());
  expect(await new Promise((resolve) => program.watch(resolve))).toContain("alive");
});
