import { expect, test } from "vitest";
import { scan } from "./support.js";
import { temporaryTree } from "../../../test/support/tree.js";

const CONFIG = JSON.stringify({
  preset: "base",
  rules: { "no-restricted-servers": ["error", { allow: ["good", "https://good.example/*"] }] },
});
const CLAUDE = "anthropics/claude-code-action@v1";
const CODEX = "openai/codex-action@v1";
const entry = (name: string) => ({ command: "npx", args: ["-y", name] });
const servers = (name: string) => JSON.stringify({ mcpServers: { a: entry(name) } });
const table = (name: string) => `[mcp_servers.a]\ncommand = "npx"\nargs = ["${name}"]`;

async function findings(files: Record<string, string>) {
  const { messages } = await scan(
    temporaryTree({ "agent-permissions.config.json": CONFIG, ...files }),
  );
  return messages.map(({ message }) => /comes from `(.*?)`/.exec(message)?.[1] ?? message);
}

const workflow = (...steps: object[]) => ({
  ".github/workflows/a.yml": `on: push\njobs:\n  a:\n    steps:\n${steps.map((step) => `      - ${JSON.stringify(step)}\n`).join("")}`,
});
const claude = (inputs: object, env = {}) => workflow({ uses: CLAUDE, with: inputs, env });
const script = (run: string) => workflow({ run }, { uses: CLAUDE });

const FORMS: Record<string, (name: string) => Record<string, string>> = {
  "--mcp-config": (name) => claude({ claude_args: `--mcp-config '${servers(name)}'` }),
  "escaped quotes": (name) => script(`claude -p x --mcp-config ${JSON.stringify(servers(name))}`),
  "an input": (name) => claude({ mcp_config: servers(name) }),
  "a variable": (name) => claude({ mcp_config: "${{ env.M }}" }, { M: servers(name) }),
  "Gemini's settings": (name) =>
    workflow({
      uses: "google-github-actions/run-gemini-cli@v0",
      with: { settings: `{"a": \${{ vars.A }}, "mcp": {"allowed": []}, ${servers(name).slice(1)}` },
    }),
  "OpenCode's settings": (name) =>
    workflow({
      run: "opencode run x",
      env: { OPENCODE_CONFIG_CONTENT: `{"mcp": {"a": {"command": ["npx", "${name}"]}}}` },
    }),
  "a here-document": (name) => script(`cat > /tmp/m.json <<'EOF'\n${servers(name)}\nEOF`),
  "a file of the repository": (name) => ({
    ...claude({ claude_args: "--mcp-config ${{ github.workspace }}/ci/tools.json" }),
    "ci/tools.json": servers(name),
  }),
  "a file that is checked by itself": (name) => ({
    ...claude({ mcp_config: ".mcp.json" }),
    ".mcp.json": servers(name),
  }),
  "mcp add": (name) => script(`claude mcp add -s user a -e A=1 -- npx -y ${name}`),
  "mcp add, over several lines": (name) => script(`claude mcp \\\n  add a npx ${name}`),
  "mcp add, in another shell": (name) => script(`bash -c "claude mcp add a npx ${name}"`),
  "mcp add, with a variable": (name) => script(`S=${name}\nclaude mcp add a npx "$S"`),
  "mcp add-json": (name) => script(`claude mcp add-json a '${JSON.stringify(entry(name))}'`),
  "Codex's overrides": (name) =>
    script(`codex exec -c mcp_servers.a.command=npx -c 'mcp_servers.a.args=["${name}"]' x`),
  "Codex's list of arguments": (name) =>
    workflow({
      uses: CODEX,
      with: { "codex-args": JSON.stringify(["-c", `mcp_servers.a={command="${name}"}`]) },
    }),
  "Codex's config": (name) => script(`cat >> ~/.codex/config.toml <<EOF\n${table(name)}\nEOF`),
  "an agentic workflow": (name) => ({
    ".github/workflows/a.md": `---\non: push\nmcp-servers:\n  a:\n    container: ${name}\n---\nWork.`,
  }),
  "a GitLab pipeline": (name) => ({
    ".gitlab-ci.yml": `a:\n  script:\n    - claude mcp add a npx ${name}\n    - claude -p x\n`,
  }),
};

test.for(Object.keys(FORMS))("checks a server in %s", async (form) => {
  expect(await findings(FORMS[form]("other"))).toEqual(["other"]);
  expect(await findings(FORMS[form]("good"))).toEqual([]);
});

test.for([
  "claude mcp add --transport http a URL --header 'A: b'",
  "claude mcp add --header 'A: b' 'C: d' --transport http a URL",
  "codex mcp add a --url URL",
  "codex mcp add --url URL a",
  `echo '{"mcpServers": {"a": {"httpUrl": "URL"}}}' > m.json`,
])("checks the URL in %s", async (line) => {
  const at = (url: string) => findings(script(line.replace("URL", url)));
  expect(await at("https://other.example/mcp")).toEqual(["https://other.example/mcp"]);
  expect(await at("https://good.example/mcp")).toEqual([]);
});

test.for([
  `jq '.mcpServers.a = $server' m.json`,
  `echo '{"mcpServers": {"a": \${{ vars.SERVER }}}}' > m.json`,
  `cat > m.json <<EOF\n{"mcpServers": {$SERVERS}}\nEOF`,
  `claude mcp add-json a "$SERVER"`,
  `echo '[mcp_servers.a]' >> config.toml\necho 'command = "other"' >> config.toml`,
])("reports what it cannot read in %s", async (run) => {
  expect(await findings(script(run))).toEqual([expect.stringContaining("cannot be told")]);
});

test("passes over a prompt, a message, and a workflow with no agent", async () => {
  expect(await findings(script("echo Try claude mcp add a npx other"))).toEqual([]);
  expect(await findings(claude({ prompt: `Explain ${servers("other")}` }))).toEqual([]);
  expect(await findings(workflow({ run: `echo '${servers("other")}'` }))).toEqual([]);
});
