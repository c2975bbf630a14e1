// The options of every command that asks servers.
import type { Values } from "../command.js";
import { CommandError } from "../exit.js";
import type { SnapshotRequest } from "./take.js";

const DEFAULT_TIMEOUT_SECONDS = 60;
const MAX_TIMEOUT_SECONDS = 3600;

export const SERVER_OPTIONS = {
  yes: { short: "y", description: "Start the MCP servers without asking" },
  server: { value: "name", multiple: true, description: "List the tools of only this MCP server" },
  timeout: {
    value: "seconds",
    description: `How long each server may take (default: ${DEFAULT_TIMEOUT_SECONDS})`,
  },
} as const;

export function serverChoices(
  options: Values<typeof SERVER_OPTIONS>,
): Pick<SnapshotRequest, "yes" | "names" | "timeoutSeconds"> {
  const timeoutSeconds = Number(options.timeout ?? DEFAULT_TIMEOUT_SECONDS);
  if (!(timeoutSeconds > 0 && timeoutSeconds <= MAX_TIMEOUT_SECONDS)) {
    throw new CommandError(`--timeout takes a number of seconds, up to ${MAX_TIMEOUT_SECONDS}.`);
  }
  return { yes: options.yes ?? false, names: options.server, timeoutSeconds };
}
