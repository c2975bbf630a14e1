// What the sandbox lets Codex read, write and fetch. To go past it, Codex has to ask.
import { posix } from "node:path";
import { closure } from "../../common/collections.js";
import { fileRequest } from "../../policy/call.js";
import type { FileScope } from "../../policy/scope.js";
import { builtIn, type Statement } from "../../policy/statement.js";
import { type Found, valueAt, valuesAt, writtenAt } from "../layers.js";
import type { PolicyContext } from "../policy-context.js";
import { fileAccesses } from "./config.js";
import { type Config, requiredInstead } from "./layers.js";
import { RANK } from "./ranks.js";

export interface Sandbox {
  readonly isOff: boolean;
  readonly statements: readonly Statement[];
}

interface Access {
  readonly path: string;
  readonly access: string | undefined;
  readonly found?: Found | undefined;
}

/** The built-in permission profiles, as values of `sandbox_mode`. */
const BUILT_IN_PROFILES = new Map([
  [":read-only", "read-only"],
  [":workspace", "workspace-write"],
  [":danger-full-access", "danger-full-access"],
]);

/** These stay read-only at the top of each folder that can be written. */
const PROTECTED = [".git", ".codex", ".agents"];

export function sandboxOf(config: Config, context: PolicyContext): Sandbox {
  const { mode, found, profiles } = selectionOf(config);
  if (mode === "danger-full-access") {
    const statements = (["read", "write", "fetch"] as const).map((kind) =>
      writtenAt(found, builtIn("allow", RANK.fallback, { kind }, "Codex has no sandbox.")),
    );
    return { isOff: true, statements };
  }

  const legacy =
    found?.node.name === "default_permissions" || mode !== "workspace-write"
      ? []
      : valuesAt(config.layers, "sandbox_workspace_write");
  const roots = workspaceRoots(legacy, profiles);
  const accesses = [
    ...(mode === undefined ? [] : [{ path: "/", access: "read" }]),
    ...(mode === "workspace-write" ? [...roots, ...temporaryFolders(legacy, context)] : []),
    ...profileAccesses(profiles, roots, context),
  ].map((each) => ({ ...each, path: fileRequest("read", each.path, context.place).absolute }));
  const protectedPaths = accesses.flatMap(({ path, access }) =>
    access === "write"
      ? PROTECTED.map((name) => ({ path: posix.join(path, name), access: "read" }))
      : [],
  );
  const byPath = new Map<string, Access>(
    [...protectedPaths, ...accesses].map((each) => [each.path, each]),
  );
  return {
    isOff: false,
    statements: [
      ...[...byPath.values()].flatMap(accessStatements),
      builtIn(
        "deny",
        RANK.fallback,
        { kind: "read" },
        "Codex's permission profile gives its sandbox no access to this path.",
      ),
      builtIn("ask", RANK.fallback, { kind: "write" }, "Codex asks to write outside its sandbox."),
      networkStatement(
        valueAt(legacy, "network_access") ?? valueAt(profiles, "network", "enabled"),
        valueAt(profiles, "network", "domains"),
      ),
    ],
  };
}

/** The highest layer that has either key decides. `profiles` are the tables that apply, lowest first. */
function selectionOf(config: Config): {
  mode: string | undefined;
  found: Found | undefined;
  profiles: readonly Found[];
} {
  const { layers } = config;
  const found = layers
    .flatMap((layer) =>
      ["sandbox_mode", "default_permissions"].flatMap((key) => valuesAt([layer], key)),
    )
    .at(-1);
  const selected = found?.node.string ?? "workspace-write";
  const names = [
    ...closure([selected], (name) => {
      const parent = valueAt(layers, "permissions", name, "extends")?.node.string;
      return parent === undefined ? [] : [parent];
    }),
  ].reverse();
  const isProfile = found?.node.name === "default_permissions";
  const mode = isProfile ? BUILT_IN_PROFILES.get(names[0] ?? "") : selected;
  const required = requiredInstead(config, "allowed_sandbox_modes", mode ?? "workspace-write");
  if (required) return { mode: required.node.string, found: required, profiles: [] };
  const profiles = isProfile ? names.flatMap((name) => valuesAt(layers, "permissions", name)) : [];
  return { mode, found, profiles };
}

