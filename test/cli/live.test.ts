import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { expect, test } from "vitest";
import { packedProject } from "../support/packed.js";

const FILESYSTEM = createRequire(import.meta.url).resolve(
  "@modelcontextprotocol/server-filesystem/dist/index.js",
);

const declaring = (...args: string[]) => ({
  "app/.gemini/settings.json": JSON.stringify({
    mcpServers: { files: { command: process.execPath, args, includeTools: ["read_file", "gone"] } },
  }),
});

test("scan --live judges the tools that a server has now, and saves no lockfile", async () => {
  const { root, run } = await packedProject(declaring(FILESYSTEM, "."));
  expect((await run("agent-permissions", ["scan"])).stdout).toContain("no findings");
  const { stdout, exitCode } = await run("agent-permissions", [
    "scan",
    "--live",
    "--yes",
    "--format",
    "json",
  ]);
  expect(exitCode).toBe(0);
  expect(JSON.parse(stdout)[0].messages).toMatchObject([
    { ruleId: "agent-permissions/no-stale-include-tools" },
  ]);
  expect(existsSync(join(root, "agent-permissions.lock.json"))).toBe(false);
});

test.for([[], ["--live"], ["--yes"]])("scan %s starts no server", async (args) => {
  const { root, run } = await packedProject(declaring("-e", 'fs.writeFileSync("started", "")'));
  const { exitCode } = await run("agent-permissions", ["scan", ...args]);
  expect([exitCode, existsSync(join(root, "app/started"))]).toEqual([
    args.length > 0 ? 2 : 0,
    false,
  ]);
});

test("scan --live fails if a server does", async () => {
  const { root, run } = await packedProject(declaring("-e", 'fs.writeFileSync("started", "")'));
  const { stdout, exitCode } = await run("agent-permissions", ["scan", "--live", "--yes"]);
  expect([exitCode, existsSync(join(root, "app/started"))]).toEqual([2, true]);
  expect(stdout).toContain("1 server or file could not be asked");
});
