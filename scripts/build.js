// Builds the all-in-one package. The `prepare` script runs it, so it must work under npm alone.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import ts from "typescript";

const { dependencies, peerDependencies } = JSON.parse(readFileSync("package.json", "utf8"));
const PLUGIN = "packages/eslint-plugin/src/index.ts";

rmSync("dist", { recursive: true, force: true });
mkdirSync("dist");

const shared = {
  bundle: true,
  format: "esm",
  platform: "node",
  target: "node20.19",
  outdir: "dist",
  external: Object.keys({ ...dependencies, ...peerDependencies }),
  // Start-up is mostly compiling. Names stay, so that a stack trace can still be read.
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 200,
  logLevel: "warning",
};

await Promise.all([
  build({ ...shared, entryPoints: { index: PLUGIN } }),
  build({ ...shared, entryPoints: { bin: "packages/cli/src/bin.ts" }, splitting: true }),
]);

// This one library is bundled, since it cannot be loaded lazily. Its licence has to go with it.
const BUNDLED = "@actions/expressions";
const licence = readFileSync(`node_modules/${BUNDLED}/LICENSE`, "utf8");
writeFileSync("dist/THIRD-PARTY-LICENSES.txt", `${BUNDLED}\n\n${licence}`);

// The entry's public types name ESLint's alone, so its declarations stand by themselves.
const { outputText, diagnostics } = ts.transpileDeclaration(readFileSync(PLUGIN, "utf8"), {
  reportDiagnostics: true,
});
if (diagnostics.length > 0) {
  throw new Error(ts.flattenDiagnosticMessageText(diagnostics[0].messageText, "\n"));
}
writeFileSync("dist/index.d.ts", outputText);
