// A judgement from general evidence. It knows no server, so it treats a new one like any other.
import type { RecordedTool } from "../lockfile.js";
import { TOOL_CLASSES, type ToolClass } from "./classes.js";
import { type Evidence, evidenceOf } from "./evidence.js";
import { isAddress, isInputPath, isOutputPath, takes } from "./parameters.js";
import { NOUNS, PAGE_CONTENT } from "./vocabulary.js";

/** A tool has a class if it shows any of its signs. */
const SIGNS: Readonly<Record<ToolClass, readonly ((tool: Evidence) => boolean)[]>> = {
  "read-files": [returnsFiles, takesInFiles],
  "write-files": [writesFiles],
  exec: [runsCommands, runsCode],
  network: [reachesAnyHost, searchesWeb],
  "send-messages": [sendsMessages],
  "untrusted-content": [returnsForeignText, searchesWeb],
  "private-data": [returnsFiles, returnsOwnData, runsCommands],
  "sends-out": [sendsMessages, publishes, reachesAnyHost, fillsInPages, runsCommands],
};

export function classifyTool(tool: RecordedTool): ReadonlySet<ToolClass> {
  const evidence = evidenceOf(tool);
  return new Set(TOOL_CLASSES.filter((name) => SIGNS[name].some((shows) => shows(evidence))));
}

function handlesLocalFiles(tool: Evidence): boolean {
  if (takes(tool, "serviceLocation")) return false;
  return tool.parameters.some(isInputPath) || (tool.isAbout("file") && !takes(tool, "handle"));
}

/** Their contents: a listing gives away little. */
function returnsFiles(tool: Evidence): boolean {
  const isListing = tool.verb === "list" || tool.names("folder") || tool.names("metadata");
  const isOfSite = tool.names("web") && reachesAnyHost(tool);
  return tool.action === "read" && !isListing && !isOfSite && handlesLocalFiles(tool);
}

/** As an upload or an attachment does. */
function takesInFiles(tool: Evidence): boolean {
  const passesOn = (tool.action === "send" && !takes(tool, "serviceLocation")) || isInBrowser(tool);
  return tool.parameters
    .filter(isInputPath)
    .some(
      ({ name, description }) =>
        passesOn || /\b(?:upload|attach|load|local file)/.test(`${name} ${description}`),
    );
}

/** As in "Create a resource from a manifest file": the file is what it reads. */
function worksFromFile(tool: Evidence): boolean {
  return !tool.names("file") && /\bfrom (?:\w+ ){0,3}file\b/.test(tool.summary);
}

function writesFiles(tool: Evidence): boolean {
  if (takes(tool, "serviceLocation")) return false;
  const changes = (tool.action === "write" || tool.action === "delete") && !worksFromFile(tool);
  const isOfFiles = tool.mentions("file") || tool.mentions("folder") || takes(tool, "prose");
  return (changes && isOfFiles && handlesLocalFiles(tool)) || tool.parameters.some(isOutputPath);
}

function mayRun({ action }: Evidence): boolean {
  return action === "run" || action === undefined;
}

function runsCommands(tool: Evidence): boolean {
  if (tool.names("database") || tool.names("browser")) return false;
  // The parameter gives away a tool that is named or annotated as harmless.
  if (takes(tool, "command")) return tool.action === "run" || tool.mentions("shell");
  // With no verb only the last word counts, since `process_payment` starts no process.
  const isOfShell =
    tool.action === "run" ? tool.isAbout("shell") : NOUNS.shell.has(tool.name.at(-1) ?? "");
  return mayRun(tool) && isOfShell && tool.parameters.length > 0;
}

function runsCode(tool: Evidence): boolean {
  if (!mayRun(tool) || tool.names("database")) return false;
  if (tool.action !== "run") return takes(tool, "code") && tool.names("code");
  return takes(tool, "code") || (tool.isAbout("code") && tool.parameters.length > 0);
}

function reachesAnyHost(tool: Evidence): boolean {
  const stores = tool.action === "write" || tool.action === "delete";
  const requests = isInBrowser(tool) || /\b(?:webhook|http|request|download)/.test(tool.summary);
  return tool.parameters.some(isAddress) && (!stores || requests);
}

function searchesWeb(tool: Evidence): boolean {
  const isSearch = tool.name.includes("search") || takes(tool, "searchTerms");
  return isSearch && /\b(?:web|internet|online|news|search engine)\b/.test(tool.summary);
}

function isInBrowser(tool: Evidence): boolean {
  return tool.mentions("browser") || /\b(?:current|selected|target|web) page\b/.test(tool.summary);
}

function fillsInPages(tool: Evidence): boolean {
  return isInBrowser(tool) && tool.name.some((word) => word === "fill" || word === "type");
}

function sendsMessages(tool: Evidence): boolean {
  if (tool.action !== "send") {
    const isKeptBack = tool.name.includes("draft") || tool.names("metadata");
    return ["create", "add", "submit"].includes(tool.verb) && tool.names("message") && !isKeptBack;
  }
  // `post` is a noun too, and must not count as its own object.
  const isMessage =
    tool.verb === "post"
      ? /\b(?:message|comment|repl|tweet|status|update|webhook|channel)|post:/.test(tool.summary)
      : tool.isAbout("message");
  return isMessage || takes(tool, "recipient") || tool.verb === "notify";
}

function publishes(tool: Evidence): boolean {
  if (["upload", "push", "publish", "share"].includes(tool.verb)) return true;
  if ((tool.action !== "write" && tool.action !== "send") || !takes(tool, "prose")) return false;
  return tool.names("shared") || (tool.names("file") && takes(tool, "serviceLocation"));
}

function returnsForeignText(tool: Evidence): boolean {
  if (tool.action === "send" || tool.action === "delete") return false;
  if (tool.action === "visit" || reachesAnyHost(tool)) return true;
  if (tool.action !== "read" || tool.names("metadata")) return false;
  if (isInBrowser(tool)) return tool.name.some((word) => PAGE_CONTENT.has(word));
  const searchesOutside = tool.isOpenWorld && takes(tool, "searchTerms") && !returnsOwnData(tool);
  return tool.isAbout("foreign") || tool.names("web") || searchesOutside;
}

function returnsOwnData(tool: Evidence): boolean {
  if (mayRun(tool)) return tool.isAbout("database") && takes(tool, "statement");
  if (tool.action !== "read" || tool.names("metadata")) return false;
  const isPublic = /\b(?:public|documentation)\b/.test(tool.summary) || searchesWeb(tool);
  if (isPublic || isInBrowser(tool) || reachesAnyHost(tool)) return false;
  const isRemoteFile = tool.names("file") && !handlesLocalFiles(tool);
  return tool.isAbout("personal") || tool.isAbout("database") || isRemoteFile;
}
