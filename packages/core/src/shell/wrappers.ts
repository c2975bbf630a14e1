// The one unwrapper: where the command starts that a program such as `timeout` or `npx` goes on to run.
import { groupBy } from "../common/collections.js";
import { memoize } from "../common/memo.js";
import {
  ELEVATORS,
  isAssignment,
  isOption,
  isWrapperArgument,
  programName,
  SHELLS,
  WINDOWS_SHELLS,
  WRAPPERS,
} from "./programs.js";
import { plainWords } from "./words.js";

/** A wrapper with its fixed words, such as `["uv", "run"]`. */
export type Wrapper = readonly string[];

export function wrappersNamed(names: readonly string[]): Wrapper[] {
  return names.map(plainWords);
}

/** Run the command that follows them as it is, unlike a runner, which may fetch a package first. */
export const PLAIN_WRAPPERS = wrappersNamed([
  ...WRAPPERS,
  ...ELEVATORS,
  ...["time", "nice", "setsid", "stdbuf", "cross-env", "wsl"],
]);

const POWERSHELL_VALUES = /^-(?:ExecutionPolicy|ep|WindowStyle|WorkingDirectory)$/i;
// Nearly all of their long options take a value, so those that take none are listed.
const CONTAINER_VALUES =
  /^(?:-[acefHhlmpuvw]|--(?!(?:debug|detach|dry-run|help|init|interactive|no-healthcheck|oom-kill-disable|privileged|publish-all|quiet|read-only|replace|rm|tls|tlsverify|tty|version)$)[a-z-]+)$/;
const PYTHON_VALUES = /^-[WX]$/;
const ENVIRONMENT_VALUES = /^(?:-[np]|--name|--prefix|--cwd)$/;

/** For each program, the options whose value is a word of its own. */
const TAKES_VALUE: ReadonlyMap<string, RegExp> = new Map([
  ["timeout", /^(?:-[sk]|--signal|--kill-after)$/],
  ["xargs", /^-[adEILnPs]$/],
  ["stdbuf", /^-[ioe]$/],
  ["time", /^-[fo]$/],
  ["command", /(?!)/],
  ["setsid", /(?!)/],
  ["exec", /^-a$/],
  ["flock", /^(?:-[wE]|--timeout|--wait|--conflict-exit-code)$/],
  ["taskset", /(?!)/],
  ["strace", /^-[abeEIoOpPsSuX]$/],
  ["ltrace", /^-[aAeFlnopsux]$/],
  ["xcrun", /^--?(?:sdk|toolchain)$/],
  ["watchexec", /^(?:-[defiw]|--(?:exts|filter|ignore|watch|debounce))$/],
  ["hyperfine", /^(?:-[mMnrw]|--(?:warmup|runs|min-runs|max-runs|export-[a-z]+))$/],
  ...["sh", "bash", "zsh", "dash"].map((shell) => [shell, /^-[a-z]*o$/i] as const),
  ["python", PYTHON_VALUES],
  ["python3", PYTHON_VALUES],
  ["py", PYTHON_VALUES],
  ["node", /^(?:-r|--(?:require|import|loader|env-file|input-type))$/],
  ["pnpm", /^(?:-[CF]|--(?:dir|filter|package))$/],
  // `yarn workspace web` does what `pnpm --filter web` does.
  ["yarn", /^(?:-p|--package|--cwd|workspace)$/],
  ["git", /^(?:-[Cc]|--git-dir|--work-tree)$/],
  ["gh", /^(?:-[RXH]|--repo|--method|--header|--hostname)$/],
  ["curl", /^(?:-[AbdeFHmouwX]|--(?:data|header|max-time|connect-timeout|output|request|retry))$/],
  ["ssh", /^-[bBcDeEFiIJlLmoOpQRSwW]$/],
  ["sshpass", /^-[dfpP]$/],
  ["awk", /^-[Fv]$/],
  ["psql", /^-[dhpU]$/],
  ["mysql", /^-[DhPu]$/],
  ["kubectl", /^(?:-n|--namespace|--context|--kubeconfig)$/],
  ["aws", /^--(?:profile|region)$/],
  ["pwsh", POWERSHELL_VALUES],
  ["powershell", POWERSHELL_VALUES],
  ["docker", CONTAINER_VALUES],
  ["podman", CONTAINER_VALUES],
  ["docker-compose", CONTAINER_VALUES],
  ["java", /^-(?:cp|classpath)$/],
  ["conda", ENVIRONMENT_VALUES],
  ["mamba", ENVIRONMENT_VALUES],
  ["micromamba", ENVIRONMENT_VALUES],
  ["dotenv", /^-[ef]$/],
  ["wsl", /^(?:-[du]|--distribution|--user|--cd)$/],
  ["sudo", /^(?:-[CDghpRTUu]|--user|--group|--chdir)$/],
]);
const USUALLY_TAKES_VALUE =
  /^(?:-[pwCru]|--(?:package|from|with|python|registry|directory|project|cache|prefix|filter|require|import|env-file|index|index-url|extra-index-url|default-index|find-links|spec|extra|group|workspace|cwd))$/;

