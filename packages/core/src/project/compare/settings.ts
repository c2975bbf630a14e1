// The facts that settings and a tool's controls give.
import { contains, type Node, type Range, stringsOf } from "@agent-permissions/document";
import { readToolList } from "@agent-permissions/parser-skill";
import { isWithin } from "../../common/paths.js";
import { quote } from "../../common/plain-text.js";
import { matchesWildcard } from "../../patterns/wildcard.js";
import { fileRequest, type Place } from "../../policy/call.js";
import { valuesIn } from "../../policy/compare/edits.js";
import { isSetting, type Setting } from "../../policy/declaration.js";
import { type Control, RUNS_COMMAND } from "../../tools/controls.js";
import type { Tool } from "../../tools/tool.js";
import type { AgentFile } from "../agent-file.js";
import { type Fact, grant, limit } from "./facts.js";

/** Each completes "It …". */
const EFFECTS: Readonly<Partial<Record<Setting["setting"], string>>> = {
  "sandbox-off": "switches the sandbox off",
  "sandbox-network": "lets the sandbox reach the network",
  "never-ask": "keeps the agent from ever asking",
  "automatic-tasks": "runs tasks when the folder is opened",
  "all-project-servers": "starts every server of the project with no prompt",
  folder: "opens a folder to the agent",
  "readable-path": "lets the sandbox read a path",
  "unfiltered-server": "offers all the tools of a server",
};

const sentences = (subject: string, effect: string): [added: string, removed: string] => [
  `${subject} is new. It ${effect}.`,
  `${subject} is gone. While it is there, it ${effect}.`,
];

export function settingFacts(file: AgentFile, { project, home }: Place): Fact[] {
  return [...file.declarationsByTool].flatMap(([tool, declarations]) =>
    declarations
      .filter(isSetting)
      .filter(({ standing }) => standing !== "ignored")
      .flatMap((setting): Fact[] => {
        const { range, subject, agent = "" } = setting;
        const effect = EFFECTS[setting.setting] ?? "widens what the agent can reach";
        const group = `${tool.name} ${agent} ${setting.setting}`;
        const fact = { tool, file, range, group, ...grant(...sentences(subject, effect)) };
        if (setting.setting === "unfiltered-server")
          return [{ ...fact, value: setting.entry.name }];
        // A file that defines a role gives it a sandbox of its own, so the file identifies the setting.
        // The second fact keeps it from counting as new if it stays in a profile that is no longer used.
        if (setting.isForOwnSandbox)
          return [
            { ...fact, value: file.path },
            { tool, file, group, value: setting.content },
          ];
        // The same words in another place may open up another sandbox or another program.
        if (setting.setting !== "folder") return [{ ...fact, value: setting.content }];

        const written = setting.path
          .replace(tool.projectFolder ?? "\0", ".")
          .replace(/^\$\{?HOME\b\}?/, "~");
        const value = fileRequest("read", written, { project, home }).absolute;
        const isOwn = !written.includes("$") && isWithin(project, value);
        return isOwn ? [] : [{ ...fact, value, isWithin: (other) => isWithin(other.value, value) }];
      }),
  );
}

/** `files` come in the order in which the tool loads them. */
export function controlFacts(tool: Tool, files: readonly AgentFile[]): Fact[] {
  return (tool.controls ?? []).flatMap((control) => {
    const own = files.filter(({ readers }) =>
      readers.some((each) => each.tool === tool && each.reader.kind === control.kind),
    );
    if (control.role === "opaque") return own.flatMap((file) => opaqueFacts(tool, file, control));
    const found = own.flatMap((file) =>
      nodesAt(file.document.root, control.path).map((node) => ({ file, node })),
    );
    const last = new Map(found.map((each) => [each.node.path.join(), each]));
    return (control.when === undefined ? found : [...last.values()]).flatMap(({ file, node }) =>
      factsOf(control, node).map((fact) => ({ ...fact, tool, file })),
    );
  });
}

function nodesAt(node: Node | undefined, [key, ...rest]: readonly string[]): Node[] {
  if (!node || key === undefined) return node ? [node] : [];
  return (key === "*" ? node.members : [node.get(key)]).flatMap((each) => nodesAt(each, rest));
}

function factsOf(control: Control, node: Node): Omit<Fact, "tool" | "file">[] {
  const { role, effect, covers } = control;
  const group = node.path.join(".");
  const facts = valuesOf(control, node).map(({ text, range }) => {
    const subject = quote(`${group}: ${text}`);
    const outcomes =
      role === "allowlist"
        ? grant(
            `${quote(group)} now lets ${quote(text)} through.`,
            `${quote(group)} no longer lets ${quote(text)} through.`,
          )
        : (role === "grant" ? grant : limit)(...sentences(subject, effect));
    const isWithin = covers && (({ value }: Fact) => covers(value, text));
    return { group, range, value: text, isWithin, ...outcomes };
  });
  if (role !== "allowlist") return facts;
  // An entry that comes or goes with the whole list is no change of its own.
  const list = {
    group,
    range: node.slotRange,
    value: "",
    ...limit(...sentences(quote(group), effect)),
  };
  return [
    list,
    ...facts.map((fact) => ({
      ...fact,
      isWithin: ({ value }: Fact) => matchesWildcard(value, fact.value),
      needsGroup: true,
    })),
  ];
}

interface Held {
  readonly text: string;
  readonly range: Range;
}

function valuesOf({ when, effect, kind }: Control, node: Node): Held[] {
  const { range } = node;
  if (when !== undefined) return node.value === when ? [{ text: String(when), range }] : [];
  if (kind === "skills")
    return readToolList(node).map((each) => ({ text: each.value, range: each.range }));
  // The words of a command are one value, since dropping one may change what the others do.
  const isCommand = effect === RUNS_COMMAND && node.items.length > 0;
  return isCommand ? [{ text: stringsOf(node).join(" "), range }] : heldBy(node);
}

/** The values of a collection, or the one value. `false`, "off" and empty text switch a key off. */
function heldBy(node: Node): Held[] {
  if (node.kind !== "scalar")
    return [...node.items, ...node.members].flatMap((each) =>
      heldBy(each).map(({ text, range }) => ({
        text: each.key ? `${each.name}: ${text}` : text,
        range,
      })),
    );
  const text = String(node.value);
  return ["false", "off", ""].includes(text) ? [] : [{ text, range: node.range }];
}

/** The values below the control that no other control and no reader says anything about. */
function opaqueFacts(tool: Tool, file: AgentFile, control: Control): Fact[] {
  const isBelow = (path: readonly string[], { path: keys }: Control): boolean =>
    keys.every((key, index) => key === "*" || key === path[index]);
  const known = (tool.controls ?? []).filter(({ role }) => role !== "opaque");
  return valuesIn(file)
    .filter(
      ({ path, text }) =>
        isBelow(path, control) && text !== "" && !known.some((each) => isBelow(path, each)),
    )
    .filter(({ range }) => !file.declarations.some((each) => contains(range, each.range)))
    .map(({ path, text, range }) => {
      const group = path.join(".");
      const summary = `${quote(group)} has changed. It ${control.effect} in a way that is not judged.`;
      const outcome = { relation: "unknown", summary } as const;
      return { tool, file, range, group, value: text, gained: outcome, lost: outcome };
    });
}
