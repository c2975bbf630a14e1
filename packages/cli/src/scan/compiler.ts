/** A scan of fewer files ends before V8's optimising compiler starts. */
const MANY_FILES = 100;

const FLAGS = [
  { tuned: "--no-turbo-inlining", usual: "--turbo-inlining" },
  // Later versions wait longer by themselves, and lay out their heap in another way.
  ...(process.versions.v8.startsWith("11.")
    ? [
        { tuned: "--interrupt-budget=150000", usual: "--interrupt-budget=67584" },
        { tuned: "--semi-space-growth-factor=16", usual: "--semi-space-growth-factor=2" },
      ]
    : []),
];

/**
 * A scan runs much code a few thousand times each, and then ends. V8 would spend as long on
 * optimising that code as on running it, so it is told to be less eager. It is also given room for
 * short-lived objects at once, since most of what is made for one file is dropped with that file.
 */
export async function tuneForFiles(count: number): Promise<void> {
  if (count < MANY_FILES) return;
  const { setFlagsFromString } = await import("node:v8");
  for (const { tuned } of FLAGS) setFlagsFromString(tuned);
  // The launcher saves the compiled code on exit, and V8 refuses code that other flags produced.
  process.prependOnceListener("exit", () => {
    for (const { usual } of FLAGS) setFlagsFromString(usual);
  });
}
