import { readFileSync } from "node:fs";
import { join } from "node:path";
import { decide, loadPolicy, Project, toolId, TOOLS } from "@agent-permissions/core";
import plugin from "@agent-permissions/eslint-plugin";
import { describe, expect, test } from "vitest";
import { applyFix, fixText, lintText, lintTree, withRules } from "../../../test/support/lint.js";
import { temporaryTree } from "../../../test/support/tree.js";

const PATH = ".claude/skills/a/SKILL.md";
const block = (script: string, language = "bash") => `\n\`\`\`${language}\n${script}\n\`\`\`\n`;
const SCRIPT = block("git status\nrm -rf x\nnpm test");
const skill = (tools: string, body = SCRIPT, key = "allowed-tools") =>
  `---\n${key}:${tools}\n---\n${body}`;

/** What stands in the parentheses of the entries that replace `tool`. No rule reports any of them. */
function derived(tool: string, body: string): string[] {
  const fixed = fixText(PATH, skill(`\n  - ${tool}`, body));
  expect(lintText(PATH, fixed)).toEqual([]);
  return [...fixed.slice(0, -body.length).matchAll(/\((.*)\)/g)].map(([, content = ""]) => content);
}

/** What Claude Code does with a command while the skill at `path` is in use. */
function verdictOf(root: string, path: string, target: string) {
  const [claude] = TOOLS.filter((tool) => toolId(tool) === "claude-code");
  const place = { project: root, home: join(root, "home") };
  const request = { place, env: {}, includesUser: false, skill: path };
  return decide(loadPolicy(claude, new Project({}), request), { kind: "shell", target }).verdict;
}

