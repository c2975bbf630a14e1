// `chat.tools.terminal.autoApprove`: a key is a literal prefix, or a regex between slashes.
import type { Node } from "@agent-permissions/document";
import { groupBy } from "../../common/collections.js";
import { exampleMatching } from "../../patterns/example.js";
import { compileRegex, type Matcher, type Pattern, WIDENED } from "../../patterns/regex.js";
import type { Request } from "../../policy/call.js";
import type { Written, WrittenStatement } from "../../policy/declaration.js";
import { ANY_PROGRAM } from "../../policy/risks/risky-commands.js";
import { keySource, settable, suggesting, valueSource } from "../../policy/sources.js";
import { builtIn, type Statement } from "../../policy/statement.js";
import { DENIED_BY_DEFAULT, REFUSED_FORMS } from "./default-commands.js";
import { RANK } from "./ranks.js";

/** The second name is deprecated, and is merged over the first. */
export const TERMINAL_MAPS = ["chat.tools.terminal.autoApprove", "chat.agent.terminal.autoApprove"];

const REGEX_KEY = /^\/(.+)\/([dgimsuvy]*)$/;

/** The regexes that VS Code keeps although they match the empty string. */
const KEPT_REGEXES = [".*", "^", "$", "^$", String.raw`^\s*$`];

const INTRUDER = ANY_PROGRAM.example;
const JOINTS = ["; ", " && ", " | ", " a; "];
const LAST_COMMAND = /(?<=[;&|])[^;&|]*$/;

type KeyMeaning = Pick<Statement, "scope" | "standing" | "caveat" | "isPartial"> & {
  readonly takes: Matcher;
};

export function readTerminalMap(map: Node): WrittenStatement[] {
  if (map.value === true) return [ignoredSwitch(map)];
  const isShared = sharedPrograms(map.members.filter((entry) => switchOf(entry).value === true));
  return map.members.flatMap((entry) =>
    terminalStatements(entry).map((statement) =>
      statement.effect === "allow"
        ? { ...statement, ...remedyFor(entry, isShared), removal: entry.remove() }
        : statement,
    ),
  );
}

export function terminalStatements(entry: Node): WrittenStatement[] {
  const { value } = switchOf(entry);
  const meaning = typeof value === "boolean" ? keyMeaning(entry.name, compileBounded) : undefined;
  if (!meaning) return [];
  const { takes, ...rest } = meaning;
  const isWholeLine = entry.get("matchCommandLine")?.value === true;
  const isStar = value === true && entry.name.trim() === "*";
  return [
    {
      effect: value ? "allow" : "ask",
      form: "entry",
      rank: value ? RANK.entry : RANK.ask,
      matches: matcherOf(takes, isWholeLine),
      loophole: value && isWholeLine ? loopholeOf(entry.name, takes) : undefined,
      stillAsks: isRefusedForm,
      deniedByDefault: DENIED_BY_DEFAULT,
      ...keySource(entry),
      ...rest,
      ...(isStar && { standing: "ignored", caveat: "VS Code reads the star as a literal prefix" }),
    },
  ];
}

/** An approved line runs even if no rule matches its other commands, so one may be slipped in. */
function loopholeOf(key: string, takes: Matcher): WrittenStatement["loophole"] {
  const source = REGEX_KEY.exec(key)?.[1];
  const exampleWith = (filler?: string): string =>
    source === undefined ? key.trim() : exampleMatching(source, filler);
  const example = exampleWith();
  const catchAlls = [`${INTRUDER} ${example}`, example.replace(LAST_COMMAND, ` ${INTRUDER}`)];
  const catchAll = catchAlls.find((line) => line !== example && takes(line));
  const call =
    catchAll ??
    [...JOINTS.map((joint) => example + joint + INTRUDER), exampleWith(`a; ${INTRUDER}; a`)].find(
      (line) => line !== example && takes(line),
    );
  return call === undefined ? undefined : { call, isCatchAll: catchAll !== undefined };
}

/** VS Code's own rules ask for forms such as `find -exec`, whatever a setting approves. */
function isRefusedForm(line: string): boolean {
  return REFUSED_FORMS.some((key) => RegExp(key.slice(1, -1)).test(line));
}

