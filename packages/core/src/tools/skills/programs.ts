// What is known of the programs that skills run. Any other is taken on trust only in a shell block.
import { lazy } from "@agent-permissions/document";
import { RISKY_COMMANDS } from "../../policy/risks/risky-commands.js";

function names(text: string): () => ReadonlySet<string> {
  return lazy(() => new Set(text.split(/\s+/)));
}

/** These only steer a script or change the shell's own state, so an entry for one would be clutter. */
export const builtIns = names(`cd export set unset local declare readonly read return exit shift
  break continue trap alias true false wait pushd popd shopt let mapfile`);

/** These look at files and text. They matter least when a list has to be short. */
export const filters = names(`echo printf cat ls find grep egrep rg head tail wc sort uniq cut tr
  diff which type tree date sleep basename dirname pwd stat du df file realpath readlink seq nl
  column comm paste uname whoami test`);

/** These take data, so the word after them is no subcommand. */
const dataTakers = names(`sed awk jq yq fd tee mkdir mktemp touch cp mv ln tar zip unzip open
  xdg-open pytest mypy pyright black flake8 pylint eslint prettier tsc jest mocha rspec rubocop
  phpunit shellcheck actionlint hadolint yamllint markdownlint pandoc pdflatex xelatex bibtex latexmk
  pdftotext ffmpeg magick lsof ps pgrep dig ping base64 gofmt rustfmt code`);

/** Everyday tools with subcommands, besides those that are known as a risk. */
const devTools = names(`make just task mvn gradle cmake ctest ninja bazel swift xcodebuild flutter
  dart mix rake rails ruff biome vitest playwright tox nox pre-commit golangci-lint turbo nx vite
  rustup jj hg svn systemctl journalctl`);

const riskyPrograms = lazy(() => new Set(RISKY_COMMANDS.map(({ name }) => name.split(" ", 1)[0])));

/** Commands that are only told apart by one more word. */
const COMMAND_GROUPS =
  /^(?:(?:gh|aws|az|gcloud|glab) \S+|\S+ (?:run|compose|stash|pip)|git (?:bisect|remote|submodule|worktree)|(?:docker|podman) (?:buildx|container|image|network|system|volume)|yarn workspace \S+(?: run)?)$/;
/** A framework's own command, however it is started. */
const FRAMEWORK_COMMAND = /(?:^|[ /])(?:manage\.py|artisan|rails|django-admin)$/;
/** No rule reports these, since the script or module is fixed, but their arguments are code. */
const TAKES_CODE =
  /(?:^|[ /])(?:(?:manage\.py|django-admin) shell\w*|artisan tinker|rails (?:runner|console)|-m (?:timeit|pdb))$/;

/** These choose what a command does, as a subcommand would. */
const MODE_OPTION =
  /^(?:\S+ --(?:version|help)|git (?:branch|remote|tag) (?:-(?:a|l|r|vv?)|--(?:all|list|merged|show-current)))$/;

export const SCRIPT_FILE = /\.(?:sh|bash|py|[cm]?js|ts|rb|pl|php|ps1)$/;

const knownPrograms = lazy(
  () => new Set([filters, dataTakers, devTools, riskyPrograms].flatMap((known) => [...known()])),
);

export function isKnownProgram(name: string): boolean {
  return knownPrograms().has(name);
}

/** Whether the word that follows `words` chooses what the command does. */
export function takesSubcommand(words: readonly string[]): boolean {
  const command = words.join(" ");
  if (FRAMEWORK_COMMAND.test(command)) return true;
  if (words.length > 1) return COMMAND_GROUPS.test(command);
  return !/[/.]/.test(command) && !filters().has(command) && !dataTakers().has(command);
}

/** Whether the last of `words` is an option that limits the command to printing something. */
export function endsInMode(words: readonly string[]): boolean {
  return MODE_OPTION.test(words.join(" "));
}

/** Where the command starts that a wrapper which we do not know runs, as in `vault run -- make`. */
export function wrappedAt(words: readonly string[]): number {
  if (isKnownProgram(words[0] ?? "") && words[0] !== "rtk") return 0;
  const start = words[0] === "rtk" ? 1 : words.indexOf("--") + 1;
  return isKnownProgram(words[start] ?? "") ? start : 0;
}

export function takesCode(words: readonly string[]): boolean {
  return TAKES_CODE.test(words.join(" "));
}

/** A runner or an interpreter is scoped by its operand, and a program such as `git` by its subcommand. */
const openEnded = lazy(() =>
  RISKY_COMMANDS.filter(
    ({ name, risk, launches, readsInput }) =>
      !launches &&
      !readsInput &&
      !/ (?:create|init)$/.test(name) &&
      (risk !== "broad" || name.includes(" ")),
  ).map(({ name }) => name.split(" ")),
);

/** Whether more arguments bring the risk back, however many are fixed: `pip install a` takes a second package. */
export function staysRisky(words: readonly string[]): boolean {
  return openEnded().some((name) => name.every((word) => words.includes(word)));
}
