import { dirname } from "node:path";
import { escapeControls } from "@agent-permissions/core";
import { META } from "@agent-permissions/eslint-plugin/engine";
import { shownPath, singleQuoted } from "../terminal.js";
import type { Diagnosis } from "./diagnose.js";
import type { ProjectESLint } from "./project-eslint.js";
import { unignorePatterns } from "./unignore.js";

export interface Hint {
  /** Completes "2 files …". */
  readonly trouble: string;
  readonly instruction: string;
  /** The lines that the user pastes into their config or terminal. */
  readonly lines: readonly string[];
}

export interface Setting {
  readonly cwd: string;
  readonly eslint: ProjectESLint;
  /** Whether the config was named, which makes its patterns start from `cwd`. */
  readonly isConfigNamed: boolean;
}

const IMPORT = `import agentPermissions from "${META.name}";`;
const PRESET = "...agentPermissions.configs.recommended,";
const SEPARATE_CONFIG = [
  IMPORT,
  `export default [{ ignores: ["**/*.{js,mjs,cjs}"] }, ${PRESET.slice(0, -1)}];`,
];

/** The hint for diagnoses that share a fault and a config file. */
export async function hintFor(
  group: readonly [Diagnosis, ...Diagnosis[]],
  { cwd, eslint, isConfigNamed }: Setting,
): Promise<Hint> {
  const [{ fault, configFile = cwd }] = group;
  const config = shownPath(cwd, configFile);
  switch (fault) {
    case "no-config":
      return {
        trouble: "with no ESLint config",
        instruction: "Create eslint.config.mjs",
        lines: SEPARATE_CONFIG,
      };
    case "no-rules":
      return {
        trouble: `with none of this plugin's rules on in ${config}`,
        instruction: `Import the plugin in ${config}, and end the config with its preset`,
        lines: [IMPORT, PRESET],
      };
    case "shadowed":
      return {
        trouble: `shadowed by another parser or processor in ${config}`,
        instruction: `Move the preset to the end of ${config}`,
        lines: [PRESET],
      };
    case "wrong-language":
      return {
        trouble: `rejected by the language that ${config} sets`,
        instruction:
          "Create eslint.agents.config.mjs, and run `eslint -c eslint.agents.config.mjs .`",
        lines: SEPARATE_CONFIG,
      };
    case "ignored": {
      const paths = group.map(({ file }) => file.path);
      const patterns = await unignorePatterns(
        paths,
        isConfigNamed ? cwd : dirname(configFile),
        eslint,
      );
      const list = patterns.map((pattern) => escapeControls(JSON.stringify(pattern))).join(", ");
      return {
        trouble: `ignored by ${config}`,
        instruction: `Add at the end of ${config}`,
        lines: [`{ ignores: [${list}] },`],
      };
    }
    case "linked": {
      const links = new Set(group.flatMap(({ file }) => file.linkedFolder ?? []));
      return {
        trouble: "behind a symlinked folder, which `eslint .` does not enter",
        instruction: "Name the link as well",
        lines: [
          ["eslint", ".", ...[...links].map((link) => shellWord(shownPath(cwd, link)))].join(" "),
        ],
      };
    }
  }
}

function shellWord(path: string): string {
  const word = path.startsWith("-") ? `./${path}` : path;
  return /^[\w./@+-]+$/.test(word) ? word : singleQuoted(word);
}
