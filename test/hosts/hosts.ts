// The configs of fixtures/hosts, and projects that have them installed.
import { readdirSync, readFileSync } from "node:fs";
import { EXAMPLE } from "../support/example.js";
import {
  ESLINT_VERSIONS,
  type ESLintMajor,
  installation,
  projectOn,
  tarball,
} from "../support/packed.js";
import type { Files } from "../support/tree.js";
import { SAMPLE } from "./sample.js";

const FOLDER = new URL("../../fixtures/hosts/", import.meta.url);
const read = (name: string) => readFileSync(new URL(name, FOLDER), "utf8");
const VERSIONS = JSON.parse(read("versions.json"));

/** Set by `npm run test:hosts`. */
const WHOLE_MATRIX = import.meta.env.MODE === "matrix";

const REPRESENTATIVE = [
  "03-ts-typechecked",
  "10-eslint-json",
  "11-markdown-language",
  "12-markdown-processor",
  "13-jsonc-yml-toml-languages",
];

export const HOSTS = WHOLE_MATRIX
  ? readdirSync(FOLDER).flatMap((name) => /^(.+)\.js$/.exec(name)?.[1] ?? [])
  : REPRESENTATIVE;

const ALWAYS_INSTALLED = ["eslint-merge-processors", "typescript"];

/** The newest antfu and unicorn do not load on Node 20. ESLint 9 has older ones beside it. */
export function needsNewerNode(host: string, eslint: ESLintMajor) {
  const isNode20 = process.versions.node.startsWith("20.");
  return isNode20 && eslint === 10 && /antfu|unicorn/.test(read(`${host}.js`));
}

function packagesFor(eslint: ESLintMajor) {
  const sources = HOSTS.map((host) => read(`${host}.js`)).join("");
  return Object.entries({ ...VERSIONS[10], ...VERSIONS[eslint] })
    .filter(
      ([name]) => WHOLE_MATRIX || ALWAYS_INSTALLED.includes(name) || sources.includes(`"${name}"`),
    )
    .map((entry) => entry.join("@"));
}

const PRESET_LAST = `import agentPermissions from "eslint-plugin-agent-permissions";
import host from "./host.config.js";

export default [...host, ...agentPermissions.configs.recommended];
`;

/** The sample project, with a config for the host, one for the preset and one for both. */
export async function hostProject(host: string, eslint: ESLintMajor, files: Files = {}) {
  const installed = await installation(`hosts-${eslint}`, [
    // Some hosts work on ESLint 10 and do not yet say so.
    "--legacy-peer-deps",
    await tarball(),
    `eslint@${ESLINT_VERSIONS[eslint]}`,
    ...packagesFor(eslint),
  ]);
  return projectOn(installed, {
    ...SAMPLE,
    "host.config.js": read(`${host}.js`),
    "preset.config.js": EXAMPLE["eslint.config.js"],
    "eslint.config.js": PRESET_LAST,
    ...files,
  });
}
