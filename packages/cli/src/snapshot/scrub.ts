// A server may repeat what it was given, in a description or in an error.
import { isJsonObject, type JsonObject, type RecordedTool } from "@agent-permissions/core";
import { ServerFailure } from "./failure.js";

export type Scrub = (text: string) => string;

export const REDACTED = "[redacted]";

const MIN_SECRET_LENGTH = 4;
const MAX_DEPTH = 64;

/** Also takes out the project's own path, which would differ from one machine to the next. */
export function scrubberOf(secrets: ReadonlySet<string>, projectFolder: string): Scrub {
  const forms = [...secrets]
    .flatMap((secret) => [secret, ...secret.split(/\r?\n/)])
    .filter((secret) => secret.length >= MIN_SECRET_LENGTH)
    .flatMap(spellingsOf);
  const steps = [...new Set([...forms, projectFolder])]
    .filter((form) => form.length >= MIN_SECRET_LENGTH)
    .sort((a, b) => b.length - a.length)
    .map((form) => [patternOf(form), form === projectFolder ? "." : REDACTED] as const);
  return (text) => steps.reduce((rest, [pattern, shown]) => rest.replaceAll(pattern, shown), text);
}

function spellingsOf(secret: string): string[] {
  const bytes = Buffer.from(secret);
  const decoded = new URLSearchParams(`value=${secret.replaceAll("&", "%26")}`).get("value");
  return [
    secret,
    decoded ?? secret,
    encodeURIComponent(bytes.toString()),
    JSON.stringify(secret).slice(1, -1),
    bytes.toString("base64").replace(/=+$/, ""),
  ];
}

/** A short value such as "test" is hidden only as a whole word, so that `latest` stays intact. */
function patternOf(text: string): string | RegExp {
  if (!/^(?:.{0,7}|[a-z]{0,11})$/i.test(text)) return text;
  return new RegExp(`(?<![\\w-])${text.replace(/\W/g, "\\$&")}(?![\\w-])`, "g");
}

/** What the lockfile keeps of a server's tools, sorted by name. */
export function recordedTools(tools: readonly RecordedTool[], scrub: Scrub): RecordedTool[] {
  const inText = (text: string | undefined): string | undefined => text && scrub(text);
  const inObject = (object: JsonObject | undefined): JsonObject | undefined =>
    object && (scrubbed(object, scrub, 0) as JsonObject);
  return tools
    .map((tool) => ({
      name: scrub(tool.name),
      title: inText(tool.title),
      description: inText(tool.description),
      inputSchema: inObject(tool.inputSchema),
      outputSchema: inObject(tool.outputSchema),
      annotations: inObject(tool.annotations),
    }))
    .sort((a, b) => Number(a.name > b.name) - Number(a.name < b.name));
}

function scrubbed(value: unknown, scrub: Scrub, depth: number): unknown {
  if (depth > MAX_DEPTH) {
    throw new ServerFailure(`sent a schema that is nested more than ${MAX_DEPTH} levels deep`);
  }
  if (typeof value === "string") return scrub(value);
  if (Array.isArray(value)) return value.map((item) => scrubbed(item, scrub, depth + 1));
  if (!isJsonObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, member]) => [scrub(key), scrubbed(member, scrub, depth + 1)]),
  );
}
