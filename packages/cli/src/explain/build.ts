import {
  agenticWorkflowOf,
  classifierWith,
  exposedTools,
  isSystemError,
  LockfileError,
  PolicyFileError,
  Project,
} from "@agent-permissions/core";
import { ParseError } from "@agent-permissions/document";
import type { ConfiguredFile } from "../config.js";
import type { Discovery } from "../files/discover.js";
import { readAgentFile, whyUnread } from "../files/read.js";
import { plain, shownPath } from "../terminal.js";
import { agenticJob } from "./agentic.js";
import { agentOf } from "./agents.js";
import { analyser } from "./analysis.js";
import { approvalsIn } from "./approvals.js";
import { jobsIn } from "./jobs.js";
import { Projects } from "./projects.js";
import type { Agent, Job, Report, StartSummary, ToolApprovals } from "./report.js";
import { serversIn } from "./servers.js";
import { startSummariesIn } from "./starts.js";

export function buildReport({ files, unreadable }: Discovery<ConfiguredFile>, cwd: string): Report {
  const project = new Project({ brief: true });
  const analyse = analyser(cwd);
  const jobs = new Map<string, Job>();
  const tools: ToolApprovals[] = [];
  const declared: Pick<Report, "servers" | "flows">[] = [];
  const causes = new Map(unreadable.map(({ path, cause }) => [path, cause]));

  const starts: StartSummary[] = [];
  const projects = new Projects(cwd);

  /** If one file cannot be described, it is named once and the other files are still described. */
  const attempt = (path: string, describe: () => void): void => {
    try {
      describe();
    } catch (error) {
      if (error instanceof LockfileError) causes.set(error.path, `It ${error.problem}`);
      else if (error instanceof PolicyFileError) {
        if (!causes.has(error.path)) causes.set(error.path, `It ${error.problem}`);
      } else if (error instanceof ParseError || isSystemError(error))
        causes.set(path, whyUnread(error));
      else causes.set(path, `It cannot be described: ${String(error)}`);
    }
  };

  for (const { path, config } of files) {
    attempt(path, () => {
      const file = readAgentFile(path, project, config.settings);
      file.parse();
      if (file.isOfKind("workflows")) {
        const agentic = agenticWorkflowOf(file);
        const found = jobsIn(file, analyse);
        for (const [key, job] of found) jobs.set(key, job);
        if (agentic) jobs.set(path, agenticJob(agentic, analyse(file)));
        // A GitLab pipeline or an imported file has grants, and no job to show them in.
        else if (found.length === 0) tools.push(...approvalsIn(file, analyse(file)));
        return;
      }
      tools.push(...approvalsIn(file, analyse(file)));
      starts.push(...startSummariesIn(file, analyse(file)));
      const hasTools = file.servers.length > 0 && !file.holdsCredentials;
      const exposed = hasTools
        ? exposedTools(file, classifierWith(config.settings.toolClasses))
        : [];
      projects.add(file, exposed.flat());
      declared.push(serversIn(file, exposed, analyse(file)));
    });
  }
  const agents: Agent[] = [];
  for (const usage of projects.usages)
    attempt(usage.folder, () => agents.push(agentOf(usage, { project, analyse, cwd })));

  return {
    version: 1,
    agents,
    starts,
    jobs: [...jobs.values()],
    tools,
    servers: declared.flatMap(({ servers }) => servers),
    flows: declared.flatMap(({ flows }) => flows),
    unchecked: [...causes].map(([path, cause]) => ({
      file: shownPath(cwd, path),
      cause: plain(cause),
    })),
  };
}
