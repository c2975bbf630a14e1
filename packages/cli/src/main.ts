import { COMMANDS } from "./commands/index.js";
import { CommandError, EXIT, type ExitCode } from "./exit.js";
import { commandHelp, overview } from "./help.js";
import { write } from "./output.js";
import { PROGRAM } from "./program.js";

/** Runs one command line. Relative paths in it start from `cwd`. */
export async function main(argv: readonly string[], cwd: string): Promise<ExitCode> {
  try {
    return await dispatch(argv, cwd);
  } catch (error) {
    const { plain, warn } = await import("./terminal.js");
    const expected = isExpected(error);
    const text = error instanceof Error ? (expected ? error.message : error.stack) : undefined;
    warn(`${PROGRAM}: ${(text ?? String(error)).split("\n").map(plain).join("\n")}`);
    return EXIT.failure;
  }
}

/**
 * Whether it is an error that the user can correct. Any other is a bug, and is shown with its
 * stack.
 */
function isExpected(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  return (
    error instanceof CommandError ||
    /^(?:AcceptedFile|Config|Lockfile|PolicyFile)Error$/.test(error.name) ||
    "code" in error
  );
}

async function dispatch([name, ...args]: readonly string[], cwd: string): Promise<ExitCode> {
  if (name === "--version" || name === "-v") {
    const { META } = await import("@agent-permissions/eslint-plugin/engine");
    return show(META.version);
  }
  if (name === "--help" || name === "-h" || name === "help") return show(await usage());

  const entry = COMMANDS.find((command) => command.name === name);
  if (!entry) {
    const complaint = name === undefined ? "Name a command." : `Unknown command "${name}".`;
    throw new CommandError(`${complaint}\n\n${await usage()}`);
  }
  const { default: command } = await entry.load();
  const wantsHelp = args.includes("--help") || args.includes("-h");
  return wantsHelp ? show(commandHelp(entry, command)) : command.run(args, cwd);
}

async function usage(): Promise<string> {
  const { manualPath } = await import("./manual.js");
  return `${overview(COMMANDS)}\n\nThe manual, with a page for each rule:\n  ${manualPath()}`;
}

function show(text: string): ExitCode {
  write("stdout", `${text}\n`);
  return EXIT.clean;
}
