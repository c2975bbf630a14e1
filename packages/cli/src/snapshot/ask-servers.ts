import {
  fingerprintOf,
  type RecordedTool,
  type Server,
  type ServerRecord,
  toJson,
} from "@agent-permissions/core";
import { CommandError } from "../exit.js";
import { count, plain, warn } from "../terminal.js";
import { labelOf, type Planned } from "./consent.js";
import { expandLaunch } from "./expand.js";
import { ServerFailure } from "./failure.js";
import type { Limits } from "./list-tools.js";
import { recordedTools, scrubberOf } from "./scrub.js";

/** With more servers at once, some would time out, especially while `npx` installs them. */
const MAX_PARALLEL = 8;
/** The linter reads the whole lockfile for every run. Real servers take well under 1 MB each. */
const MAX_RECORDED_MB = 32;
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

/** Asks servers in parallel and tells of each as it ends. One that fails is missing from the result. */
export async function askServers(
  plan: readonly Planned[],
  { cwd, timeoutSeconds }: { readonly cwd: string; readonly timeoutSeconds: number },
): Promise<Map<Server, ServerRecord>> {
  const records = new Map<Server, ServerRecord>();
  const pending = plan.values();
  let ended = 0;

  await untilInterrupted(async (signal) => {
    const toolsOf = await lister({ timeoutSeconds, signal });
    const outcomeOf = async ({ server, launch }: Planned): Promise<string> => {
      try {
        const tools = await toolsOf(server);
        records.set(server, { launch: fingerprintOf(launch), tools });
        return `has ${count(tools.length, "tool")}`;
      } catch (error) {
        if (error instanceof ServerFailure) return plain(error.message);
        throw error;
      }
    };
    const work = async (): Promise<void> => {
      for (const planned of pending) {
        const outcome = await outcomeOf(planned);
        if (signal.aborted) return;
        warn(`[${++ended}/${plan.length}] ${labelOf(planned.server, cwd)} ${outcome}`);
      }
    };
    await Promise.all(Array.from({ length: MAX_PARALLEL }, work));
  });
  return records;
}

/** Projects repeat one server for each of their agents. It is started once. */
async function lister(limits: Limits): Promise<(server: Server) => Promise<RecordedTool[]>> {
  const { listTools } = await import("./list-tools.js");
  const asked = new Map<string, Promise<RecordedTool[]>>();
  let room = MAX_RECORDED_MB * 1024 * 1024;
  return async (server) => {
    const { launch, secrets } = expandLaunch(server);
    const scrub = scrubberOf(secrets, server.folder);
    const key = JSON.stringify([launch, server.folder, [...secrets]]);
    const tools =
      asked.get(key) ??
      listTools(launch, server.folder, scrub, limits).then((listed) =>
        recordedTools(listed, scrub),
      );
    asked.set(key, tools);
    const size = toJson(await tools).length;
    if (size <= room) {
      room -= size;
      return tools;
    }
    asked.delete(key);
    throw new ServerFailure(
      `was not recorded: its tools would take this run past ${MAX_RECORDED_MB} MB`,
    );
  };
}

/** Holds a signal back until `work` has stopped its servers, and then lets it end the process. */
async function untilInterrupted(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
  const interruption = new AbortController();
  const interrupt = (name: NodeJS.Signals): void => {
    interruption.abort(name);
  };
  for (const name of SIGNALS) process.on(name, interrupt);
  try {
    await work(interruption.signal);
  } finally {
    for (const name of SIGNALS) process.off(name, interrupt);
  }
  if (interruption.signal.aborted) {
    process.kill(process.pid, interruption.signal.reason as NodeJS.Signals);
    throw new CommandError("Interrupted. Nothing was written.");
  }
}
