import { Project } from "@agent-permissions/core";
import { unlessBroken } from "@agent-permissions/document";
import type { FoundFile } from "../files/discover.js";
import { readAgentFile } from "../files/read.js";
import type { ProjectESLint } from "./project-eslint.js";

export type Fault = "no-config" | "no-rules" | "ignored" | "shadowed" | "wrong-language" | "linked";

export interface Diagnosis {
  readonly file: FoundFile;
  readonly fault: Fault;
  /** The config file that ESLint uses for it. */
  readonly configFile: string | undefined;
}

/** Every reason for which `eslint .` would not check one of `files`. */
export async function diagnose(
  files: readonly FoundFile[],
  eslint: ProjectESLint,
): Promise<Diagnosis[]> {
  const project = new Project();
  const isIgnored = eslint.ignoring([]);

  async function* configFaults(path: string): AsyncGenerator<Fault> {
    const { isMatched, hasOurRules, hasOurProcessor, hasOtherLanguage } =
      await eslint.handlingOf(path);
    if (isMatched && (await isIgnored(path))) yield "ignored";
    if (!hasOurRules) {
      yield "no-rules";
      return;
    }
    const text = parsableText(path, project);
    // ESLint itself reports a file that cannot be read, so it is not skipped in silence.
    if (text === undefined || (await eslint.reachesRules(path, text))) return;
    yield hasOurProcessor && hasOtherLanguage ? "wrong-language" : "shadowed";
  }

  const diagnoses: Diagnosis[] = [];
  for (const file of files) {
    const configFile = await eslint.configFileFor(file.path);
    const note = (fault: Fault): void => void diagnoses.push({ file, fault, configFile });
    if (configFile === undefined) note("no-config");
    else for await (const fault of configFaults(file.path)) note(fault);
    if (file.linkedFolder !== undefined) note("linked");
  }
  return diagnoses;
}

function parsableText(path: string, project: Project): string | undefined {
  return unlessBroken(() => {
    const file = readAgentFile(path, project);
    file.parse();
    return file.text;
  });
}
