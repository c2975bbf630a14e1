export const META = {
  name: "eslint-plugin-agent-permissions",
  namespace: "agent-permissions",
  version: "0.1.0",
} as const;

/** The pages ship in the package, so the link holds offline and matches the installed version. */
export function ruleDocsUrl(name: string): string {
  return new URL(`../docs/rules/${name}.md`, import.meta.url).href;
}
