/** Fewer are done before the optimising compiler starts. */
const MANY_FILES = 100;

/**
 * A scan runs much code a few thousand times each, and then ends. V8 would spend as long on
 * optimising that code as on running it, so it is told to be less eager.
 */
export async function tuneForFiles(count: number): Promise<void> {
  if (count < MANY_FILES) return;
  const { setFlagsFromString } = await import("node:v8");
  setFlagsFromString("--no-turbo-inlining");
  // Later versions dropped this flag, and wait longer by themselves.
  if (process.versions.v8.startsWith("11.")) setFlagsFromString("--interrupt-budget=600000");
}
