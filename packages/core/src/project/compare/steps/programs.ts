// The servers, hooks and plugins that the inputs of an agent's step bring along.
import { fileText, type Node } from "@agent-permissions/document";
import { sortedJson } from "../../../common/json.js";
import { quote } from "../../../common/plain-text.js";
import { hooksOf } from "../../../tools/hooks.js";
import { mask } from "../../../workflow/expressions/mask.js";
import type { Step } from "../../../workflow/structure/runs.js";
import { mapsUnder } from "../../workflow-servers/embedded-json.js";
import { plainValue } from "../programs.js";

interface StepProgram {
  /** Tells it from the others. It may hold a secret, and is never shown. */
  readonly value: string;
  /** Completes "It has …". */
  readonly what: string;
}

const LAUNCH_KEYS = ["command", "args", "env", "url", "httpUrl", "headers"];

export function programsOf({ node }: Step): StepProgram[] {
  return (node.get("with")?.members ?? []).flatMap(({ name, string = "" }) => [
    ...namesIn(name, string).map((value) => ({ value, what: `what ${quote(value)} starts` })),
    ...mapsIn(string, "mcpServers")
      .flatMap(({ members }) => members)
      .map((server) => {
        const launch = LAUNCH_KEYS.map((key) => server.get(key));
        return {
          value: server.name + sortedJson(launch.map((each) => (each ? plainValue(each) : null))),
          what: `the server ${quote(server.name)}, as it is started there`,
        };
      }),
    ...mapsIn(string, "hooks")
      .flatMap(({ members }) => members.flatMap(hooksOf))
      .map(({ node: hook, event, matcher }) => ({
        value: event + matcher + sortedJson(plainValue(hook)),
        what: `a ${quote(event)} hook`,
      })),
  ]);
}

/** The plugins, and the files of servers, that an input names. */
function namesIn(input: string, text: string): string[] {
  if (/^(?:plugins|plugin_marketplaces|extensions)$/.test(input))
    return text.match(/[^\s,"[\]]+/g) ?? [];
  const options = text.matchAll(/--(?:mcp-config|plugin-dir)[ =]["']?([\w./$][^\s"']*)/g);
  return [...options].map(([, path = ""]) => path);
}

function mapsIn(written: string, key: string): Node[] {
  return mapsUnder(key, fileText(mask(written))).flatMap(({ map }) => map ?? []);
}