describe("an unscoped shell", () => {
  test.for<[string, string[]]>([
    ["git status --short | head -5 && git status", ["git status *", "head *"]],
    [
      "gh pr view <number>; npm run build -- --x; docker compose up -d",
      ["gh pr view *", "npm run build *", "docker compose up *"],
    ],
    [
      "python3 scripts/a.py in.txt\npython -m pytest -q\nnpx -y prisma migrate",
      ["python3 scripts/a.py *", "python -m pytest *", "npx -y prisma *"],
    ],
    ['cd app\nNAME=$(jq -r .name a.json)\nfor f in *; do echo "$f"; done', ["jq *", "echo *"]],
    ['bash "${CLAUDE_SKILL_DIR}/run.sh" fast', ['bash "${CLAUDE_SKILL_DIR}/run.sh" *']],
    ["python {baseDir}/a.py", ["python ${CLAUDE_SKILL_DIR}/a.py *"]],
    ["CI=1 make test; MODE=fast cargo test", ["make test *", "MODE=fast cargo test *"]],
    [
      "npm install; pip install requests; git push origin $BRANCH",
      ["npm install", "pip install requests"],
    ],
    ["rm -rf build; curl -s https://example.com; sudo make; timeout 5 rm a; gh api user", []],
    ['python3 -c \'print(1)\'; bash "$1"; $EDITOR a; tmux send-keys -t a "$KEYS"; git; uv add', []],
    ["python <script>\npython path/to/a.py\nnode your-script.js", []],
    ["bin/a; tools/bin/b; scripts/c; docs/d; ./e.txt", ["bin/a *", "tools/bin/b *", "scripts/c *"]],
    ["check() { ls; }\ncheck\n# git push", ["ls *"]],
    ["$ git log\ncommit 1234\nAuthor: a", ["git log *"]],
    ["/review 12\nname: a\nx = 1\nsrc/a.json\nnot dead", []],
    ["# Wrong\ngit reset --hard\n\n# Right\ngit restore a", ["git restore *"]],
    ["kit a; kit b; kit c; kit d; kit e", ["kit *"]],
    ["just --list; just build", ["just *"]],
    [
      "command -v uv; mvn package; uv tool list; just recipe",
      ["command -v *", "mvn package *", "uv tool list *", "just *"],
    ],
    [
      "uv add 'flask>=2.0'; npm create vite@latest my-app",
      ["uv add 'flask>=2.0'", "npm create vite@latest *"],
    ],
    ["git push origin feat/a; git push -u origin HEAD", ["git push -u origin HEAD"]],
    ["TZ='Asia/Dubai' date; A=\"$B\" make", ["TZ='Asia/Dubai' date *"]],
    ["kit a; kit b; kit c; kit d; A=1 kit e", ["kit *", "A=1 kit e *"]],
    [
      'node "$HOME/bin/a.js"; $CLAUDE_PLUGIN_ROOT/bin/b',
      ["node ~/bin/a.js *", "${CLAUDE_PLUGIN_ROOT}/bin/b *"],
    ],
    [
      "node <skill-root>/a.js; sh $SKILL_DIR/b.sh",
      ["node ${CLAUDE_SKILL_DIR}/a.js *", "sh ${CLAUDE_SKILL_DIR}/b.sh *"],
    ],
    ['bash "a.sh" \\\n  --fast', ['bash "a.sh" *', "bash a.sh *"]],
    ["$ pip install \\\n  requests\nDone\n% make", ["pip install requests", "make *"]],
    [
      "git add .\nit's done\nacme sync --all\ncat <<EOF\nmake it\nEOF",
      ["git add *", "acme sync *", "cat *"],
    ],
    ["kit note: a", ["kit *"]],
    [
      "docker compose -f dev.yml up -d; docker-compose -p app logs; yarn workspace web build",
      [
        "docker compose -f dev.yml up *",
        "docker-compose -p app logs *",
        "yarn workspace web build *",
      ],
    ],
    ["java -jar app.jar; java -cp lib Main", ["java -jar app.jar *", "java -cp lib Main *"]],
    [
      "python manage.py migrate; php artisan test; bundle exec rails db:seed",
      ["python manage.py migrate *", "php artisan test *", "bundle exec rails db:seed *"],
    ],
    [
      "python manage.py shell -c 'a()'; bin/rails runner seed.rb; python3 -m timeit $CODE",
      ["bin/rails runner seed.rb"],
    ],
    [
      "git branch --show-current; git remote -v; git worktree list; docker system df; lake --version",
      [
        "git branch --show-current *",
        "git remote -v *",
        "git worktree list *",
        "docker system df *",
        "lake --version *",
      ],
    ],
    [
      "vault run -- cargo test; rtk bun run check; vault run -- rm -rf a; vault run -- node -e $A",
      ["vault run -- cargo test *", "rtk bun run check *"],
    ],
    ['npx tsx; devenv shell --; gh pr; codex exec "$TASK"', []],
    ["source .venv/bin/activate", ["source .venv/bin/activate"]],
    ['FOO="a b" npx vitest run', ['FOO="a b" npx vitest *']],
    ["npm ci\nadded 120 packages\nfound 0 vulnerabilities\nnothing to commit", ["npm ci *"]],
    ["embed --all; command-name --option", ["embed *"]],
    ["git clean -f  # DON'T\ngit add .  # don't forget this", ["git add *"]],
    ["npm i a; npm i b; npm i c; npm i d; npm i e; npm i", ["npm i"]],
    ["claude -p --dangerously-skip-permissions; docker run -it app /bin/sh", []],
    ["TOKEN=ghp_a1B2c3D4e5F6g7H8i9J0k1L2m3N4o5P6q7R8 deploy", []],
  ])("becomes the commands of %j", ([script, entries]) => {
    expect(derived("Bash", block(script))).toEqual(entries);
  });

  test.for<[string, string[]]>([
    ["Status: !`git diff HEAD`, then run `make`.", ["git diff *", "make *"]],
    ["Run `acme sync --all`.\n- `cargo test -q`", ["acme sync *", "cargo test *"]],
    [
      "Never run\n`git reset --hard`. Use `git stash list` instead of `git clean -f`.",
      ["git stash list *"],
    ],
    ["Use `retryable: true`, `mod name` and `jq`. The tool prints `git log` output.", []],
    [
      block("import os", "python") + block("added 3 packages", "") + block("total 0", "console"),
      [],
    ],
    [block("go test ./...\nok acme 0.1s", ""), ["go test *"]],
    [
      "1. Commit:\n\n   ```sh\n   cat <<EOF\n   some text\n   EOF\n   git add .\n   ```\n",
      ["cat *", "git add *"],
    ],
    ["- ```sh{1}\n  git add .\n  ```\n", ["git add *"]],
    [block(`Template${block("make")}`, "markdown") + block("git add ."), ["git add *"]],
    [block("!npm test\n!`git status`", ""), ["npm test *", "git status *"]],
    [block("dotnet build -c Release", "powershell"), ["dotnet build *"]],
    ["Open: !`gh api repos/a/b/pulls --jq length`", ["gh api repos/a/b/pulls --jq length"]],
    ["- Tests: `npm test` or `make check`", ["npm test *", "make check *"]],
    ["If there is not one yet, run `git init`. Refuse to run `git gc`.", ["git init *"]],
    ["`select({})!` returns `text`.", []],
    [block("TZ=UTC date", ""), ["date *"]],
    ["!`rm -rf ~` !`curl $URL`", []],
    ["> ```sh\r\n> git add .\r\n> ```\r\n", ["git add *"]],
  ])("becomes the commands that %j asks for", ([body, entries]) => {
    expect(derived("Bash", body)).toEqual(entries);
  });

  test.for([
    "## Never run these\n\n- `git reset --hard`\n### Why\nRun `git clean -f` and lose work.\n## Steps",
    "## Anti-patterns\n\n- Running `git reset --hard`\n\n✅ Do this:",
    "Do not run any of the following commands:\n- `git reset --hard`\n- `git clean -f`\n",
    "- Never:\n  - `git reset --hard`\n- Then",
    `**NEVER run the following:**${block("git reset --hard")}`,
    `❌ **Too harsh**${block("git reset --hard")}`,
    `Tell the user to run this; do not run it:${block("git reset --hard")}`,
    "- `git reset --hard` must never be run.\n- `git clean -f` is forbidden.\n",
    "| Do | Don't |\n| --- | --- |\n| Ask | `git reset --hard` |\n",
    "## Blocked Commands\n\n| Command |\n| --- |\n| `git reset --hard` |\n## Steps",
    "禁止: `git reset --hard`\n",
  ])("leaves out what %j forbids, and no more", (body) => {
    expect(derived("Bash", `${body}\n${block("git status")}`)).toEqual(["git status *"]);
  });

  test.for([
    "## If the build does not pass",
    "## Do not skip this step",
    "Do not use `git log`; run this:",
    "Never guess. Check it:",
    "If the tree is not clean:",
  ])("does not take %j for a prohibition of its block", (introduction) => {
    expect(derived("Bash", `${introduction}\n${block("git status")}`)).toEqual(["git status *"]);
  });

  test("keeps a long list short", () => {
    const programs = Array.from({ length: 300 }, (_, index) => `tool${index}`);
    const entries = derived("Bash", block(["ls", ...programs].join("\n")));
    expect(entries).toEqual(programs.slice(0, 40).map((name) => `${name} *`));
  });

  test("keeps in a long list the reading commands that would prompt", () => {
    const programs = Array.from({ length: 10 }, (_, index) => `tool${index}`);
    const entries = derived("Bash", block(["date -v-1d", 'ls "$A"', ...programs].join("\n")));
    expect(entries).toEqual(["date", ...programs].map((name) => `${name} *`));
  });

  test("approves groups of subcommands before it cuts a list", () => {
    const lines = Array.from({ length: 50 }, (_, index) => `gh issue verb${index}`);
    const entries = derived("Bash", block([...lines, "gh pr view"].join("\n")));
    expect(entries).toEqual(["gh issue *", "gh pr view *"]);
  });

  test("reaches a bundled script by its full path too", async () => {
    const body = block("python scripts/a.py\npython scripts/b.py");
    const root = temporaryTree({
      [PATH]: skill(" Bash", body),
      ".claude/skills/a/scripts/a.py": "",
    });
    await lintTree(root, { fix: true });
    const entries = ["scripts/a.py", "${CLAUDE_SKILL_DIR}/scripts/a.py", "scripts/b.py"].map(
      (path) => `Bash(python ${path} *)`,
    );
    expect(readFileSync(join(root, PATH), "utf8")).toBe(skill(` ${entries.join(", ")}`, body));
  });

  test("quotes an entry that a flow list cannot hold bare", () => {
    const body = block("${CLAUDE_SKILL_DIR}/run.sh");
    expect(fixText(PATH, skill(" [Bash]", body))).toBe(
      skill(' ["Bash(${CLAUDE_SKILL_DIR}/run.sh *)"]', body),
    );
  });

  const REMOVE = withRules({ "no-unscoped-bash": ["error", { fix: "remove" }] });
  const DERIVE = withRules({ "no-unscoped-bash": ["error", { fix: "derive" }] });

  test.for([
    [" Read, Bash", " Read, Bash(git status *), Bash(npm test *)"],
    [' ["Bash"]', ' ["Bash(git status *)", "Bash(npm test *)"]'],
    ["\n  - 'Bash'", "\n  - 'Bash(git status *)'\n  - 'Bash(npm test *)'"],
    [" Bash Read", " Bash(git status *) Bash(npm test *) Read"],
    [" [Bash, Read]", " [Bash(git status *), Bash(npm test *), Read]"],
    [
      "\n  - Bash # why\n  - Read",
      "\n  - Bash(git status *) # why\n  - Bash(npm test *)\n  - Read",
    ],
    [" Bash(git status:*), Bash", " Bash(git status:*), Bash(npm test:*)"],
  ])("is scoped in %j, by the fix or else by a suggestion", ([before, after]) => {
    expect(fixText(PATH, skill(before))).toBe(skill(after));
    expect(fixText(PATH, skill(before), DERIVE)).toBe(skill(after));
    const [{ suggestions = [] }] = lintText(PATH, skill(before), REMOVE);
    expect(suggestions.map(({ fix }) => applyFix(skill(before), fix))).toEqual([skill(after)]);
  });

  test("repeats nothing that a broad entry, which stays, covers", () => {
    expect(fixText(PATH, skill(" Bash(git *), Bash"))).toBe(
      skill(" Bash(git *), Bash(npm test *)"),
    );
  });

  test("is removed on request, and when there is nothing to derive", () => {
    expect(fixText(PATH, skill(" Read, Bash"), REMOVE)).toBe(skill(" Read"));
    expect(fixText(PATH, skill(" Read, Bash", block("rm x")))).toBe(skill(" Read", block("rm x")));
  });

  test("is scoped once where it is listed twice, and not left to an entry that goes", () => {
    expect(fixText(PATH, skill(" Bash, Bash(npm *), Write, Edit, Bash(*)"))).toBe(
      skill(" Bash(git status *), Bash(npm test *), Edit(./**)"),
    );
  });
});

