// Usage: npm run fuzz -- [SEED] [FACTOR]. Runs the seeded tests many times longer, from a new seed.
import { spawnSync } from "node:child_process";

const [seed = String(Date.now() % 2 ** 31), factor = "50"] = process.argv.slice(2);
console.log(`Seed ${seed}, ${factor} times the usual number of runs.`);

const args = [
  "node_modules/vitest/vitest.mjs",
  "run",
  "--testTimeout=0",
  "fuzz",
  "narrowing",
  "variations",
];
const env = { ...process.env, FUZZ_SEED: seed, FUZZ_FACTOR: factor };
process.exitCode = spawnSync(process.execPath, args, { env, stdio: "inherit" }).status ?? 1;
