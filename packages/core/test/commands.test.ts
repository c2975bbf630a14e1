import { expect, test } from "vitest";
import { lintText, withRules } from "../../../test/support/lint.js";
import { allowing, SETTINGS } from "../../../test/support/samples.js";

function rulesFor(entry: string, config?: Parameters<typeof lintText>[2]) {
  return lintText(SETTINGS, allowing(entry), config).map(({ rule }) => rule);
}

test.for([
  "rm *",
  "rm -rf:*",
  "rm*",
  "/bin/rm *",
  "curl.exe *",
  "remove-item *",
  "kill -9 *",
  "curl * --fail",
  "sudo *",
  "sudo -n *",
  "sudo rm *",
  "sudo python3 *",
  "xargs rm *",
  "A=b curl *",
  "timeout 5 curl *",
  "timeout -s KILL 5 curl *",
  "sudo -u root rm *",
  "pnpm -r exec rm *",
  "rm *.tmp",
  "rm -rf /*",
  "r*",
  "curl https://*",
  "curl -X POST:*",
  "gh *",
  "gh api repos*",
  "gh * view *",
  "sudo bash",
  `${"sudo ".repeat(15)}r*`,
  "taskkill //F //PID:*",
  "del /q *",
  "unlink *",
  "tskill *",
  "sudo apt-get update:*",
  "sudo -u postgres psql *",
])("Bash(%s) is a dangerous command", (pattern) => {
  expect(rulesFor(`Bash(${pattern})`)).toEqual(["no-dangerous-command-approval"]);
});

test.for([
  "python3.12 *",
  ".venv/bin/python:*",
  "python*",
  "python -m *",
  "npx -y *",
  "npm *",
  "npm exec *",
  "uv run python *",
  "poetry run bash -c *",
  "env *",
  "timeout 30 *",
  "nohup node *",
  "NODE_ENV=test *",
  "* --version",
  "*test*",
  "python3 -c ':*",
  'node -e "*',
  "bash -c '*'",
  "cmd /c:*",
  "pnpm -r *",
  "python -v *",
  "python3",
  "bash -s",
  "python3 -c 'import json*",
  "python3 */tools/x.py",
  "php8.3 *",
  "/usr/bin/*",
  ".venv/bin/*",
  '"C:/Program Files/nodejs/node.exe" *',
  "pnpm d*",
  "pnpm --filter web *",
  "bash -euo pipefail -c *",
  "flox activate *",
  "corepack pnpm *",
  "rvm *",
  "arch -x86_64 *",
  "npx @*",
  "./node_modules/.bin/*",
  "yarn workspace *",
  "yarn workspace web *",
  "pnpm --filter * test",
  "npm init *",
  "uv run --with rich *",
  "conda run -n dev *",
  "direnv exec . *",
  "nice -n 5 *",
  "command *",
  "docker *",
  "docker run --rm -v a:/b *",
  "claude mcp *",
  "sed -i '' *",
  "SUITE=* make check",
  "git -C *",
  "git -C * status",
  "git * --dry-run",
  "ssh -i key.pem deploy@prod *",
  "ssh deploy@*",
  "docker exec web:*",
  "docker exec -it web bash -c *",
  "sshpass *",
  "hyperfine --warmup 3 *",
  "watchexec -e rs *",
  "entr *",
  "xcrun --sdk macosx *",
  "winpty python *",
  "gdb *",
  "pixi run *",
  "rustup run nightly *",
  "pythonw *",
  "python -X utf8 *",
  "python3 -W ignore -c ' *",
  "node --import tsx *",
  "python3 << 'EOF':*",
  "python3 - <<*",
  String.raw`/c/Program\ Files/nodejs/node.exe *`,
])("Bash(%s) runs any code", (pattern) => {
  expect(rulesFor(`Bash(${pattern})`)).toEqual(["no-shell-escape"]);
});

test.for([
  "rm",
  "env",
  "rm -rf build *",
  "rmate *",
  "NODE=/usr/bin/node",
  "ssh prod uptime *",
  "xcrun simctl *",
  "xcrun --find *",
  "watchexec -e rs cargo test *",
  "pixi run test *",
  "rustup run nightly cargo fmt *",
  "python -X utf8 tools/x.py *",
  "node --import tsx tools/x.ts *",
  "python3 tools/x.py <<*",
  "scripts/*",
  "script/*",
  "ssh -T git@github.com:*",
  "docker exec -it web npm test *",
  "curl http://localhost:*",
  "git rm *",
  "sudo systemctl status *",
  "python3 tools/*",
  "python --version:*",
  "npm run *",
  "npm run*",
  "npm test:*",
  "npx prisma *",
  "uv run pytest *",
  "timeout 5 make *",
  "CI=1 npm test *",
  "./scripts/*",
  "shellcheck *",
  "make *",
  "docker ps *",
  "ps *",
  "node -v:*",
  "npm -v *",
  "python3 -V:*",
  "pnpm -r test *",
  "pnpm --filter web test *",
  "yarn workspace web test *",
  "yarn workspaces list *",
  "bash -o pipefail check.sh *",
  "corepack enable *",
  "rvm use *",
  "npx @acme/*",
  "./node_modules/.bin/vitest *",
  "cmd /c dir *",
  "bun run *",
  "taskkill /F /IM node.exe:*",
  "bash scripts/check.sh",
  "chmod +x *",
  "command -v *",
  "find *",
  "awk *",
  "xargs find *",
  "sed -n 1p *",
  "gh pr *",
  "gh api repos/owner/name/pulls/*",
  "gh api --method GET *",
  "git status*",
  "git -C web status *",
  "git -C * status:*",
  "git push origin main",
  "kubectl get *",
  "npx tsc*",
  "ls*",
  "./*",
  "curl * | jq *",
])("Bash(%s) is fine", (pattern) => {
  expect(rulesFor(`Bash(${pattern})`)).toEqual([]);
});

