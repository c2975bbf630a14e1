import { ServerFailure } from "./failure.js";

/** A real tool list is well under a megabyte. */
const MAX_MEGABYTES = 8;
const MAX_LINES = 50_000;

/** Gives a function to call with all that a server sends, which says when it is too much. */
export function floodGauge(): (chunk: Uint8Array) => ServerFailure | undefined {
  let [bytes, lines] = [0, 0];
  return (chunk) => {
    bytes += chunk.length;
    for (const byte of chunk) if (byte === 0x0a) lines++;
    if (bytes <= MAX_MEGABYTES * 1024 * 1024 && lines <= MAX_LINES) return undefined;
    return new ServerFailure(
      `flooded its output with more than ${MAX_MEGABYTES} MB or ${MAX_LINES} lines`,
    );
  };
}
