// The autonomy level: Droid runs, without asking, whatever is rated no higher.
import type { Node } from "@agent-permissions/document";
import type { Declaration } from "../../policy/declaration.js";
import { EVERY_CALL, type Scope } from "../../policy/scope.js";
import { valueSource } from "../../policy/sources.js";
import type { Statement } from "../../policy/statement.js";
import { type KnownValue, valueDeclarations } from "../reading.js";
import type { Found } from "../layers.js";
import { type Layer, settingAt } from "./layers.js";
import { RANK } from "./ranks.js";

const LEVELS = ["off", "low", "medium", "high"];
const HIGH = LEVELS.indexOf("high");
const DEFAULTS = "sessionDefaultSettings";

const RUNS_ALL = { effect: "allow", form: "mode", rank: RANK.autonomy, scope: EVERY_CALL } as const;
const HIGH_LEVEL: KnownValue = { values: ["high"], means: RUNS_ALL, safe: "off" };
const HIGH_MODE: KnownValue = { values: ["auto-high"], means: RUNS_ALL, safe: "normal" };
const MISPLACED_LEVEL: KnownValue = {
  ...HIGH_LEVEL,
  means: {
    ...RUNS_ALL,
    standing: "outdated",
    caveat: "Droid 0.215.0 reads it only under `sessionDefaultSettings`",
  },
};

/** The keys of one file that turn every prompt off. */
export function highAutonomy(root: Node): Declaration[] {
  return [
    ...valueDeclarations(root.get(DEFAULTS, "autonomyLevel"), [HIGH_LEVEL]),
    ...valueDeclarations(root.get(DEFAULTS, "autonomyMode"), [HIGH_MODE]),
    ...valueDeclarations(root.get("autonomyLevel"), [MISPLACED_LEVEL]),
    ...valueDeclarations(root.get("autonomyMode"), [HIGH_MODE]),
  ];
}

function levelOf(node: Node | undefined): number {
  return Math.max(0, LEVELS.indexOf(node?.string?.replace(/^auto-/, "") ?? ""));
}

/** A rating that Droid does not know counts as high. */
function ratingOf(node: Node | undefined): number {
  return levelOf(node) || HIGH;
}

/** The administrator sets only a default, but may cap the level. A level in any file beats a mode. */
function levelInForce(layers: readonly Layer[]): Found | undefined {
  const ownFirst = layers.toSorted((one, other) => Number(one.isManaged) - Number(other.isManaged));
  const modes = ownFirst.flatMap(
    (layer) =>
      settingAt([layer], DEFAULTS, "autonomyMode") ?? settingAt([layer], "autonomyMode") ?? [],
  );
  const level = settingAt(ownFirst, DEFAULTS, "autonomyLevel") ?? modes[0];
  const cap = settingAt(layers, "maxAutonomyLevel");
  return cap && levelOf(cap.node) < levelOf(level?.node) ? cap : level;
}

export function autonomyStatements(layers: readonly Layer[]): Statement[] {
  const found = levelInForce(layers);
  const level = levelOf(found?.node);
  if (!found || level === 0) return [];
  const written = { ...RUNS_ALL, ...valueSource(found.node), file: found.file };
  if (level === HIGH) return [written];

  const rated = (scope: Scope, rating: number): Statement => ({
    ...written,
    effect: rating <= level ? "allow" : "ask",
    scope,
  });
  const unrated = (scope: Scope, caveat: string): Statement => ({
    ...written,
    effect: "unknown",
    rank: RANK.uncertainAllow,
    scope,
    caveat,
  });
  const managed = layers.filter(({ isManaged }) => isManaged);
  const fetchRating = settingAt(managed, "builtInToolAutonomyOverrides", "FetchUrl");
  return [
    { ...written, scope: { kind: "write" } },
    rated({ kind: "fetch" }, fetchRating ? ratingOf(fetchRating.node) : 1),
    ...serverRatings(layers).flatMap((server) => [
      ...(server.get("defaultLevel")
        ? [
            rated(
              { kind: "mcp", server: server.name, name: "*" },
              ratingOf(server.get("defaultLevel")),
            ),
          ]
        : []),
      ...(server.get("tools")?.members ?? []).map((tool) => ({
        ...rated({ kind: "mcp", server: server.name, name: tool.name }, ratingOf(tool)),
        rank: RANK.autonomy + 1,
      })),
    ]),
    unrated(
      { kind: "shell" },
      "a command runs without a prompt if the model rates its risk at this level or below",
    ),
    unrated(
      { kind: "mcp", server: "*", name: "*" },
      "a tool runs if its server calls it read-only",
    ),
  ];
}

/** Of the layers that rate a server, the highest counts. */
function serverRatings(layers: readonly Layer[]): Node[] {
  const servers = layers.flatMap(
    (layer) => settingAt([layer], "mcpAutonomyOverrides")?.node.members ?? [],
  );
  return [...new Map(servers.toReversed().map((server) => [server.name, server])).values()];
}