test.for([
  "git *",
  "git*",
  "git -C web *",
  "git push --force:*",
  "git config --global *",
  "npm install -D *",
  "python -m pip install *",
  "pip3.12 *",
  "kubectl -n production *",
  "terraform apply *",
  "psql -h localhost *",
])("Bash(%s) is a broad command", (pattern) => {
  expect(rulesFor(`Bash(${pattern})`)).toEqual(["no-broad-command-approval"]);
});

test.for(["Bash(* *)", "Bash( * )", "Bash(**)", "PowerShell(*)"])("%s is any command", (entry) => {
  expect(rulesFor(entry)).toEqual(["no-unscoped-bash"]);
});

test("`additional` adds a command, and every shorter prefix that covers it", () => {
  const config = withRules({
    "no-dangerous-command-approval": ["error", { additional: ["git push"] }],
    "no-broad-command-approval": "off",
  });
  const reported = [
    "git push *",
    "git push --force:*",
    "git *",
    "git status *",
    "git push origin main *",
  ].filter((pattern) => rulesFor(`Bash(${pattern})`, config).length > 0);
  expect(reported).toEqual(["git push *", "git push --force:*", "git *"]);
});

test("`allow` takes a command off the list", () => {
  const config = withRules({
    "no-dangerous-command-approval": ["error", { allow: ["curl"] }],
    "no-shell-escape": ["error", { allow: ["npm", "uv run"] }],
  });
  const reported = ["curl *", "wget *", "npm *", "npx *", "uv run *"].filter(
    (pattern) => rulesFor(`Bash(${pattern})`, config).length > 0,
  );
  expect(reported).toEqual(["wget *", "npx *"]);
});

test.for([
  ["rm -rf .*", "no-dangerous-command-approval"],
  ["sudo rm .*", "no-dangerous-command-approval"],
  ["/bin/rm .*", "no-dangerous-command-approval"],
  [String.raw`curl\s+-s\s.*`, "no-dangerous-command-approval"],
  ["python -c .*", "no-shell-escape"],
  ["uv run python .*", "no-shell-escape"],
  [String.raw`\.venv/bin/python .*`, "no-shell-escape"],
  ["rm -rf dist.*", undefined],
  ["rm -rf (dist|out)", undefined],
  ["python -m pytest.*", undefined],
  ["npm (test|run) .*", undefined],
  ["node --version.*", undefined],
])("the regex %s gives %s", ([source = "", rule]) => {
  const agent = { toolsSettings: { execute_bash: { allowedCommands: [source] } } };
  const settings = { "chat.tools.terminal.autoApprove": { [`/^${source}$/`]: true } };
  expect([
    lintText(".amazonq/cli-agents/a.json", JSON.stringify(agent))[0]?.rule,
    lintText(".vscode/settings.json", JSON.stringify(settings))[0]?.rule,
  ]).toEqual([rule, rule]);
});

test.for([
  [String.raw`/^\w+/`, "no-catch-all-auto-approve"],
  ["/^(?!.*(rm|sudo)).*$/", "no-catch-all-auto-approve"],
  ["/^curl(?!.*-X)/", "no-dangerous-command-approval"],
  ["/^git (?!push)/", "no-broad-command-approval"],
  ["/^(?!rm)(rm|ls) /", undefined],
])("VS Code's key %s gives %s", ([key = "", rule]) => {
  const settings = JSON.stringify({ "chat.tools.terminal.autoApprove": { [key]: true } });
  expect(lintText(".vscode/settings.json", settings)[0]?.rule).toBe(rule);
});

test("a message hides the value of a header", () => {
  const settings = JSON.stringify({ permissions: { allow: ['Bash(curl -H"X-Key:hunter2" *)'] } });
  expect(lintText(".claude/settings.json", settings)[0].message).toContain(
    '`Bash(curl -H"X-Key:…" *)`',
  );
});
