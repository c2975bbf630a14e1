// What can be told about a tool from its record, before any judgement.
import { wordsOfName } from "../../judgement/tool-names.js";
import { isJsonObject, type JsonObject, type RecordedTool } from "../lockfile.js";
import { type Action, NOUNS, VERBS } from "./vocabulary.js";

const MAX_TEXT_LENGTH = 400;
const MAX_SCHEMA_DEPTH = 4;
const NOT_TEXT = new Set<unknown>(["boolean", "number", "integer", "object"]);

export interface Parameter {
  /** The words of its name, in the singular, with spaces between. */
  readonly name: string;
  /** In lower case. */
  readonly description: string;
  readonly format: unknown;
  readonly isNested: boolean;
}

export type Topic = keyof typeof NOUNS;

export interface Evidence {
  readonly action: Action | undefined;
  readonly verb: string | undefined;
  /** The words of the name, in the singular. */
  readonly name: readonly string[];
  /** The first sentence of the description, in lower case. Later ones speak of other tools too. */
  readonly summary: string;
  /** Only those that take text. */
  readonly parameters: readonly Parameter[];
  readonly isOpenWorld: boolean;
  /** Whether the name holds a word of the topic. */
  readonly names: (topic: Topic) => boolean;
  /** Whether the name or the summary does. */
  readonly mentions: (topic: Topic) => boolean;
  /** Whether the name does or, if that names no topic at all, the summary. */
  readonly isAbout: (topic: Topic) => boolean;
}

export function evidenceOf(tool: RecordedTool): Evidence {
  const summary = summaryOf(tool.description ?? tool.title ?? "");
  const name = singularWords(tool.name);
  const described = singularWords(summary);
  const verb =
    verbIn(wordsOfName(tool.name.slice(0, MAX_TEXT_LENGTH))) ?? verbIn(described.slice(0, 6));
  const [named, mentioned] = [topicsIn(name), topicsIn(described)];
  return {
    // A hint can fill a gap, and never outweighs what the tool says that it does.
    action: actionOf(verb) ?? (tool.annotations?.readOnlyHint === true ? "read" : undefined),
    verb,
    name,
    summary,
    parameters: [...parametersOf(tool.inputSchema ?? {}, 0)],
    isOpenWorld: tool.annotations?.openWorldHint === true,
    names: (topic) => named.has(topic),
    mentions: (topic) => named.has(topic) || mentioned.has(topic),
    isAbout: (topic) => (named.size > 0 ? named : mentioned).has(topic),
  };
}

function summaryOf(description: string): string {
  const [sentence = ""] = description
    .trim()
    .slice(0, MAX_TEXT_LENGTH)
    .split(/\.\s|\n\s*\n/, 1);
  return sentence.toLowerCase();
}

function singularWords(text: string): string[] {
  return wordsOfName(text.slice(0, MAX_TEXT_LENGTH)).map((word) =>
    /^(?:news|js|sms|mms|https|redis)$|(?:ss|us)$/.test(word)
      ? word
      : word.replace(/ies$/, "y").replace(/(?<=ss|ch|sh|x)es$|s$/, ""),
  );
}

function verbIn(words: readonly string[]): string | undefined {
  const verbs = words.filter(actionOf);
  // Names made from an HTTP API start with a method, as in `post_search`.
  return verbs[0] === "post" && actionOf(verbs[1]) === "read" ? verbs[1] : verbs[0];
}

function actionOf(word: string | undefined): Action | undefined {
  return (Object.keys(VERBS) as Action[]).find((action) => VERBS[action].has(word ?? ""));
}

function topicsIn(words: readonly string[]): Set<Topic> {
  // Other forges call a pull request a merge request.
  const known = words.map((word, at) =>
    word === "merge" && words[at + 1] === "request" ? "mr" : word,
  );
  const topics = Object.keys(NOUNS) as Topic[];
  return new Set(topics.filter((topic) => known.some((word) => NOUNS[topic].has(word))));
}

function* parametersOf(schema: JsonObject, depth: number): Generator<Parameter> {
  const { properties } = schema;
  if (depth > MAX_SCHEMA_DEPTH || !isJsonObject(properties)) return;
  for (const [name, property] of Object.entries(properties)) {
    if (!isJsonObject(property)) continue;
    const value = isJsonObject(property.items) ? property.items : property;
    yield* parametersOf(value, depth + 1);
    if (value.enum !== undefined || NOT_TEXT.has(value.type)) continue;
    const { description } = property;
    yield {
      name: singularWords(name).join(" "),
      description:
        typeof description === "string" ? description.slice(0, MAX_TEXT_LENGTH).toLowerCase() : "",
      format: value.format,
      isNested: depth > 0,
    };
  }
}
