import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { folderOnce } from "../support/once.js";
import { CHECKOUT, copyCheckout, MANIFEST, succeed } from "../support/packed.js";

/** The manifest of each workspace package, by its folder's name. */
export const PACKAGES = Object.fromEntries(
  readdirSync(join(CHECKOUT, "packages"), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => [
      name,
      JSON.parse(readFileSync(join(CHECKOUT, "packages", name, "package.json"), "utf8")),
    ]),
);

/** pnpm packs these, since it turns `workspace:` ranges into versions and adds the licence. */
export async function packageTarball(name: string) {
  const folder = await folderOnce("workspace", (copy) => {
    copyCheckout(copy);
    const pack = ["--filter", "./packages/*", "pack", "--pack-destination", copy];
    return succeed(copy, "npx", ["--yes", "--prefer-offline", MANIFEST.packageManager, ...pack]);
  });
  return join(folder, `agent-permissions-${name}-${PACKAGES[name].version}.tgz`);
}

/** A package, and the workspace packages that it declares a need for. */
export function withDependencies(name: string): string[] {
  const needs = Object.keys(PACKAGES[name].dependencies ?? {}).flatMap(
    (dependency) => /^@agent-permissions\/(.+)/.exec(dependency)?.[1] ?? [],
  );
  return [...new Set([name, ...needs.flatMap(withDependencies)])];
}
