// The project's own ESLint and config. Loading them runs the project's code, as `eslint` would.
import { createRequire } from "node:module";
import { join } from "node:path";
import { META } from "@agent-permissions/eslint-plugin/engine";
import type { ESLint, Linter, Rule } from "eslint";
import { CommandError } from "../exit.js";

const PROBE = "agent-permissions-doctor";

/** The part of ESLint's computed config that tells who handles a file. */
interface ComputedConfig {
  readonly plugins: Readonly<Record<string, ESLint.Plugin>>;
  readonly rules?: Readonly<Record<string, readonly [severity: number, ...unknown[]]>>;
  readonly language: unknown;
  readonly processor?: Linter.Processor;
}

export interface Handling {
  /** Whether any block of the config is for the file, ignored or not. */
  readonly isMatched: boolean;
  readonly hasOurRules: boolean;
  /** Whether another plugin's language parses it, in place of any parser. */
  readonly hasOtherLanguage: boolean;
  readonly hasOurProcessor: boolean;
}

export class ProjectESLint {
  readonly #create: (options?: ESLint.Options) => ESLint;
  /** An ESLint that ignores no file, and only runs a rule that records which files reach it. */
  readonly #probing: ESLint;
  readonly #probed = new Set<string>();

  constructor(cwd: string, configFile: string | undefined) {
    const { ESLint: Class } = load(cwd);
    this.#create = (options) => new Class({ cwd, overrideConfigFile: configFile, ...options });
    const probe = {
      meta: { languages: ["*"] },
      create: ({ filename }: Rule.RuleContext) => {
        this.#probed.add(filename);
        return {};
      },
    };
    this.#probing = this.#create({
      ignore: false,
      allowInlineConfig: false,
      ruleFilter: ({ ruleId }) => ruleId === `${PROBE}/probe`,
      overrideConfig: {
        plugins: { [PROBE]: { rules: { probe } } },
        rules: { [`${PROBE}/probe`]: "error" },
      },
    });
  }

  configFileFor(path: string): Promise<string | undefined> {
    return this.#probing.findConfigFile(path);
  }

  /** Tells whether a file is ignored, once `ignores` are added at the end of the config. */
  ignoring(ignores: readonly string[]): (path: string) => Promise<boolean> {
    const eslint = this.#create(
      ignores.length > 0 ? { overrideConfig: { ignores: [...ignores] } } : {},
    );
    return (path) => eslint.isPathIgnored(path);
  }

  async handlingOf(path: string): Promise<Handling> {
    const config = (await this.#probing.calculateConfigForFile(path)) as ComputedConfig | undefined;
    // The plugin may be registered under any name.
    const isOurs = (id: string): boolean =>
      config?.plugins[id.slice(0, id.lastIndexOf("/"))]?.meta?.name === META.name;
    return {
      isMatched: config !== undefined,
      hasOtherLanguage: config?.language !== config?.plugins["@"]?.languages?.js,
      hasOurRules: Object.entries(config?.rules ?? {}).some(
        ([id, [level]]) => level > 0 && isOurs(id),
      ),
      hasOurProcessor: config?.processor?.meta?.name?.startsWith(META.name) ?? false,
    };
  }

  /** Whether rules are given the file itself, and not its code blocks or nothing at all. */
  async reachesRules(path: string, text: string): Promise<boolean> {
    await this.#probing.lintText(text, { filePath: path });
    return this.#probed.has(path);
  }
}

function load(cwd: string): { ESLint: typeof ESLint } {
  const require = createRequire(join(cwd, "package.json"));
  let entry: string;
  try {
    entry = require.resolve("eslint");
  } catch {
    throw new CommandError("ESLint is not installed here. `agent-permissions scan` needs none.");
  }
  return require(entry) as { ESLint: typeof ESLint };
}
