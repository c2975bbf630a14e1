// Standard output and standard error. A full disk or a reader that has left does not stop a command,
// which may have files to save. The failure is reported on one line, and in the exit code.
import { type BigIntStats, fstatSync, statSync, writeSync } from "node:fs";
import { EXIT } from "./exit.js";
import { PROGRAM } from "./program.js";

type Channel = "stdout" | "stderr";

const DESCRIPTORS = { stdout: 1, stderr: 2 };

const failed = new Set<Channel>();
const streamed = new Set<Channel>();

export function isTerminal(channel: Channel): boolean {
  // Without `bigint`, Node keeps a pipe's result in a buffer that makes its next `require` skip symbolic links.
  const stats = fstatSync(DESCRIPTORS[channel], { bigint: true });
  return stats.isCharacterDevice() && !isNullDevice(stats) && process[channel].isTTY;
}

function isNullDevice({ rdev }: BigIntStats): boolean {
  return rdev === statSync("/dev/null", { bigint: true, throwIfNoEntry: false })?.rdev;
}

/**
 * Node's streams are slow to load, and the one for a file drops the rest of a write that a filling
 * disk cuts short. So they serve only a terminal, and a pipe that would have to be waited for.
 */
export function write(channel: Channel, text: string): void {
  // If the result could not be written, a summary would wrongly suggest that it was.
  if (failed.has(channel) || failed.has("stdout")) return;
  let rest = Buffer.from(text);
  try {
    if (!streamed.has(channel) && !isTerminal(channel)) {
      while (rest.length > 0) rest = rest.subarray(writeSync(DESCRIPTORS[channel], rest));
      return;
    }
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EAGAIN") {
      noteFailure(channel, error as Error);
      return;
    }
  }
  streamOf(channel).write(rest);
}

function streamOf(channel: Channel): NodeJS.WriteStream {
  if (!streamed.has(channel)) {
    streamed.add(channel);
    process[channel].on("error", (error: Error) => {
      noteFailure(channel, error);
    });
  }
  return process[channel];
}

function noteFailure(channel: Channel, { message }: Error): void {
  if (channel === "stdout")
    write("stderr", `${PROGRAM}: The output could not be written: ${message}\n`);
  failed.add(channel);
  process.once("exit", () => {
    process.exitCode = EXIT.failure;
  });
}
