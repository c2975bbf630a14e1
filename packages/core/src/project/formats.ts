import type { Document, Parser } from "@agent-permissions/document";
import json from "@agent-permissions/parser-json";
import skill from "@agent-permissions/parser-skill";
import starlark from "@agent-permissions/parser-starlark";
import toml from "@agent-permissions/parser-toml";
import yaml from "@agent-permissions/parser-yaml";
import { RecentResults } from "../common/memo.js";
import { dotenv } from "./dotenv.js";

export const PARSERS = { dotenv, json, skill, starlark, toml, yaml } satisfies Record<
  string,
  Parser
>;

export type Format = keyof typeof PARSERS;

/** The format of a file, by its extension. Workspace files and the like are JSON too. */
export function formatOf(path: string): Format {
  if (/\.md$/i.test(path)) return "skill";
  if (/\.ya?ml$/.test(path)) return "yaml";
  if (path.endsWith(".rules")) return "starlark";
  if (path.endsWith(".env")) return "dotenv";
  return path.endsWith(".toml") ? "toml" : "json";
}

/** A workflow is read when it is checked, and again for each file that calls it or that it calls. */
const recentYaml = new RecentResults<Document>(50);

/** Throws a `ParseError`. */
export function parseFile(path: string, text: string): Document {
  const format = formatOf(path);
  const { parseDocument } = PARSERS[format];
  return format === "yaml" ? recentYaml.get(text, parseDocument) : parseDocument(text);
}
