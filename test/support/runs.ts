/** Options for fast-check: seeded and quick, unless `npm run fuzz` asks for more. */
export function runs(quick: number) {
  return {
    seed: Number(process.env.FUZZ_SEED ?? 1),
    numRuns: quick * Number(process.env.FUZZ_FACTOR ?? 1),
  };
}