/** VS Code's own regexes are safe to give to the engine that backtracks, which starts much sooner. */
export function defaultStatements(key: string, approves: boolean): Statement[] {
  const meaning = keyMeaning(key, (source, flags) => ({
    matches: (text) => RegExp(source, flags).test(text),
    isExact: true,
    search: { source, ignoreCase: flags.includes("i") },
  }));
  if (!meaning) return [];
  const { scope, takes } = meaning;
  const sentence = `By default, VS Code ${approves ? "approves" : "asks before"} a command that matches \`${key}\`.`;
  return [
    approves
      ? builtIn("allow", RANK.builtIn, scope, sentence, matcherOf(takes))
      : builtIn("ask", RANK.ask, scope, sentence, matcherOf(takes)),
  ];
}

function matcherOf(takes: Matcher, isWholeLine = false): (request: Request) => boolean {
  return (request) =>
    request.kind === "shell" && takes(isWholeLine ? request.line.text : request.target);
}

function compileBounded(source: string, flags: string): Pattern {
  return compileRegex(source, { ignoreCase: flags.includes("i") });
}

/** Nothing for an empty key or a regex that JavaScript rejects, which VS Code skips. */
function keyMeaning(key: string, compile: typeof compileBounded): KeyMeaning | undefined {
  const [, source, flags = ""] = REGEX_KEY.exec(key) ?? [];
  if (source === undefined) {
    const commands = { prefix: key.trim(), endsAtBoundary: /\w$/.test(key) };
    const scope = { kind: "shell", commands } as const;
    const takes: Matcher = (text) =>
      startsWithKey(text, key) || (key.includes("/") && startsWithKey(text, `./${key}`));
    return key.trim() === "" ? undefined : { scope, takes, isPartial: key.includes("*") };
  }
  if (!isValidRegex(source, flags)) return undefined;
  const regex = { source, ...compile(source, flags) };
  const meaning = { scope: { kind: "shell", commands: { regex } }, takes: regex.matches } as const;
  if (!regex.isExact) return { ...meaning, caveat: WIDENED };
  return regex.matches("") && !KEPT_REGEXES.includes(source)
    ? {
        ...meaning,
        standing: "outdated",
        caveat: "current versions of VS Code drop a regex that matches empty text",
      }
    : meaning;
}

/** The key must end on a word boundary, so `npm run test` also covers `npm run test:e2e`. */
function startsWithKey(text: string, key: string): boolean {
  return text.startsWith(key) && /\w$/.test(key) !== /\w/.test(text.charAt(key.length));
}

/** Compiling a regex runs nothing. */
function isValidRegex(source: string, flags: string): boolean {
  try {
    RegExp(source, flags);
    return true;
  } catch {
    return false;
  }
}

/** A `false` beats every scoped approval that it matches, so it is written only where there is none. */
function remedyFor(entry: Node, isShared: Matcher): Partial<Written> {
  const key = entry.name.trim();
  if (key === "*" || REGEX_KEY.test(entry.name)) return { fix: entry.remove() };
  if (!isShared(/[\w-]+/.exec(key)?.[0] ?? ""))
    return settable(switchOf(entry), false, keySource(entry));
  // Without its key, a built-in `false` comes back.
  return DENIED_BY_DEFAULT.includes(key)
    ? suggesting(
        "Remove it. VS Code will then also ask for the scoped forms of this command.",
        () => entry.remove(),
      )
    : { fix: entry.remove() };
}

/** Tells the words that stand in the keys of several approvals. */
function sharedPrograms(approvals: readonly Node[]): Matcher {
  const words = approvals.flatMap(({ name }) => [
    ...new Set(name.replace(/\\\w/g, " ").match(/[\w-]+/g)),
  ]);
  const uses = groupBy(words, (word) => word);
  return (program) => (uses.get(program)?.length ?? 0) > 1;
}

function switchOf(entry: Node): Node {
  return entry.get("approve") ?? entry;
}

function ignoredSwitch(map: Node): WrittenStatement {
  return {
    effect: "allow",
    form: "entry",
    rank: RANK.entry,
    scope: { kind: "shell" },
    standing: "ignored",
    ...valueSource(map),
    caveat: "VS Code expects a map of commands",
    fix: map.remove(),
  };
}