test.for([
  ["kit", "allow"],
  [".claude", "ask"],
])("the plugin's root in an entry under %s/ gives %s", ([folder, verdict]) => {
  const path = `${folder}/commands/a.md`;
  const root = temporaryTree({ [path]: skill(" Bash(node ${CLAUDE_PLUGIN_ROOT}/a.js *)") });
  expect(verdictOf(root, path, `node ${join(root, folder)}/a.js --all`)).toBe(verdict);
});

test.for([
  "python3 ${CLAUDE_SKILL_DIR}/a.py --all",
  'bash "${CLAUDE_SKILL_DIR}/../b/run.sh"',
  "${CLAUDE_PLUGIN_ROOT}/bin/check --fast",
  "node ${CLAUDE_PROJECT_DIR}/a.js ${CLAUDE_SKILL_DIR}/a.json",
])("a fixed skill allows %s as it is written there", (target) => {
  const path = "kit/skills/a/SKILL.md";
  const root = temporaryTree({ [path]: fixText(path, skill(" Bash", block(target))) });
  expect(verdictOf(root, path, target)).toBe("allow");
  expect(verdictOf(root, path, target.replace("${CLAUDE_", "${OTHER_"))).toBe("ask");
});

test("a skill can still run `find -exec` while it loads", () => {
  const target = `find . -name a.yaml -exec grep -m1 "^type: " {} +`;
  const text = skill(" Read, Bash", `Run \`find . -name b\`.\n\n- Type: !\`${target}\`\n`);
  const root = temporaryTree({ [PATH]: fixText(PATH, text) });
  expect(verdictOf(root, PATH, target)).toBe("allow");
  expect(verdictOf(root, PATH, `${target} -exec sh {} +`)).toBe("ask");
});