function workspaceRoots(legacy: readonly Found[], profiles: readonly Found[]): Access[] {
  const list = valueAt(legacy, "writable_roots");
  const listed = (list?.node.items ?? []).flatMap((node) => {
    if (!list || node.string === undefined) return [];
    // A relative path starts at the folder of the file that holds it.
    const path = /^(?:[/~]|\w:)/.test(node.string)
      ? node.string
      : `${list.file.path}/../${node.string}`;
    return { path, found: { node, file: list.file } };
  });
  const added = valuesAt(profiles, "workspace_roots").flatMap(({ node: table, file }) =>
    table.members
      .filter(({ name }) => valueAt(profiles, "workspace_roots", name)?.node.value === true)
      .map((node) => ({ path: node.name, found: { node, file } })),
  );
  return [{ path: "." }, ...listed, ...added].map((root) => ({ ...root, access: "write" }));
}

function temporaryFolders(legacy: readonly Found[], { env }: PolicyContext): Access[] {
  return Object.entries({ exclude_slash_tmp: "/tmp", exclude_tmpdir_env_var: env.TMPDIR }).flatMap(
    ([key, path]) =>
      path && valueAt(legacy, key)?.node.value !== true ? { path, access: "write" } : [],
  );
}

function profileAccesses(
  profiles: readonly Found[],
  roots: readonly Access[],
  { env }: PolicyContext,
): Access[] {
  const tokens = new Map([
    [":root", ["/"]],
    [":minimal", ["/bin", "/etc", "/lib", "/lib64", "/sbin", "/usr"]],
    [":slash_tmp", ["/tmp"]],
    [":tmpdir", env.TMPDIR ? [env.TMPDIR] : []],
    [":workspace_roots", roots.map(({ path }) => path)],
  ]);
  return profiles.flatMap(({ node, file }) =>
    fileAccesses(node).flatMap(({ base, below = ".", access }) =>
      (tokens.get(base) ?? (/^(?:[/~]|\w:)/.test(base) ? [base] : [])).map((folder) => ({
        path: posix.join(folder, below).replace(/\/\*\*$/, ""),
        access: access.string,
        found: { node: access, file },
      })),
    ),
  );
}

function accessStatements({ path, access, found }: Access): Statement[] {
  const depth = path.split("/").filter(Boolean).length;
  const rank = /[*?[]/.test(path) ? RANK.deniedGlob : RANK.path + depth;
  const scope = (kind: FileScope["kind"]): FileScope => ({
    kind,
    glob: path,
    includesContents: true,
  });
  const isWritable = access === "write";
  return [
    builtIn(
      isWritable || access === "read" ? "allow" : "deny",
      rank,
      scope("read"),
      "Codex's sandbox can read the whole disk.",
    ),
    isWritable
      ? builtIn(
          "allow",
          rank,
          scope("write"),
          "Codex's sandbox can write the project and temporary folders.",
        )
      : builtIn(
          "ask",
          rank,
          scope("write"),
          "Codex asks to write a path that is read-only in its sandbox.",
        ),
  ].map((statement) => writtenAt(found, statement));
}

/** Codex has no tool that fetches a URL, so it does that with a command. */
function networkStatement(enabled: Found | undefined, domains: Found | undefined): Statement {
  const closed: Statement = {
    ...builtIn(
      "ask",
      RANK.fallback,
      { kind: "fetch" },
      "Codex's sandbox has no network, so it has to ask.",
    ),
    isUnobserved: true,
  };
  if (enabled?.node.value !== true) return closed;
  const caveat = "the profile's list of domains applies only while Codex's proxy runs";
  return writtenAt(enabled, {
    ...closed,
    ...(domains ? { effect: "unknown", caveat } : { effect: "allow" }),
  });
}
