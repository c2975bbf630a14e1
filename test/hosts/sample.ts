// The project that every host lints: the example's grants, and the files most likely to trip a rule.
import { EXAMPLE } from "../support/example.js";
import type { Files } from "../support/tree.js";

const SKILL = ".claude/skills/release-notes/SKILL.md";
const JSONC = ".vscode/settings.json";
const TOML = ".codex/config.toml";
const WORKFLOW = ".github/workflows/triage.yml";

/** Each has a grant, and a fault for the host's own rules for that format to find. */
const UNTIDY: Files = {
  [SKILL]: `---
name: untidy
# A comment.
allowed-tools:
  - Read
  - Bash
metadata: { tags: [a, b], empty: }
---

# Untidy  

### A skipped level, and 'quotes'

\`\`\`js
var unused = missing
debugger
\`\`\`
`,
  [JSONC]: `{
      // A comment.
  "chat.tools.global.autoApprove": true,
  "editor.tabSize": 4,
  "editor.tabSize": 2
}
`,
  [TOML]: `sandbox_mode="danger-full-access"\n[tools]\n    web_search = false\n`,
  [WORKFLOW]: `${EXAMPLE[WORKFLOW]}#A comment.\nenv:\n     EMPTY:\n`,
};

const disable = (rule: string) => `eslint-disable-next-line agent-permissions/${rule}`;

/** Each has a grant that a comment allows. */
export const DISABLED: Files = {
  [SKILL]: `---\nname: allowed\n# ${disable("no-unscoped-bash")}\nallowed-tools: Bash\n---\n`,
  [JSONC]: `{\n  // ${disable("no-catch-all-auto-approve")}\n  "chat.tools.global.autoApprove": true\n}\n`,
  [TOML]: `# ${disable("no-danger-full-access")}\nsandbox_mode = "danger-full-access"\n`,
  [WORKFLOW]: EXAMPLE[WORKFLOW].replace(
    /^ +(?=allowed_non_write_users)/m,
    `$&# ${disable("no-wildcard-non-write-users")}\n$&`,
  ),
};

const each = (change: (text: string) => string) =>
  Object.fromEntries(Object.entries(UNTIDY).map(([path, text]) => [path, change(text)]));

const VARIANTS: Record<string, Files> = {
  untidy: UNTIDY,
  disabled: DISABLED,
  crlf: each((text) => text.replaceAll("\n", "\r\n")),
  bom: each((text) => `\uFEFF${text}`),
  empty: each(() => ""),
  blank: each(() => "\n \n"),
  comments: {
    [SKILL]: "---\n# Nothing yet.\n---\n",
    [JSONC]: "// Nothing yet.\n/* Nor here. */\n",
    [TOML]: "# Nothing yet.\n",
    [WORKFLOW]: "# Nothing yet.\n",
  },
  broken: {
    [SKILL]: "---\ndescription: Use when: asked\nhint: [a] [b]\nallowed-tools: Bash\n---\n",
    [JSONC]: '{ "chat.tools.global.autoApprove": tru\n',
    [TOML]: "sandbox_mode = \n",
    [WORKFLOW]: "on: [issues\njobs: }\n",
  },
  prose: { [SKILL]: "# No front matter\n\nOnly prose 🙂.\n" },
  unclosed: { [SKILL]: "---\nname: unclosed\n" },
  aliased: { [SKILL]: "---\na: &tools [Read]\nallowed-tools: *tools\nb: |\n  text\n? c\n---" },
};

export const SAMPLE: Files = {
  ...EXAMPLE,
  ...Object.fromEntries(
    Object.entries(VARIANTS).flatMap(([variant, files]) =>
      Object.entries(files).map(([path, text]) => [`${variant}/${path}`, text]),
    ),
  ),
  "src/plain.js": "var unused = missing\n",
  "src/typed.ts": "export const value: any = 1\nPromise.resolve(value)\n",
  "tsconfig.json": '{ "compilerOptions": { "strict": true, "allowJs": true } }\n',
};
