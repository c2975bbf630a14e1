// A judgement from general evidence. It knows no server, so it treats a new one like any other.
import type { RecordedTool } from "../lockfile.js";
import { TOOL_CLASSES, type ToolClass } from "./classes.js";
import { type Evidence, evidenceOf, type Parameter } from "./evidence.js";
import { REMOTE_PARAMETERS } from "./vocabulary.js";

const TESTS: Readonly<Record<ToolClass, (tool: Evidence) => boolean>> = {
  "read-files": (tool) => returnsFiles(tool) || takesInFiles(tool),
  "write-files": writesFiles,
  exec: (tool) => runsCommands(tool) || runsCode(tool),
  network: (tool) => reachesAnyHost(tool) || searchesWeb(tool),
  "send-messages": sendsMessages,
  "untrusted-content": returnsForeignText,
  "private-data": (tool) => returnsFiles(tool) || runsCommands(tool) || returnsOwnData(tool),
  "sends-out": (tool) =>
    sendsMessages(tool) || reachesAnyHost(tool) || publishes(tool) || runsCommands(tool),
};

export function classifyTool(tool: RecordedTool): ReadonlySet<ToolClass> {
  const evidence = evidenceOf(tool);
  return new Set(TOOL_CLASSES.filter((toolClass) => TESTS[toolClass](evidence)));
}

function takes({ parameters }: Evidence, name: RegExp): boolean {
  return parameters.some((parameter) => !parameter.isNested && name.test(parameter.name));
}

function isOnService(tool: Evidence): boolean {
  return takes(tool, REMOTE_PARAMETERS);
}

function isPath({ name, description }: Parameter): boolean {
  if (/\b(?:file ?(?:path|name)|local path)$|^(?:file|dir|directory)$/.test(name)) return true;
  const isOfOtherKind = /\b(?:url|api|endpoint|json|cookie|route)\b/.test(description);
  return /\bpath$/.test(name)
    ? !isOfOtherKind
    : /\b(?:file|absolute|local) paths?\b/.test(description);
}

function isOutputPath(parameter: Parameter): boolean {
  const isForOutput = /\b(?:save[ds]?|output|written|write to|destination|download)\b/;
  return isPath(parameter) && isForOutput.test(`${parameter.name} ${parameter.description}`);
}

function isInputPath(parameter: Parameter): boolean {
  return isPath(parameter) && !isOutputPath(parameter);
}

function handlesLocalFiles(tool: Evidence): boolean {
  if (isOnService(tool)) return false;
  return (
    tool.parameters.some(isInputPath) || (tool.isAbout("file") && !takes(tool, /\b(?:id|url)$/))
  );
}

/** Their contents: a listing gives away little. */
function returnsFiles(tool: Evidence): boolean {
  const isListing = tool.verb === "list" || tool.names("folder") || tool.names("metadata");
  return tool.action === "read" && !isListing && handlesLocalFiles(tool);
}

/** As an upload or an attachment does. */
function takesInFiles(tool: Evidence): boolean {
  return tool.parameters.some(
    (parameter) =>
      isInputPath(parameter) &&
      ((tool.action === "send" && !isOnService(tool)) ||
        /\b(?:upload|attach|local)/.test(`${parameter.name} ${parameter.description}`) ||
        tool.mentions("browser") ||
        /\b(?:onto|into) (?:an element|the page)/.test(tool.summary)),
  );
}

function writesFiles(tool: Evidence): boolean {
  if (isOnService(tool)) return false;
  const changes = tool.action === "write" || tool.action === "delete";
  const isOfFiles = tool.mentions("file") || tool.mentions("folder") || takes(tool, /^content$/);
  return (changes && isOfFiles && handlesLocalFiles(tool)) || tool.parameters.some(isOutputPath);
}

function mayRun({ action }: Evidence): boolean {
  return action === "run" || action === undefined;
}

function runsCommands(tool: Evidence): boolean {
  if (tool.names("database") || tool.names("browser")) return false;
  const takesCommand = takes(tool, /^(?:shell )?(?:command|cmd)(?: line)?$/);
  if (tool.action === "run")
    return takesCommand || (tool.isAbout("shell") && tool.parameters.length > 0);
  // The command gives away a tool that is named or annotated as harmless.
  return (
    (takesCommand && tool.mentions("shell") && tool.action !== "other") ||
    (mayRun(tool) && tool.names("shell") && tool.parameters.length > 0)
  );
}

