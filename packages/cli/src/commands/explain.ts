import { toJson } from "@agent-permissions/core";
import { choose, defineCommand } from "../command.js";
import { EXIT } from "../exit.js";
import { buildReport } from "../explain/build.js";
import { toMarkdown } from "../explain/markdown.js";
import { outlineOf } from "../explain/outline.js";
import type { Report } from "../explain/report.js";
import { toText } from "../explain/text.js";
import { FIND_OPTIONS, findConfiguredFiles } from "../files/find.js";
import { skipNotes } from "../files/skip-notes.js";
import { tuneForFiles } from "../scan/compiler.js";
import { print, warn } from "../terminal.js";

const FORMATS: Record<string, (report: Report) => string> = {
  pretty: (report) => toText(outlineOf(report)),
  json: toJson,
  markdown: (report) => toMarkdown(outlineOf(report)),
};

export default defineCommand({
  options: {
    format: {
      short: "f",
      value: "name",
      description: `The output: ${Object.keys(FORMATS).join(", ")} (default: pretty)`,
    },
    ...FIND_OPTIONS,
  },
  examples: [
    "explain",
    "explain .github/workflows/triage.yml",
    'explain --format markdown >> "$GITHUB_STEP_SUMMARY"',
  ],
  async run({ paths, options, cwd }) {
    const format = choose("format", options.format ?? "pretty", FORMATS);
    const found = findConfiguredFiles(paths, cwd, options);
    await tuneForFiles(found.files.length);
    const report = buildReport(found, cwd);
    print(format(report));
    for (const note of skipNotes(found.skipped, cwd)) warn(note);
    return report.unchecked.length > 0 ? EXIT.failure : EXIT.clean;
  },
});
