// What a `config.toml` or a role file says.
import { type Node, stringsOf } from "@agent-permissions/document";
import { closure } from "../../common/collections.js";
import { quote } from "../../common/plain-text.js";
import type { SourceFile } from "../../common/source-file.js";
import { type Declaration, isSetting, type WrittenStatement } from "../../policy/declaration.js";
import { EVERY_CALL } from "../../policy/scope.js";
import { onlySuggested, settable, valueSource } from "../../policy/sources.js";
import type { Verdict } from "../../policy/statement.js";
import { folderSettings, type KnownValue, valueDeclarations } from "../reading.js";
import { RANK } from "./ranks.js";

/** The second is the older name of the first. */
const MODEL_REVIEWERS = ["auto_review", "guardian_subagent"];

export const REVIEWERS: readonly KnownValue[] = [
  {
    values: MODEL_REVIEWERS,
    safe: "user",
    means: {
      form: "mode",
      effect: "unknown",
      scope: EVERY_CALL,
      rank: RANK.reviewer,
      answersPrompts: true,
      isUnobserved: true,
    },
  },
];

const SANDBOX_OFF = { setting: "sandbox-off", isForOwnSandbox: true } as const;

function openNetwork(isForOwnSandbox: boolean): KnownValue {
  return { values: [true], safe: false, means: { setting: "sandbox-network", isForOwnSandbox } };
}

// Values are replaced, never deleted: a deleted key falls back to the user's own file.
const SETTINGS: readonly (readonly [path: readonly string[], value: KnownValue])[] = [
  [
    ["sandbox_mode"],
    { values: ["danger-full-access"], safe: "workspace-write", means: SANDBOX_OFF },
  ],
  [
    ["default_permissions"],
    { values: [":danger-full-access"], safe: ":workspace", means: SANDBOX_OFF },
  ],
  [["approval_policy"], { values: ["never"], safe: "on-request", means: { setting: "never-ask" } }],
  [["sandbox_workspace_write", "network_access"], openNetwork(true)],
];

/** "approve" means never ask. The other modes, "auto" and "writes", go by the tool's annotations. */
const APPROVAL_MODES = new Map<unknown, Verdict>([
  ["approve", "allow"],
  ["prompt", "ask"],
]);

export const BY_ANNOTATIONS = "it runs without a prompt if its server marks it as harmless";

export function* readConfig(root: Node, file: Pick<SourceFile, "level">): Generator<Declaration> {
  // A profile inherits from the top level, and may set the reviewer for the top level's policy.
  const profiles = root.get("profiles")?.members ?? [];
  yield* layerDeclarations(root, [root, ...profiles].some(hasModelReviewer));
  const inProfile =
    profiles.length > 0 && file.level !== "project"
      ? {}
      : ({
          standing: "outdated",
          caveat: "current versions of Codex drop a project's profiles",
        } as const);
  for (const profile of profiles) {
    for (const each of layerDeclarations(profile, [root, profile].some(hasModelReviewer)))
      yield { ...each, ...inProfile, agent: profile.name };
  }
  const selected = closure(stringsOf(root.get("default_permissions")), (name) =>
    stringsOf(root.get("permissions", name, "extends")),
  );
  for (const profile of root.get("permissions")?.members ?? [])
    yield* permissionSettings(profile, selected.has(profile.name));
  yield* toolApprovals(root);
}

function hasModelReviewer(layer: Node): boolean {
  return MODEL_REVIEWERS.includes(layer.get("approvals_reviewer")?.string ?? "");
}

/** With a model as the reviewer, asking would let that model open the sandbox. */
function* layerDeclarations(layer: Node, modelReviews: boolean): Generator<Declaration> {
  for (const [path, value] of SETTINGS) {
    for (const each of valueDeclarations(layer.get(...path), [value])) {
      yield modelReviews && isSetting(each) && each.setting === "never-ask"
        ? onlySuggested(each, "Ask on request, although a model will answer.")
        : each;
    }
  }
  yield* valueDeclarations(layer.get("approvals_reviewer"), REVIEWERS);
  yield* folderSettings(layer.get("sandbox_workspace_write", "writable_roots"));
}

/** Each access that a permission profile writes, with its key and any path below that key. */
export function fileAccesses(profile: Node): { base: string; below?: string; access: Node }[] {
  return (profile.get("filesystem")?.members ?? []).flatMap((entry) =>
    entry.kind === "map"
      ? entry.members.map((access) => ({ base: entry.name, below: access.name, access }))
      : { base: entry.name, access: entry },
  );
}

/** A permission profile counts whether or not this file selects it: another layer may. */
function* permissionSettings(profile: Node, isSelected: boolean): Generator<Declaration> {
  for (const { base, below, access } of fileAccesses(profile)) {
    if (access.value !== "write") continue;
    const folder = base === ":root" ? "/" : base;
    yield {
      setting: "folder",
      path: below === undefined ? folder : `${folder}/${below}`,
      ...settable(access, "read"),
      subject: quote(below === undefined ? `${base}: write` : `${base}: ${below}: write`),
      caveat: /^(?:\$|\/\*\*$)/.test(base)
        ? "current versions of Codex refuse this spelling"
        : undefined,
    };
  }
  for (const folder of profile.get("workspace_roots")?.members ?? []) {
    if (folder.value === true)
      yield { setting: "folder", path: folder.name, ...settable(folder, false) };
  }
  // Reported even beside a list of domains, because that list applies only while the proxy runs.
  yield* valueDeclarations(profile.get("network", "enabled"), [openNetwork(isSelected)]);
}

export function toolApprovals(root: Node): WrittenStatement[] {
  return (root.get("mcp_servers")?.members ?? []).flatMap((server) => [
    ...approval(server.get("default_tools_approval_mode"), server.name, undefined),
    ...(server.get("tools")?.members ?? []).flatMap((tool) =>
      approval(tool.get("approval_mode"), server.name, tool.name),
    ),
  ]);
}

function approval(
  mode: Node | undefined,
  server: string,
  tool: string | undefined,
): WrittenStatement[] {
  if (!mode) return [];
  const effect = APPROVAL_MODES.get(mode.value) ?? "unknown";
  return [
    {
      effect,
      form: "entry",
      rank: tool === undefined ? RANK.server : RANK.serverTool,
      scope: { kind: "mcp", server, name: tool ?? "*" },
      ...(effect === "allow" ? settable(mode, "prompt") : valueSource(mode)),
      caveat: effect === "unknown" ? BY_ANNOTATIONS : undefined,
    },
  ];
}
