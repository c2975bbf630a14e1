import { AGENT_PROGRAMS, type AgentProgram, ANY_PROGRAM } from "./agent-programs.js";

/**
 * Whether a command line holds the words that some grant needs, however quotes may split them. Most
 * lines do not, and are then not worth parsing.
 */
export function mayGrant(line: string): boolean {
  // Inside `$'…'`, any character can be spelt with an escape.
  if (line.includes("$'")) return true;
  const text = line.replace(/\\\r?\n|["'\\]/g, "");
  const lowerCase = text.toLowerCase();
  if (/filesystem|docker|podman/.test(lowerCase)) return true;

  const words = new Set(text.split(/[^\w-]+/));
  const holds = (option: string): boolean => words.has(option.replace(/=.*/, ""));
  const usesOptionOf = ({ bypassFlags = [], options = [], toolLists }: AgentProgram): boolean =>
    bypassFlags.some(holds) ||
    options.some(({ names }) => names.some(holds)) ||
    (toolLists?.options.some(holds) ?? false);
  return (
    usesOptionOf(ANY_PROGRAM) ||
    AGENT_PROGRAMS.some(
      (agent) => usesOptionOf(agent) && agent.names.some((name) => lowerCase.includes(name)),
    )
  );
}
