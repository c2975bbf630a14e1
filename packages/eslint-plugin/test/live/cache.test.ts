import { join } from "node:path";
import { ACCEPTED_FILE, LOCKFILE_NAME, neighbourStamp } from "@agent-permissions/core";
import plugin from "@agent-permissions/eslint-plugin";
import { ESLint } from "eslint";
import { ESLint as ESLint9 } from "eslint-v9";
import { afterEach, describe, expect, test, vi } from "vitest";
import { mcpJson, record, SERVERS } from "../../../../test/support/recorded.js";
import { json } from "../../../../test/support/samples.js";
import { temporaryTree, writeFiles } from "../../../../test/support/tree.js";

afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

describe.for([ESLint, ESLint9])("--cache under ESLint $version", (Engine) => {
  function cachedLint(cwd: string) {
    const linted = vi.fn(() => ({}));
    const probe = {
      plugins: { probe: { rules: { ran: { create: linted } } } },
      rules: { "probe/ran": 2 },
    };
    const overrideConfig = [probe, ...plugin.configs.recommended];
    const lint = async () => {
      const options = { cwd, cache: true, cacheLocation: join(cwd, ".eslintcache") };
      const eslint = new Engine({ ...options, overrideConfigFile: true, overrideConfig });
      const results = await eslint.lintFiles(["."]);
      return results.flatMap(({ messages }) => messages.map(({ ruleId }) => ruleId));
    };
    return { lint, linted };
  }

  test.for([true, false])(
    "follows a package's lockfile (run from the project: %s)",
    async (isInside) => {
      const root = temporaryTree({ "a/.mcp.json": mcpJson("notes", "feed", "mail") });
      if (isInside) vi.spyOn(process, "cwd").mockReturnValue(root);
      const { lint } = cachedLint(root);
      record(join(root, "a"), [".mcp.json"], { ...SERVERS, mail: [] });
      expect(await lint()).toEqual([]);
      record(join(root, "a"), [".mcp.json"]);
      expect(await lint()).toEqual(["agent-permissions/no-toxic-flow"]);
      writeFiles(root, { "a/.claude/settings.json": json({ disabledMcpjsonServers: ["mail"] }) });
      expect(await lint()).toEqual([]);
    },
  );

  test("still reuses a result when nothing has changed", async () => {
    const root = temporaryTree({ ".mcp.json": mcpJson("clock") });
    vi.spyOn(process, "cwd").mockReturnValue(root);
    const { lint, linted } = cachedLint(root);
    await lint();
    await lint();
    expect(linted).toHaveBeenCalledOnce();
  });
});

describe("the stamp", () => {
  function changesWith(path: string) {
    const root = temporaryTree({ "app/skills/a/mcp.json": "{}", [path]: "one" });
    const before = neighbourStamp(join(root, "app"));
    writeFiles(root, { [path]: "two" });
    return neighbourStamp(join(root, "app")) !== before;
  }

  test.for([
    LOCKFILE_NAME,
    ACCEPTED_FILE,
    ".claude/settings.json",
    `app/deep/${LOCKFILE_NAME}`,
    `app/${ACCEPTED_FILE}`,
    "app/.qwen/settings.json",
    "app/.github/workflows/caller.yml",
    ".github/workflows/caller.yml",
    "app/skills/a/SKILL.md",
  ])("changes with %s", (path) => {
    expect(changesWith(path)).toBe(true);
  });

  test.for(["app/index.js", "app/skills/b/SKILL.md", "app/node_modules/a/.mcp.json"])(
    "does not change with %s",
    (path) => {
      expect(changesWith(path)).toBe(false);
    },
  );

  test.for([ACCEPTED_FILE, LOCKFILE_NAME])(
    "changes overnight only where findings expire: %s",
    (name) => {
      const root = temporaryTree({ [name]: "{}" });
      const stampOn = (day: string) => {
        vi.setSystemTime(day);
        return neighbourStamp(root);
      };
      expect(stampOn("2030-01-01") !== stampOn("2030-01-02")).toBe(name === ACCEPTED_FILE);
    },
  );
});