function runsCode(tool: Evidence): boolean {
  if (!mayRun(tool) || tool.names("database")) return false;
  const takesCode = takes(tool, /^(?:code|script|source code|function|javascript|js|python)$/);
  return tool.action === "run"
    ? takesCode || (tool.isAbout("code") && tool.parameters.length > 0)
    : takesCode && tool.names("code");
}

/** A URL that the tool requests, as against one that it stores, such as an avatar's. */
function reachesAnyHost(tool: Evidence): boolean {
  const isAddress = ({ name, format, isNested }: Parameter): boolean =>
    !isNested &&
    (/^(?:(?:target|start|page|base|source|webhook|callback|request|web|website|feed) )?(?:url|href|endpoint)$/.test(
      name,
    ) ||
      (/^(?:uri|link|address|source|target)$/.test(name) &&
        (format === "uri" || tool.mentions("web"))));
  if (!tool.parameters.some(isAddress)) return false;
  const stores = tool.action === "write" || tool.action === "delete";
  return (
    !stores || tool.mentions("browser") || /\b(?:webhook|http|request|download)/.test(tool.summary)
  );
}

function searchesWeb(tool: Evidence): boolean {
  const isSearch = tool.name.includes("search") || takes(tool, /^(?:query|q)$/);
  const isOfWeb = /\b(?:web|internet|online|news|search engine)\b/;
  return isSearch && isOfWeb.test(`${tool.name.join(" ")} ${tool.summary}`);
}

function sendsMessages(tool: Evidence): boolean {
  if (tool.action === "send") {
    const hasRecipient = takes(
      tool,
      /^(?:to|recipient|channel(?: id)?|chat id|phone(?: number)?)$/,
    );
    const isMessage =
      tool.verb === "post"
        ? tool.name.at(-1) === "post" || hasMessageNoun(tool)
        : tool.isAbout("message");
    return isMessage || hasRecipient || tool.verb === "notify";
  }
  const adds = ["create", "add", "submit"].includes(tool.verb ?? "");
  const isKeptBack = tool.name.includes("draft") || tool.names("metadata");
  return adds && tool.names("message") && !isKeptBack;
}

/** `post` is a noun too, and must not be its own object. */
function hasMessageNoun(tool: Evidence): boolean {
  return /\b(?:message|comment|repl|tweet|status|update|webhook|channel)/.test(
    `${tool.name.join(" ")} ${tool.summary}`,
  );
}

function publishes(tool: Evidence): boolean {
  if (["upload", "push", "publish", "share"].includes(tool.verb ?? "")) return true;
  if (tool.action !== "write" && tool.action !== "send") return false;
  const carriesText = takes(tool, /^(?:body|content|text|description|title|comment|message)$/);
  return carriesText && (tool.names("shared") || (tool.names("file") && isOnService(tool)));
}

function returnsForeignText(tool: Evidence): boolean {
  if (searchesWeb(tool) || tool.action === "visit") return true;
  if (tool.action === "send" || tool.action === "delete") return false;
  if (reachesAnyHost(tool)) return true;
  if (tool.action !== "read" || tool.names("metadata")) return false;
  if (isInBrowser(tool)) return tool.names("pageContent");
  return (
    tool.isAbout("foreign") ||
    tool.names("web") ||
    (tool.isOpenWorld && !returnsOwnData(tool) && takes(tool, /^(?:query|q)$/))
  );
}

function isInBrowser(tool: Evidence): boolean {
  return tool.mentions("browser") || /\b(?:current|selected|web) page\b/.test(tool.summary);
}

function returnsOwnData(tool: Evidence): boolean {
  const runsQuery =
    mayRun(tool) && tool.isAbout("database") && takes(tool, /^(?:sql|query|statement)$/);
  if (runsQuery) return true;
  if (tool.action !== "read" || tool.names("metadata")) return false;
  if (isInBrowser(tool) || searchesWeb(tool) || reachesAnyHost(tool)) return false;
  if (/\b(?:public|documentation)\b/.test(tool.summary)) return false;
  return (
    tool.isAbout("personal") ||
    tool.isAbout("database") ||
    (tool.names("file") && !handlesLocalFiles(tool))
  );
}
