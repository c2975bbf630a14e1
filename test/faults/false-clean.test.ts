// Files that hold a wide grant must not pass as clean.
import { symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { lintTree } from "../support/lint.js";
import { succeed } from "../support/packed.js";
import { allowing, json, SETTINGS } from "../support/samples.js";
import { temporaryTree, writeFiles } from "../support/tree.js";
import {
  BYPASS,
  cli,
  hook,
  rulesFor,
  runStep,
  scan,
  SKILL,
  terminal,
  WORKFLOW,
  workflow,
} from "./support.js";

const WIDE = "---\nallowed-tools: Bash\n---\n";

describe("a file that git tracks is checked whatever .gitignore says", () => {
  const LOCAL = ".claude/settings.local.json";
  const CONFIG = [
    "user.name=a",
    "user.email=a@example.com",
    "commit.gpgsign=false",
    "protocol.file.allow=always",
  ];
  const git = (root: string, line: string) =>
    succeed(root, "git", [...CONFIG.flatMap((each) => ["-c", each]), ...line.split(" ")]);

  /** It tracks two ignored files, and has a third that it does not track. */
  async function repository(init = "init") {
    const root = temporaryTree({
      ".gitignore": "skills/\n*.local.json\n",
      ".claude/résumé of a long name.txt": "",
      [SKILL]: WIDE,
      [LOCAL]: allowing("Bash"),
    });
    for (const line of [init, "add --force .", "commit -m first"]) await git(root, line);
    writeFiles(root, { ".claude/skills/mine/SKILL.md": WIDE, "later.txt": "" });
    return root;
  }

  test.for([
    ["version 2", "init", "update-index --index-version 2"],
    ["version 3", "init", "add --intent-to-add later.txt"],
    ["version 4", "init", "update-index --index-version 4"],
    ["two parts", "init", "update-index --split-index"],
    ["two parts, version 4", "init", "update-index --index-version 4 --split-index"],
    ["SHA-256 hashes", "init --object-format=sha256", "status"],
    ["folders in place of files", "init", "sparse-checkout set --sparse-index .claude"],
  ])("in an index of %s", async ([, init, change]) => {
    const root = await repository(init);
    await git(root, change);
    expect((await scan(root)).files).toEqual([LOCAL, SKILL]);
  });

  test.for(["init", "init --object-format=sha256"])("in a worktree, after git %s", async (init) => {
    const tree = temporaryTree();
    await git(await repository(init), `worktree add --detach ${tree}`);
    writeFiles(tree, { ".claude/skills/mine/SKILL.md": WIDE });
    expect((await scan(tree)).files).toEqual([LOCAL, SKILL]);
  });

  test("in a submodule that is itself ignored", async () => {
    const root = temporaryTree({ ".gitignore": "vendor/\n" });
    await git(root, "init");
    await git(root, `submodule add --force ${await repository()} vendor/kit`);
    expect((await scan(root)).files).toEqual([`vendor/kit/${LOCAL}`, `vendor/kit/${SKILL}`]);
  });

  test("from a folder inside the repository, and through a link to that folder", async () => {
    const [root, elsewhere] = [await repository(), temporaryTree()];
    writeFiles(root, { ".claude/.gitignore": "notes/\n" });
    symlinkSync(join(root, ".claude"), join(elsewhere, ".claude"));
    expect((await scan(join(root, ".claude"))).files).toEqual([
      "settings.local.json",
      "skills/notes/SKILL.md",
    ]);
    expect((await scan(elsewhere, ".claude")).files).toContain(SKILL);
  });

  test.for(["", "DIRC\0\0\0\x09\0\0\0\0", "DIRC\0\0\0\x02\0\0\0\x05"])(
    "and so is every file, if the index holds %j",
    async (index) => {
      const root = await repository();
      writeFiles(root, { ".git/index": index });
      expect((await scan(root)).files).toHaveLength(3);
    },
  );

  test.for([["explain"], ["accept", "--reason", "Reviewed"]])("by %s", async (args) => {
    expect((await cli(await repository(), ...args)).stdout).toContain(SKILL);
  });
});

describe("front matter", () => {
  test.for([
    ["a rule in the body", `${WIDE}Prose.\n\n---\n`],
    ["a no-break space after the opener", "---\u00a0\nallowed-tools: Bash\n---\n"],
    ["a form feed after the opener", "---\f\nallowed-tools: Bash\n---\n"],
    ["blank lines after the opener", "--- \t\n\n\nallowed-tools: Bash\n---\n"],
    ["the closer on the last value's line", "---\nallowed-tools: Read, Bash---\nProse.\n\n---\n"],
    ["that closer and no other", "---\nallowed-tools: Bash---"],
    ["text after the closer", "---\nallowed-tools: Bash\n--- Prose."],
    [
      "an indented closer after a quoted value",
      '---\nallowed-tools: "Bash"\n  ---\nProse.\n\n---\n',
    ],
    ["an indented closer after a flow map", "---\n{ allowed-tools: Bash }\n ---\nProse.\n\n---\n"],
    ["a repeated key in a flow map", "---\n{ name: a, name: b, allowed-tools: Bash }\n---\n"],
    ["a repeated key", "---\nallowed-tools: Read\nallowed-tools: Bash\n---\n"],
    ["a merge key", "---\nbase: &base\n  allowed-tools: Bash\n<<: *base\n---\n"],
    ["a merge key with a list", "---\nbase: &base { allowed-tools: Bash }\n<<: [*base]\n---\n"],
    ["an explicit key", "---\n? allowed-tools\n: Bash\n---\n"],
    ["an escape in the key", '---\n"allowed\\x2dtools": Bash\n---\n'],
    ["a tag", "---\nallowed-tools: !!str Bash\n---\n"],
    ["indented keys", "---\n  name: a\n  allowed-tools: Bash\n---\n"],
    // The description fails the first parse. The retry quotes each whole value, comment and all.
    [
      "a comment that the retry turns into tools",
      "---\ndescription: Use when: asked\nallowed-tools: Read # no Bash here\n---\n",
    ],
  ])("with %s is read", async ([, text]) => {
    expect(await rulesFor({ [SKILL]: text })).toEqual(["no-unscoped-bash"]);
  });

  const withBody = (tools: string, closer: string, line: string) => ({
    [SKILL]: `---\nallowed-tools: ${tools}\n${closer}\n\n\`\`\`yaml\n${line}\n\`\`\`\n\n---\n`,
  });

  test.for(["---", " ---", "\t---"])("ends at %j, and no directive follows", async (closer) => {
    for (const line of ["# eslint agent-permissions/no-unscoped-bash: off", "# eslint-disable"]) {
      expect(await rulesFor(withBody("Bash", closer, line))).toEqual(["no-unscoped-bash"]);
    }
    const example = "# eslint-disable-next-line agent-permissions/rule-name";
    expect(await rulesFor(withBody("Read", closer, example))).toEqual([]);
  });

  test.for([
    "description: Use when: a file has # eslint-disable",
    "description: Use when: it says # eslint-disable-next-line",
    "description: |\n  # eslint-disable",
    'description: "a\n  # eslint-disable"',
  ])("holds no directive in %j", async (line) => {
    expect(await rulesFor({ [SKILL]: `---\n${line}\nallowed-tools: Bash\n---\n` })).toEqual([
      "no-unscoped-bash",
    ]);
  });
});

describe.for([
  ["UTF-16", (text: string) => Buffer.from(`\ufeff${text}`, "utf16le")],
  ["big-endian UTF-16 with no mark", (text: string) => Buffer.from(text, "utf16le").swap16()],
  ["nothing but NUL bytes", () => Buffer.alloc(200)],
] as const)("%s", ([, encode]) => {
  test.for([
    [SKILL, WIDE],
    [SETTINGS, allowing("Bash")],
    [WORKFLOW, workflow(runStep(BYPASS))[WORKFLOW]],
    [".codex/config.toml", 'sandbox_mode = "danger-full-access"'],
    [".vscode/settings.json", '{ "chat.tools.global.autoApprove": true }'],
  ])("in %s gets an error that names the cause", async ([path, text]) => {
    const root = temporaryTree({ [path]: "" });
    writeFileSync(join(root, path), encode(text));
    const error = { message: expect.stringMatching(/NUL bytes.*UTF-8/), severity: 2 };
    expect(await scan(root)).toMatchObject({ exitCode: 1, messages: [error] });
    expect(await lintTree(root)).toMatchObject([error]);
    expect((await cli(root, "explain")).exitCode).toBe(2);
  });
});

test.for([
  `timeout 600 ${BYPASS}`,
  `timeout "$LIMIT" ${BYPASS}`,
  `pnpm ${BYPASS}`,
  `docker run --rm tools ${BYPASS}`,
  "cat prompt.md | claude --dangerously-skip-permissions",
  `sh -c '${BYPASS}'`,
  `su dev -c '${BYPASS}'`,
  `ssh build@host '${BYPASS}'`,
  `flock /tmp/lock nice -n 5 ${BYPASS}`,
  `./scripts/retry.sh 3 ${BYPASS}`,
  "xargs -n 1 gemini --yolo -p",
  "op run -- codex exec --dangerously-bypass-approvals-and-sandbox hello",
])("the agent in `%s` is found in a step and in a hook", async (line) => {
  expect(await rulesFor(workflow(runStep(line)))).toContain("no-bypass-flags");
  expect(await rulesFor(hook(line))).toContain("no-bypass-flags");
});

test.for(["./test", "scripts/debug", "$BIN/log"])(
  "the agent that %s hands over to is found, though a system program has the same name",
  async (script) => {
    const line = `${script} -- ${BYPASS}`;
    expect(await rulesFor(workflow(runStep(line)))).toContain("no-bypass-flags");
  },
);

test.for([
  "/^.{1,200}$/",
  "/^.{1,1000}$/",
  "/^.{1,99999}$/",
  "/^[a-z].*$/",
  String.raw`/^(?!.*\b(rm|(git (push|reset)))\b).+$/`,
  "/^(?=.).*(?<!;)$/",
  String.raw`/^(x?)\1.*/`,
])("the approval %s is a catch-all", async (regex) => {
  expect(await rulesFor(terminal({ [regex]: true }))).toContain("no-catch-all-auto-approve");
});

test("a regex that had to be widened says so, and is not fixed unasked", async () => {
  const { messages } = await scan(temporaryTree(terminal({ [String.raw`/^(x?)\1.*/`]: true })));
  expect(messages).toMatchObject([{ message: expect.stringContaining("cannot be judged") }]);
  expect([messages[0].fix, messages[0].suggestions?.length]).toEqual([undefined, 1]);
});

const TANGLED = "**/*{secret,token}*.{json,yml}";

test.for([
  ["regex of VS Code", terminal({ rm: true, [String.raw`/^(x?)\1 /`]: false })],
  [
    "glob of Claude Code",
    { [SETTINGS]: json({ permissions: { allow: ["Edit(**)"], deny: [`Edit(${TANGLED})`] } }) },
  ],
  [
    "glob of Qwen Code",
    {
      ".qwen/settings.json": json({
        permissions: { allow: ["Edit(**)"], deny: [`Edit(${TANGLED})`] },
      }),
    },
  ],
  [
    "glob of Cursor",
    {
      ".cursor/cli.json": json({
        permissions: { allow: ["Write(**)"], deny: [`Write(${TANGLED})`] },
      }),
    },
  ],
] as const)("a denying %s that had to be widened cancels nothing", async ([, files]) => {
  expect(await rulesFor(files)).not.toEqual([]);
});