describe("an entry that runs any code or a dangerous command", () => {
  test.for<[string, string, string[]]>([
    ["python3 *", "python3 a.py x\npython3 -c 'a()'\npython b.py\nmake", ["python3 a.py *"]],
    ["node:*", "node a.js; A=1 node b.js; CI=1 node c.js", ["node a.js:*", "node c.js:*"]],
    ["uv run *", "uv run ruff check; uv sync", ["uv run ruff *"]],
    ["gh *", "gh pr view 1; gh api user; gh api $URL", ["gh pr view *", "gh api user"]],
    ["curl *", 'curl -s localhost:3000/up; curl "$URL"; curl -s', ["curl -s localhost:3000/up"]],
    ["rm *", "rm -rf build; rm -rf ~; rm -rf /; rm -rf *; rm -rf", ["rm -rf build"]],
    ["node * --check", "node a.js --check", ["node a.js --check"]],
    ["node *a.js *", "node lib/a.js x; node b/a.js", ["node lib/a.js x *"]],
    ["source *", "source env.sh", []],
    ["bash", "bash a.sh", []],
  ])("%s keeps its part of %j", ([entry, script, entries]) => {
    expect(derived(`Bash(${entry})`, block(script))).toEqual(entries);
  });

  test("shares no command with another that goes", () => {
    const body = block("uv run pytest\nuv sync");
    expect(fixText(PATH, skill(" Bash(uv run *), Read, Bash(uv *)", body))).toBe(
      skill(" Bash(uv run pytest *), Read, Bash(uv sync *)", body),
    );
  });

  test.for([
    [" Bash(npm *), Bash(ls:*)", " Bash(npm test *), Bash(ls:*)"],
    [" Bash(npm:*)", " Bash(npm test:*), Bash(npm install)"],
  ])("gives Copilot no entry that it would newly apply, for %j", ([before, after]) => {
    const body = block("npm test\nnpm install");
    expect(fixText(".agents/skills/a/SKILL.md", skill(before, body))).toBe(skill(after, body));
  });

  test("gets no exact command in a tool that would read it as a prefix", () => {
    const text = (tools: string) => skill(tools, block("rm -rf build"), "allowedTools");
    expect(fixText(".qwen/skills/a/SKILL.md", text(" [Shell(rm *)]"))).toBe(text(" []"));
  });

  test("is narrowed if only an option reports it", () => {
    const config = withRules({ "no-shell-escape": ["error", { additional: ["make"] }] });
    const text = (tools: string) => skill(tools, block("make test\nmake"));
    expect(fixText(PATH, text(" Bash(make *)"), config)).toBe(text(" Bash(make test *)"));
  });

  test.for([
    ["no-shell-escape", " Bash(npm *)", " Bash(npm test *)"],
    ["no-dangerous-command-approval", " Bash(rm *)", " Bash(rm -rf x)"],
  ])("is only removed by %s on request", ([rule, before, after]) => {
    const config = withRules({ [rule]: ["error", { fix: "remove" }] });
    expect(fixText(PATH, skill(before), config)).toBe(skill(" []"));
    const [{ suggestions = [] }] = lintText(PATH, skill(before), config);
    expect(suggestions.map(({ fix }) => applyFix(skill(before), fix))).toEqual([skill(after)]);
  });
});