/** The usual options count only for a program that `launches` another or has subcommands. */
export function takesValue(program: string, option: string, launches = false): boolean {
  return (
    (TAKES_VALUE.get(program) ?? (launches ? USUALLY_TAKES_VALUE : undefined))?.test(option) ??
    false
  );
}

/** The position of the first word, at `from` or later, that is no option of `program` nor the value of one. */
export function afterOptions(program: string, words: readonly string[], from: number): number {
  const isOwn = (word: string): boolean => isWrapperArgument(word) || isOption(program, word);
  let index = from;
  while (isOwn(words[index] ?? "")) index += takesValue(program, words[index] ?? "", true) ? 2 : 1;
  return index;
}

/** These take a lock file, a log, a folder or a set of processors before the command, unless `-c` gives it first. */
const TAKES_OPERAND = /^(?:flock|script|taskset|direnv)$/;

function afterOperand(program: string, words: readonly string[], from: number): number {
  let index = from;
  for (let word = words[index]; word?.startsWith("-"); word = words[index]) {
    if (program !== "taskset" && /^(?:-c|--command)$/.test(word)) break;
    index += takesValue(program, word, true) ? 2 : 1;
  }
  return afterOptions(program, words, index + 1);
}

/** Where the command starts that `program` runs, if its own arguments start at `from`. */
export function commandAfter(program: string, words: readonly string[], from: number): number {
  return (TAKES_OPERAND.test(program) ? afterOperand : afterOptions)(program, words, from);
}

const byProgram = memoize((wrappers: readonly Wrapper[]) =>
  groupBy(wrappers, ([program]) => program),
);

/** If one of `wrappers` stands at `start`, the position of the command that it runs. */
export function wrappedCommandAt(
  words: readonly string[],
  wrappers: readonly Wrapper[],
  start = 0,
): number | undefined {
  const name = programName(words[start] ?? "");
  const candidates = byProgram(wrappers).get(name);
  if (!candidates) return undefined;
  // Options may also stand before the subcommand, as in `uv --directory x run`.
  const subcommand = afterOptions(name, words, start + 1);
  const wrapper = candidates.find(([, ...rest]) =>
    rest.every((word, index) => words[subcommand + index] === word),
  );
  if (!wrapper) return undefined;
  const next = TAKES_OPERAND.test(name)
    ? afterOperand(name, words, start + 1)
    : afterOptions(name, words, subcommand + wrapper.length - 1);
  return next < words.length ? next : undefined;
}

/** `start`, and the position of each command behind it: 0, 2 and 3 for `timeout 5 nohup make`. */
export function commandStarts(
  words: readonly string[],
  wrappers: readonly Wrapper[],
  start = 0,
): number[] {
  const starts: number[] = [];
  for (
    let at: number | undefined = start;
    at !== undefined;
    at = wrappedCommandAt(words, wrappers, at)
  ) {
    starts.push(at);
  }
  return starts;
}

/** As `commandStarts`, for words that may begin with assignments. Empty if they name no program. */
export function programPositions(words: readonly string[], wrappers = PLAIN_WRAPPERS): number[] {
  const first = words.findIndex((word) => !isAssignment(word));
  return first === -1 ? [] : commandStarts(words, wrappers, first);
}

/** The command behind any assignments and plain wrappers: `make` for `CI=1 timeout 5 make`. */
export function innermostCommand(words: readonly string[]): readonly string[] {
  return words.slice(programPositions(words).at(-1) ?? words.length);
}

/** The position of the script that a shell among the words is given to run, as in `bash -c '…'`. */
export function inlineScriptAt(words: readonly string[]): number | undefined {
  const shell = words.findIndex((word) => SHELLS.includes(programName(word)));
  if (shell === -1) return undefined;
  const takesScript = WINDOWS_SHELLS.includes(programName(words[shell] ?? ""))
    ? /^(?:\/[ck]|-c|-command)$/i
    : /^-[a-z]*c[a-z]*$/;
  const option = words.findIndex((word, index) => index > shell && takesScript.test(word));
  return option === -1 ? undefined : option + 1;
}

/** That script, if the first word is the shell. */
export function inlineScript(words: readonly string[]): string | undefined {
  const position = SHELLS.includes(programName(words[0] ?? "")) ? inlineScriptAt(words) : undefined;
  return position === undefined ? undefined : words[position];
}
