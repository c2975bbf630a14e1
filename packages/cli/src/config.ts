// Which config holds for each file of a run: the nearest, or the one that the user names.
import { dirname, resolve } from "node:path";
import {
  isRenamedDotfile,
  isWithin,
  locateDotfile,
  Project,
  readersAt,
  relativePath,
} from "@agent-permissions/core";
import {
  Config,
  CONFIG_FILE,
  type FileConfig,
  loadConfig,
  type Preset,
  type PresetName,
  PRESETS,
  type RuleEntry,
  ruleEntry,
  type Settings,
} from "@agent-permissions/eslint-plugin/engine";
import { choose, type Option, type Values } from "./command.js";
import { CommandError } from "./exit.js";
import type { Discovery, FoundFile } from "./files/discover.js";

export const CONFIG_OPTIONS = {
  config: { value: "file", description: `Use this file in place of the nearest ${CONFIG_FILE}` },
  untrusted: {
    description:
      "Ignore the scanned folder's config, disable comments, accepted findings and .gitignore",
  },
} as const;

export const PRESET_OPTION = {
  value: "name",
  description: `The rules to run: ${Object.keys(PRESETS).join(", ")} (default: the config's, or recommended)`,
} satisfies Option;

/** What a command line says about the config. */
export interface ConfigChoices extends Values<typeof CONFIG_OPTIONS> {
  readonly preset?: string | undefined;
  readonly rules?: readonly RuleEntry[];
  readonly settings?: Settings;
}

export interface ConfiguredFile extends FoundFile {
  readonly config: FileConfig;
}

/** A config, and the folder that its globs start from. */
interface Placed {
  readonly config: Config;
  readonly folder: string;
}

export class Configs {
  readonly #project: Project;
  readonly #roots: readonly string[];
  readonly #trustsTree: boolean;
  readonly #adjust: (config: Config) => Config;
  /** The config for the files that have no config file in or above their folder. */
  readonly #fallback: Config;
  readonly #loaded = new Map<string, Placed>();

  /** `paths` are those that the command was given. */
  constructor(
    choices: ConfigChoices,
    cwd: string,
    paths: readonly string[] = [],
    project = new Project({ brief: true }),
  ) {
    const { config, untrusted, preset, rules = [], settings = {} } = choices;
    if (preset !== undefined) choose("preset", preset, PRESETS);
    this.#project = project;
    this.#roots = [cwd, ...paths.map((path) => resolve(cwd, path))];
    this.#trustsTree = config === undefined && !untrusted;
    this.#adjust = (each) =>
      each.overriddenBy(preset as PresetName | undefined, { rules, settings });
    this.#fallback = this.#adjust(
      config === undefined ? new Config() : loadConfig(resolve(cwd, config), project),
    );
  }

  forFile(path: string): FileConfig {
    const { config, folder } = this.#nearest(path) ?? this.#central(path);
    return config.forFile(relativePath(folder, path));
  }

  /** Leaves out what a config ignores, and the kinds of file that its preset is not about. */
  apply({ files, skipped, unreadable }: Discovery): Discovery<ConfiguredFile> {
    const ignored = new Set(
      [...files, ...unreadable].map(({ path }) => path).filter((path) => this.#ignores(path)),
    );
    const kept = files.filter(({ path }) => !ignored.has(path));
    const undeclared = new Set(
      kept.map(({ path }) => path).filter((path) => this.#isUndeclaredDotfile(path)),
    );
    return {
      files: kept
        .filter(({ path }) => !undeclared.has(path) && this.#isInPreset(path))
        .map((file) => ({ ...file, config: this.forFile(file.path) })),
      skipped: [
        ...skipped,
        ...[...ignored].map((path) => ({ path, reason: "config" as const })),
        ...[...undeclared].map((path) => ({ path, reason: "dotfile" as const })),
      ],
      unreadable: unreadable.filter(({ path }) => !ignored.has(path)),
    };
  }

  /** A config in an ignored folder, such as an example's, is not even read. */
  #ignores(path: string): boolean {
    const isIgnoredBy = ({ config, folder }: Placed): boolean =>
      config.ignores(relativePath(folder, path));
    return this.#trustsTree
      ? this.#configsAbove(dirname(path)).some((each) => isIgnoredBy(this.#load(each)))
      : isIgnoredBy(this.#central(path));
  }

  #isUndeclaredDotfile(path: string): boolean {
    return (
      isRenamedDotfile(path) &&
      !this.#project.locations.at(path) &&
      this.forFile(path).settings.dotfiles !== true
    );
  }

  #isInPreset(path: string): boolean {
    const { kind }: Preset = PRESETS[(this.#nearest(path)?.config ?? this.#fallback).preset];
    if (kind === undefined) return true;
    const readers =
      (this.#project.locations.at(path) ?? locateDotfile(path))?.readers ??
      readersAt(path, this.#project);
    return readers.some(({ reader }) => reader.kind === kind);
  }

  #configIn(folder: string): string | undefined {
    return this.#trustsTree ? this.#project.findUp(folder, CONFIG_FILE) : undefined;
  }

  /** The outermost comes first. */
  #configsAbove(folder: string): string[] {
    const found = this.#configIn(folder);
    if (found === undefined) return [];
    const parent = dirname(dirname(found));
    return parent === dirname(found) ? [found] : [...this.#configsAbove(parent), found];
  }

  #nearest(path: string): Placed | undefined {
    const found = this.#configIn(dirname(path));
    return found === undefined ? undefined : this.#load(found);
  }

  #central(path: string): Placed {
    const folder = this.#roots.find((root) => isWithin(root, dirname(path))) ?? dirname(path);
    return { config: this.#fallback, folder };
  }

  #load(path: string): Placed {
    const placed = this.#loaded.get(path) ?? {
      config: this.#adjust(loadConfig(path, this.#project)),
      folder: dirname(path),
    };
    this.#loaded.set(path, placed);
    return placed;
  }
}

/** Reads an argument such as `no-unscoped-web=off` or `no-shell-escape=["warn", {…}]`. */
export function ruleArgument(argument: string): RuleEntry {
  const [name = "", ...rest] = argument.split("=");
  const written = rest.join("=");
  let entry: unknown = written;
  try {
    if (/^[[\d]/.test(written)) entry = JSON.parse(written);
  } catch {
    throw new CommandError(`The setting of "${name}" is not valid JSON.`);
  }
  return ruleEntry(name, entry);
}