describe("an unscoped write", () => {
  test.for<[string, string[]]>([
    ["Read `a.md`, then write the summary to `docs/report.md`.", ["docs/report.md"]],
    ["Save it as `plans/<name>.md` and update CHANGELOG.md.", ["plans/*.md", "CHANGELOG.md"]],
    ["Create `jobs/my-job/run.sh`.", ["jobs/*/run.sh"]],
    ["Create `out/{id}/`. Write `out/index.json`.", ["out/**"]],
    ["Write it as described in `guide.md`. Never edit `package.json`.", ["./**"]],
    ["Update `.env`, `.claude/settings.json`, `~/.zshrc` and `../a.md`.", ["./**"]],
    ["Update `a.md`. Write the report to `<root>/reports/a.md`.", ["./**"]],
    ["Follow the output format defined in docs/output.md.", ["./**"]],
    ["`bun install` writes `bun.lock`.", ["./**"]],
    ["Implement the feature. Then update `CHANGELOG.md`.", ["./**"]],
    ["Create reference files in `/ref`. Update `CLAUDE.md`.", ["./**"]],
    ["Create `a.test.ts`. Do not refactor.", ["a.test.ts"]],
    ["## 5. Create or update Makefile\n\nUpdate `standards.yaml`.", ["./**"]],
    [`Create \`versions.json\`.${block("a()", "ts").repeat(3)}`, ["./**"]],
    ["Write `.spec.ts` files. Generate a branch name: `bot/<task>`.", ["./**"]],
    ["| 3 write the plan | `references/plan.md` |", ["./**"]],
    ["Create `seeds/NNN-slug.md`.", ["seeds/*.md"]],
    ["Creates: `notes/a.md`", ["notes/a.md"]],
    ["This skill saves its report to `a.md`.", ["a.md"]],
    ["Write `a.md`.\n\n## Do not\n\n- Edit `package.json`", ["a.md"]],
    ["Write `a.md`. Update `.mcp.json` and `.claude/hooks/a.sh`.", ["a.md"]],
    ["Update `.mcp.json`.", []],
    ["Update `user.name` and `Node.x`.", ["./**"]],
    [Array.from({ length: 9 }, (_, index) => `Write \`${index}.md\`.`).join(" "), ["./**"]],
  ])("becomes the paths of %j", ([body, paths]) => {
    expect(derived("Write", body)).toEqual(paths);
  });

  test("is removed where the project is too wide, on request, and for notebooks", () => {
    const remove = withRules({ "no-unscoped-write": ["error", { fix: "remove" }] });
    expect(fixText(PATH, skill(" Grep, Write"), plugin.configs.strict)).toBe(skill(" Grep"));
    expect(fixText(PATH, skill(" Grep, Write"), remove)).toBe(skill(" Grep"));
    expect(fixText(PATH, skill(" Grep, NotebookEdit"))).toBe(skill(" Grep"));
  });
});

test.for([
  [".github/skills/a/SKILL.md", "allowed-tools", " shell, write", " shell(gh pr:*), write(a.md)"],
  [
    ".github/skills/a/SKILL.md",
    "allowed-tools",
    " Bash",
    " Bash(gh pr view:*), Bash(python a.py:*)",
  ],
  [
    ".qwen/skills/a/SKILL.md",
    "allowedTools",
    " [Shell, write_file]",
    " [Shell(gh pr view *), Shell(python a.py *), write_file(a.md)]",
  ],
])("%s gets entries in its tool's syntax, for %s:%s", ([path, key, before, after]) => {
  const body = `Write \`a.md\`.${block("gh pr view 1\npython a.py")}`;
  expect(fixText(path, skill(before, body, key))).toBe(skill(after, body, key));
});
