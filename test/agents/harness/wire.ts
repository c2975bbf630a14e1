// Processes that speak in lines of JSON.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import type { Readable, Writable } from "node:stream";

const PATIENCE_MS = 120_000;

/** The first process of a namespace inherits its orphans, and `script` hangs when one of them ends. */
const UNDER_A_SHELL = ["sh", "-c", '"$@"; exit', "sh"];

export interface Wire {
  send(message: object): void;
  /** The caller names the shape of its protocol's messages. */
  listen(onMessage: (message: never) => void): void;
  /** Presses keys, for an agent in a terminal. */
  type(keys: string): void;
  /** Gives whatever the agent prints, as it comes. */
  watch(onOutput: (text: string) => void): void;
}

export interface AgentProcess extends Wire {
  /** Fails if the agent exits or stalls before `work` is done. */
  guard<Result>(work: Promise<Result>): Promise<Result>;
  stop(): Promise<void>;
}

export function wireOver(input: Readable, output: Writable): Wire {
  const lines = createInterface({ input });
  return {
    send: (message) => output.write(`${JSON.stringify(message)}\n`),
    type: (keys) => output.write(keys),
    watch: (onOutput) => input.on("data", (data) => onOutput(String(data))),
    listen(onMessage) {
      lines.on("line", (line) => {
        if (line.startsWith("{")) onMessage(JSON.parse(line) as never);
      });
    },
  };
}

/** The command that runs another in a pseudo-terminal, which is wide enough for any prompt. */
export function inTerminal(command: readonly string[]): string[] {
  const words = command.map((word) => `'${word.replaceAll("'", `'\\''`)}'`);
  const line = `stty cols 200 rows 50; exec ${words.join(" ")}`;
  return [...UNDER_A_SHELL, "script", "-qfec", line, "/dev/null"];
}

export function startProcess(
  program: string,
  args: readonly string[],
  options: { readonly cwd: string; readonly env: Readonly<Record<string, string>> },
): AgentProcess {
  const child = spawn(program, args, { ...options, detached: true });
  const exited = once(child, "exit");

  let stderr = "";
  child.stderr.on("data", (data) => (stderr = `${stderr}${data}`.slice(-2000)));
  // A write fails only when the agent has exited, which `guard` reports.
  child.stdin.on("error", () => undefined);

  return {
    ...wireOver(child.stdout, child.stdin),
    guard(work) {
      const fail = (how: string) => () => Promise.reject(new Error(`The agent ${how}.\n${stderr}`));
      const stalled = once(AbortSignal.timeout(PATIENCE_MS), "abort");
      return Promise.race([work, exited.then(fail("exited")), stalled.then(fail("stalled"))]);
    },
    async stop() {
      const isRunning = child.exitCode === null && child.signalCode === null;
      if (child.pid !== undefined && isRunning) process.kill(-child.pid, "SIGKILL");
      await exited;
    },
  };
}
