import { isUtf8 } from "node:buffer";
import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import {
  type Comment,
  type Document,
  EMPTY_DOCUMENT,
  lazy,
  LimitError,
  LIMITS,
  type Node,
  ParseError,
  stripBom,
} from "@agent-permissions/document";
import { groupBy } from "../common/collections.js";
import { holderOfToolFolder, projectFolderOf } from "../common/project-folder.js";
import type { FileKind, FileSource, Level, Settings } from "../common/source-file.js";
import type { ServerDialect } from "../mcp/dialect.js";
import type { Declaration, StartedCommand } from "../policy/declaration.js";
import type { Lockfile } from "../mcp/lockfile.js";
import { serverGrants } from "../launch/servers.js";
import { type Server, type ServerFile, serverNameOf } from "../mcp/server.js";

import type { Tool } from "../tools/tool.js";
import { declarationsIn } from "./declarations.js";
import { parseFile } from "./formats.js";
import { locateDotfile, type Locations } from "./locations.js";
import { readersAt } from "./named-files.js";
import type { ToolReader } from "./readers.js";
import { unlessUnreadable } from "../common/unreadable.js";

export interface Neighbours extends FileSource<AgentFile> {
  readonly locations: Locations;
  file(path: string, maxBytes?: number): AgentFile | undefined;
  /** Whether anything is at the path, be it a folder or a dangling link. */
  has(path: string): boolean;
  /** The lockfile in `folder` or the nearest above it. Throws a `LockfileError` if it is unusable. */
  lockfileAbove(folder: string): Lockfile | undefined;
}

export interface AgentFileSource {
  /** Absolute, since the folders above a file decide which tool reads it. */
  readonly path: string;
  readonly text: string;
  readonly project: Neighbours;
  /** The text already parsed, if it has been. */
  readonly document?: Document | undefined;
  readonly settings?: Settings | undefined;
}

const PLAIN_DIALECT: ServerDialect = {};

