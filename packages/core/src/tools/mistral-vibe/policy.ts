import { serverNameOf } from "../../mcp/server.js";
import { checkThrough, fileRequest, type FileRequest, usualCheck } from "../../policy/call.js";
import { EVERY_CALL } from "../../policy/scope.js";
import { builtIn, type Policy, type Statement } from "../../policy/statement.js";
import { type Found, valueAt, valuesAt } from "../layers.js";
import { type PolicyContext, type Reader, statementsIn } from "../policy-context.js";
import { valueDeclarations } from "../reading.js";
import { type Environment, pathFrom } from "../user-level.js";
import { commandGuards, defaultCommands, LIST_KEYS, listedCommands } from "./commands.js";
import { RANK } from "./ranks.js";
import { permissionOf, serversOf, SWITCHES } from "./settings.js";

const TOOLS = {
  shell: ["bash"],
  read: ["read"],
  write: ["write_file", "edit"],
  fetch: ["web_fetch"],
};

const BUILT_INS = [
  builtIn(
    "allow",
    RANK.builtIn,
    { kind: "read", glob: "**" },
    "Vibe reads the project without asking.",
  ),
  builtIn("ask", RANK.fallback, EVERY_CALL, "Vibe asks when nothing allows a call."),
];

export function userFolder(env: Environment): string {
  return pathFrom(env, "VIBE_HOME", "~/.vibe");
}

export function vibePolicy(context: PolicyContext): Policy {
  const { place } = context;
  const layers = loadLayers(context);
  const read = (found: Found | undefined, reader: Reader): Statement[] =>
    found ? statementsIn(found.file, (_, file) => reader(found.node, file)) : [];
  const servers = layers.flatMap(({ node }) => serversOf(node)).map(serverNameOf);
  const permissions = new Map(
    valuesAt(layers, "tools").flatMap(({ node, file }) =>
      node.members
        .filter((tool) => tool.get("permission"))
        .map((tool) => [tool.name, { node: tool, file }]),
    ),
  );
  return {
    statements: [
      ...Object.entries(SWITCHES).flatMap(([key, known]) =>
        read(valueAt(layers, key), (node) => valueDeclarations(node, known)),
      ),
      ...[...permissions.values()].flatMap((tool) =>
        read(tool, (node) => permissionOf(node, servers)),
      ),
      ...LIST_KEYS.flatMap((key) => {
        const list = valueAt(layers, "tools", "bash", key);
        return list ? read(list, listedCommands) : defaultCommands(key);
      }),
      ...commandGuards((path) => !fileRequest("read", path, place).isInProject),
      ...fileGuards(layers),
      ...BUILT_INS,
    ],
    check: (call) =>
      call.kind === "mcp" ? usualCheck(call, place) : checkThrough(TOOLS[call.kind], call, place),
  };
}

/** The file tools ask for these even when they are set to `always`. */
function fileGuards(layers: readonly Found[]): Statement[] {
  const guard = (subject: string, asks: (request: FileRequest) => boolean): Statement[] =>
    (["read", "write"] as const).map((kind) =>
      builtIn(
        "ask",
        RANK.sensitive,
        { kind },
        subject,
        (request) => request.kind === kind && asks(request),
      ),
    );
  return [
    ...guard(
      "Vibe asks before it uses a path outside the project.",
      ({ isInProject }) => !isInProject,
    ),
    ...guard(
      "Vibe asks before it uses a `.env` file.",
      ({ absolute, tool = "" }) =>
        /\/\.env(?:\.[^/]*)?$/.test(absolute) &&
        !valueAt(layers, "tools", tool, "sensitive_patterns"),
    ),
  ];
}

/** The project's file is used instead of the user's. The file of the default agent lies over it. */
function loadLayers(context: PolicyContext): Found[] {
  const nearest = (name: string): Found[] => {
    const file =
      context.file(`.vibe/${name}`) ?? context.file(`${userFolder(context.env)}/${name}`);
    const node = file?.document.root;
    return node ? [{ node, file }] : [];
  };
  const config = nearest("config.toml");
  const agent = valueAt(config, "default_agent")?.node.string ?? "";
  return /^[\w-]+$/.test(agent) ? [...config, ...nearest(`agents/${agent}.toml`)] : config;
}
