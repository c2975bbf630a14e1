// What the usual commands read, write and print.
import type { Command, Redirected, Word } from "unbash";
import { plainWords } from "../../shell/words.js";
import { wordsOf } from "../structure/script.js";
import { plainCommand } from "../structure/subcommands.js";
import {
  ANY_TEXT,
  CLEAN,
  FETCHED_HEAD,
  HEAD_FIELD,
  isNarrowPattern,
  SAFE_FIELD,
  STRANGERS_TEXT,
  type Taint,
} from "./taint.js";

/** These pass on the text of the files among their arguments. */
const READERS = plainWords(
  "cat head tail jq yq sed awk grep egrep cut sort uniq base64 fold nl cp mv",
);
/** These write to each of their arguments, or to the last. */
const WRITES_ALL = ["tee"];
const WRITES_LAST = ["cp", "mv", "sed"];
const WRITING_OPERATORS = [">", ">>", ">|", "&>", "&>>"];

/** A script that writes a file matches this. */
export const MAY_WRITE_FILE = new RegExp(
  String.raw`>|(?:\bopen|write_text|FileSync)\(|\b(?:${[...WRITES_ALL, ...WRITES_LAST].join("|")})\s`,
);

function operandsOf({ args }: Command): Word[] {
  return args.filter((word) => word.type === "Word").filter(({ value }) => !value.startsWith("-"));
}

function redirected({ redirects }: Command | Redirected, operators: readonly string[]): Word[] {
  return redirects.flatMap((each) =>
    each.type === "Redirect" && operators.includes(each.operator) ? (each.target ?? []) : [],
  );
}

/** The paths of the files whose text a command passes on. */
export function pathsReadBy(command: Command): string[] {
  const [program = ""] = wordsOf(command);
  const words = [
    ...(READERS.includes(program) ? operandsOf(command) : []),
    ...redirected(command, ["<"]),
  ];
  return words.map(({ value }) => value);
}

export function pathsWrittenBy(node: Command | Redirected): string[] {
  const words = redirected(node, WRITING_OPERATORS);
  if (node.type === "Command") {
    const [program = "", ...args] = wordsOf(node);
    const isInPlace =
      program !== "sed" || args.some((word) => /^(?:-[a-zA-Z]*i|--in-place)/.test(word));
    if (WRITES_ALL.includes(program)) words.push(...operandsOf(node));
    if (WRITES_LAST.includes(program) && isInPlace) words.push(...operandsOf(node).slice(-1));
  }
  return words.map(({ value }) => value);
}

/** The values of some options, written as one word with `=` or as two. */
export function optionValues(words: readonly string[], names: readonly string[] = []): string[] {
  if (names.length === 0) return [];
  return words.flatMap((word, index) => {
    if (names.includes(words[index - 1] ?? "")) return word;
    const name = names.find((each) => word.startsWith(`${each}=`));
    return name === undefined ? [] : word.slice(name.length + 1);
  });
}

const FETCHES_TEXT = /^gh (?:issue (?:view|list)|pr (?:view|list|diff)|run view .*--log)/;
const FETCHES_OBJECT = /^gh api |^jq .*GITHUB_EVENT_PATH/;
const TEXT_FIELD = /\.(?:title|body)\b/;

/** What a command fetches from GitHub. */
export function fetchedBy(command: Command): Taint {
  const words = plainCommand(wordsOf(command));
  if (words[0] !== "gh" && words[0] !== "jq") return CLEAN;
  const line = words.join(" ");
  const isText = FETCHES_TEXT.test(line) || (FETCHES_OBJECT.test(line) && TEXT_FIELD.test(line));
  return (HEAD_FIELD.test(line) ? FETCHED_HEAD : CLEAN) | (isText ? STRANGERS_TEXT : CLEAN);
}

const PRINTS_NO_TEXT = plainWords("wc test [ md5sum sha1sum sha256sum shasum");
/** These print the address of what they have made. */
const POSTS = /^gh (?:issue|pr|release|gist) (?:create|comment|edit)\b/;

/** What a command leaves out of all that it is given, as when it counts or picks a harmless field. */
export function droppedBy(command: Command): Taint {
  const words = plainCommand(wordsOf(command));
  const [program = "", ...args] = words;
  const letters = args.filter((word) => /^-[a-zA-Z]+$/.test(word)).join("");
  const [operand = ""] = args.filter((word) => !word.startsWith("-"));
  switch (program) {
    case "jq":
      return droppedByFilter(operand);
    case "gh": {
      if (POSTS.test(words.join(" "))) return ANY_TEXT;
      const [fields] = optionValues(args, ["--json"]);
      const isSafe = fields?.split(",").every((field) => SAFE_FIELD.test(field)) ?? false;
      const [filter = ""] = optionValues(args, ["--jq", "-q"]);
      return (isSafe ? STRANGERS_TEXT : CLEAN) | droppedByFilter(filter);
    }
    case "grep":
    case "egrep":
      if (/[cql]/.test(letters)) return ~CLEAN;
      // What comes before `\K` is matched and not printed.
      return letters.includes("o") && isNarrowPattern(operand.replace(/^.*\\K/, ""))
        ? ANY_TEXT
        : CLEAN;
    case "tr":
      return letters.includes("c") &&
        letters.includes("d") &&
        isNarrowPattern(`[${operand.replaceAll(".", "")}]`)
        ? ANY_TEXT
        : CLEAN;
    default:
      return PRINTS_NO_TEXT.includes(program) ? ~CLEAN : CLEAN;
  }
}

/** The same for a filter of `jq`. */
function droppedByFilter(filter: string): Taint {
  if (/(?:^|\|)\s*length$/.test(filter.slice(-50)) && !filter.includes(",")) return ~CLEAN;
  const path = /^([\w.[\]?]+)(?: *\/\/ *[\w"]+)?$/.exec(filter)?.[1] ?? "";
  return path.split(/\W+/).some((field) => SAFE_FIELD.test(field)) ? STRANGERS_TEXT : CLEAN;
}