/** One file and what it means. Each part is worked out once, when it is first asked for. */
export class AgentFile implements ServerFile {
  readonly path: string;
  readonly text: string;
  readonly project: Neighbours;
  readonly settings: Settings;
  readonly #document: () => Document;
  readonly #located = lazy(
    () =>
      this.project.locations.at(this.path) ??
      (this.settings.dotfiles === true ? locateDotfile(this.path) : undefined),
  );
  readonly #level = lazy(
    (): Level =>
      this.#fixedLevel() ??
      (this.project.locations.isUsersElsewhere(this.path) ? "user" : "project"),
  );
  readonly #readers = lazy(() => this.#located()?.readers ?? readersAt(this.path, this.project));
  readonly #servers = lazy(() => this.#readServers());
  readonly #serverList = lazy(() => [...this.#servers().values()]);
  readonly #isSkipped = lazy(
    () =>
      this.readers.length > 0 &&
      this.readers.every(({ reader }) => reader.skipsUnrelated) &&
      !this.mayConcernAgent,
  );
  readonly #found = lazy(() =>
    (this.#isSkipped() ? [] : this.readers).flatMap(({ tool, reader }) =>
      this.document.readings.map((root) => ({
        tool,
        reader,
        root,
        found: [...(reader.read?.(root, this) ?? [])],
      })),
    ),
  );
  readonly #written = lazy(() => this.#found().flatMap(({ found }) => found));
  readonly #declarationsByTool = lazy(() => this.#readDeclarations());
  readonly #declarations = lazy(() => [...this.#declarationsByTool().values()].flat());

  constructor({ path, text, project, document, settings = {} }: AgentFileSource) {
    this.path = path;
    this.text = stripBom(text);
    this.project = project;
    this.settings = settings;
    this.#document = lazy(() => document ?? this.#parse());
  }

  /** The same file as it is read under a user's settings, which may change what it means. */
  under(settings: Settings): AgentFile {
    if (settings === this.settings) return this;
    if (settings.dotfiles !== true && settings.agents === undefined) return this;
    const { path, text, project } = this;
    // A broken file that seemed unrelated may name a declared agent.
    const document = this.document === EMPTY_DOCUMENT ? undefined : this.document;
    return new AgentFile({ path, text, project, document, settings });
  }

  get level(): Level {
    return this.#level();
  }

  /** No output may repeat anything that such a file holds. */
  get holdsCredentials(): boolean {
    return this.readers.some(({ reader }) => reader.holdsCredentials);
  }

  /** Why it is never edited, if it is not. */
  get whyReadOnly(): string | undefined {
    if (this.holdsCredentials) return "it holds credentials";
    return this.#fixedLevel() === "managed" ? "an administrator manages it" : undefined;
  }

  /** The error as it may be shown: a parser's message may quote the text. */
  showable(error: ParseError): ParseError {
    return this.holdsCredentials && !(error instanceof LimitError)
      ? new ParseError("The file is not well formed.", this.text, error.index)
      : error;
  }

  /** Throws a `ParseError` if the file is broken or past a limit, as does all that depends on it. */
  get document(): Document {
    return this.#document();
  }

  /** Works out its declarations now, so that one past a limit throws its `ParseError` here. */
  read(): void {
    this.#declarations();
  }

  /** Parses the file now, so that a broken one throws its `ParseError` here. */
  parse(): void {
    if (!this.#isSkipped()) this.#document();
  }

  /** Its comments that hold `word`. A file that needs no parsing is parsed only if it holds the word. */
  commentsWith(word: string): Comment[] {
    return this.#isSkipped() && !this.text.includes(word) ? [] : this.document.commentsWith(word);
  }

  /** Whether writing its text back would change bytes that are not valid UTF-8. */
  get isMisdecoded(): boolean {
    return (
      this.text.includes("\uFFFD") &&
      unlessUnreadable(() => isUtf8(readFileSync(this.path))) === false
    );
  }

  get readers(): readonly ToolReader[] {
    return this.#readers();
  }

  /** Missing if it lies in no tool's own folder, as `.mcp.json` or a plugin's skill does. */
  get projectFolder(): string | undefined {
    return this.readers
      .map(({ tool, reader }) =>
        holderOfToolFolder(this.path, [
          ...reader.globs,
          ...(tool.markers ?? []).map((name) => `${name}/`),
        ]),
      )
      .find(Boolean);
  }

  isOfKind(kind: FileKind): boolean {
    return this.readers.some(({ reader }) => reader.kind === kind);
  }

  get servers(): readonly Server[] {
    return this.#serverList();
  }

  serverAt(entry: Node): Server | undefined {
    return this.#servers().get(entry);
  }

  /** The record of its servers' tools, as it is on disk now. Throws a `LockfileError`. */
  get lockfile(): Lockfile | undefined {
    return this.project.lockfileAbove(dirname(this.path));
  }

  /** All that the file writes, whether or not it is in force. */
  get written(): readonly (Declaration | StartedCommand)[] {
    return this.#written();
  }

  /** What the file writes, less the entries that a restriction overrules. */
  get declarations(): readonly Declaration[] {
    return this.#declarations();
  }

  get declarationsByTool(): ReadonlyMap<Tool, readonly Declaration[]> {
    return this.#declarationsByTool();
  }

  /** Whether an agent could read anything in it. This is told from the text, which need not parse. */
  get mayConcernAgent(): boolean {
    const { text, readers } = this;
    return (
      text.includes("\0") || readers.some(({ reader }) => reader.mayConcernAgent?.(this) ?? true)
    );
  }

  /** The level that its place or its name settles. */
  #fixedLevel(): Level | undefined {
    return this.#located()?.level ?? this.readers.find(({ reader }) => reader.level)?.reader.level;
  }

  #parse(): Document {
    try {
      return parseFile(this.path, this.text);
    } catch (error) {
      if (!(error instanceof ParseError)) throw error;
      if (this.readers.length > 0 && !this.mayConcernAgent) return EMPTY_DOCUMENT;
      throw this.showable(error);
    }
  }

  #readServers(): Map<Node, Server> {
    const servers = new Map<Node, Server>();
    for (const toolReader of this.readers.filter(({ reader }) => reader.servers)) {
      // A server that two readings find is one server.
      const places = new Set<number>();
      for (const root of this.document.readings) {
        const entries = toolReader.reader.servers?.(root, this) ?? [];
        for (const entry of entries.filter(({ slotRange }) => !places.has(slotRange[0]))) {
          if (entry.kind === "map" && !servers.has(entry))
            servers.set(entry, this.#toServer(entry, toolReader));
        }
        for (const { slotRange } of entries) places.add(slotRange[0]);
      }
    }
    return servers;
  }

  #toServer(entry: Node, { tool, reader }: ToolReader): Server {
    const dialect = reader.dialect ?? tool.dialect ?? PLAIN_DIALECT;
    const folder = projectFolderOf(this.path, reader.globs);
    return { name: serverNameOf(entry), entry, tool, file: this, dialect, folder };
  }

  #readDeclarations(): Map<Tool, Declaration[]> {
    const byTool = new Map<Tool, Declaration[]>();
    let count = 0;
    const add = (tool: Tool, declarations: readonly Declaration[]): void => {
      count += declarations.length;
      if (count > LIMITS.grants) {
        const offset = declarations.at(-1)?.range[0] ?? 0;
        throw new LimitError(`There are more than ${LIMITS.grants} grants`, this.text, offset);
      }
      if (declarations.length > 0) byTool.set(tool, [...(byTool.get(tool) ?? []), ...declarations]);
    };
    for (const { tool, reader, root, found } of this.#found())
      add(tool, declarationsIn(found, root, this, reader));
    for (const [tool, servers] of groupBy(this.servers, (server) => server.tool)) {
      const host = this.readers.find((each) => each.tool === tool)?.tool;
      if (host)
        add(
          host,
          servers.flatMap((server) => [...serverGrants(server)]),
        );
    }
    return byTool;
  }
}
