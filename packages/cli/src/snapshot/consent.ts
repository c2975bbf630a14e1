import { createInterface } from "node:readline";
import {
  escapeControls,
  type Launch,
  maskLaunch,
  type NamedValues,
  type Server,
} from "@agent-permissions/core";
import { CommandError } from "../exit.js";
import { count, shownPath, singleQuoted, warn } from "../terminal.js";
import { REDACTED } from "./scrub.js";

export interface Planned {
  readonly server: Server;
  /** As it is written. */
  readonly launch: Launch;
}

export function labelOf({ name, file }: Server, cwd: string): string {
  return `${escapeControls(name)} (${shownPath(cwd, file.path)})`;
}

/** Shows what would be started, and throws a `CommandError` unless the user agrees. */
export async function obtainConsent(
  plan: readonly Planned[],
  { cwd, yes }: { readonly cwd: string; readonly yes: boolean },
): Promise<void> {
  const asks = !yes && process.stdin.isTTY && process.stderr.isTTY;
  warn(`To list their tools, this starts or connects to ${count(plan.length, "server")}:`);
  for (const { server, launch } of plan) {
    // To give consent, a person must see everything that could run. So only certain secrets are
    // hidden.
    const shown = asks
      ? maskLaunch(launch, unlessCode, "certain")
      : maskLaunch(launch, () => REDACTED, "suspected");
    const lines = linesOf(shown, shownPath(cwd, server.folder)).map(escapeControls);
    warn(`  ${labelOf(server, cwd)}\n${lines.map((line) => `    ${line}`).join("\n")}`);
  }
  if (yes) return;
  if (!asks) {
    throw new CommandError(
      "Nothing was started: these commands would run with your rights, and there is no terminal to ask you on. If you trust them, pass --yes.",
    );
  }
  const answer = await ask("The commands run with your rights. Go ahead? [y/N] ");
  if (!/^y(?:es)?$/i.test(answer.trim())) throw new CommandError("Nothing was started.");
}

function unlessCode(secret: string): string {
  return /[$`;&|<>(\s]/.test(secret.replace(/^\w+ /, "")) ? secret : REDACTED;
}

function linesOf(launch: Launch, folder: string): string[] {
  const pairs = (values: NamedValues, label: string, separator: string): string[] =>
    Object.entries(values).map(([name, value]) => `${label} ${name}${separator}${value}`);
  if (launch.transport !== "stdio") return [launch.url, ...pairs(launch.headers, "header", ": ")];
  return [
    [launch.command, ...launch.args].map(shellWord).join(" "),
    ...pairs(launch.env, "env", "="),
    ...(launch.envFile ? [`env from ${launch.envFile}`] : []),
    ...((launch.cwd ?? folder) === "." ? [] : [`in ${launch.cwd ?? folder}`]),
  ];
}

function shellWord(word: string): string {
  return /^[^\s"']+$/.test(word) ? word : singleQuoted(word);
}

/** Ctrl-C and the end of input are an empty answer. */
function ask(question: string): Promise<string> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  return new Promise((resolve) => {
    terminal.once("close", () => {
      resolve("");
    });
    terminal.question(question, (answer) => {
      resolve(answer);
      terminal.close();
    });
  });
}
