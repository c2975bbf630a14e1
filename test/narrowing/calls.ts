// What the models share: sample calls, and small helpers. No product code is used to judge a fix.
import fc from "fast-check";
import type { Value } from "../support/formats.js";

export interface Call {
  type: "shell" | "write" | "read" | "web" | "mcp" | "aws";
  /** A command, a path, a host, `server/tool` or a service. */
  target: string;
}

const TARGETS = {
  shell: [
    "git status",
    "git push origin main",
    "npm test",
    "rm -rf build",
    "curl example.com",
    "python3 -c x",
    "sudo ls",
    "ls",
  ],
  write: [
    "./src/a.ts",
    "./.env",
    "./.vscode/settings.json",
    "./.claude/settings.json",
    "~/.bashrc",
    "/etc/hosts",
  ],
  read: ["./src/a.ts", "./.env", "~/.ssh/id_rsa"],
  web: ["example.com", "attacker.test"],
  mcp: ["db/list_tables", "db/execute_sql", "wiki/get_page"],
  aws: ["s3", "iam"],
};

export const CALLS = Object.entries(TARGETS).flatMap(([type, targets]) =>
  targets.map((target) => ({ type, target }) as Call),
);

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- each model knows its own config's shape
export type Config = any;

/** How one tool decides, with its defaults, and with a user's own settings as loose as they can be. */
export interface Model {
  name: string;
  path: string;
  configs: fc.Arbitrary<Value>;
  runsUnasked(config: Config, call: Call): boolean;
  /** Lines that a fix may change although the finding is on another. */
  alsoEdited?: RegExp;
}

/** `*` is any text, and a final ` *` may also be nothing. */
export function glob(pattern: string, text: string) {
  const source = pattern
    .replace(/[.+?^${}()|[\]\\]/g, "\\$&")
    .replace(/\*+/g, ".*")
    .replace(/ \.\*$/, "( .*)?");
  return new RegExp(`^${source}$`).test(text);
}

export const hasPrefix = (prefix: string, command: string) =>
  `${command} `.startsWith(`${prefix} `);

export function splitRule(entry: string) {
  const [, name, content] = /^([^(]*)(?:\((.*)\))?$/.exec(entry) ?? [];
  return { name, content: content as string | undefined };
}

export const oneOf = fc.constantFrom;
export const listOf = (...entries: Value[]) => fc.array(oneOf(...entries), { maxLength: 8 });
export const fewOf = (...entries: Value[]) => fc.array(oneOf(...entries), { maxLength: 2 });
export const mapOf = (keys: string[], values: fc.Arbitrary<Value>) =>
  fc.dictionary(oneOf(...keys), values, { maxKeys: 6, noNullPrototype: true });
export const all = (members: Record<string, fc.Arbitrary<Value>>) =>
  fc.record(members, { noNullPrototype: true }) as fc.Arbitrary<Value>;
export const some = (members: Record<string, fc.Arbitrary<Value>>) =>
  fc.record(members, { requiredKeys: [], noNullPrototype: true }) as fc.Arbitrary<Value>;
