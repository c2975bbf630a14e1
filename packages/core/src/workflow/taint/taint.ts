// What a value can carry, and the places in GitHub's contexts where each kind starts.
import { RecentResults } from "../../common/memo.js";
import { COMPUTED } from "../structure/javascript.js";

/** A set of the flags below. */
export type Taint = number;

export const CLEAN: Taint = 0;
/** Free text that a stranger wrote. */
export const STRANGERS_TEXT: Taint = 1;
export const MODEL_OUTPUT: Taint = 2;
/** Names the code of the pull request in the event. */
export const PULL_HEAD: Taint = 4;
/** Names the code that the upstream workflow ran on. */
export const RUN_HEAD: Taint = 8;
/** Names the code of a pull request that was looked up, so that it works on any event. */
export const FETCHED_HEAD: Taint = 16;
export const ANY_TEXT: Taint = STRANGERS_TEXT | MODEL_OUTPUT;
export const ANY_HEAD: Taint = PULL_HEAD | RUN_HEAD | FETCHED_HEAD;

export function union(taints: Iterable<Taint>): Taint {
  let all = CLEAN;
  for (const taint of taints) all |= taint;
  return all;
}

function under(objects: string, fields: string): string[][] {
  return objects
    .split(" ")
    .flatMap((object) => fields.split(" ").map((field) => `event.${object}.${field}`.split(".")));
}

const TEXT_PATHS = [
  ["head_ref"],
  ...under("issue pull_request discussion", "title body"),
  ...under("comment", "body diff_hunk path"),
  ...under("review", "body"),
  ...under("changes", "*.from"),
  ...under("pull_request.head", "ref label repo.description repo.homepage repo.default_branch"),
  ...under("workflow_run", "head_branch display_title"),
  ...under("head_commit commits.* workflow_run.head_commit", "message author.name author.email"),
];

const PULL_HEADS = /^(?:head_ref|event\.pull_request\.(?:head\.(?:sha|ref)|merge_commit_sha))$/;
const RUN_HEADS =
  /^event\.workflow_run\.(?:head_(?:sha|branch|commit\.id)|pull_requests\.[^.]+\.head\.(?:sha|ref))$/;

/** `path` is what follows `github`. An object carries all that is below it. */
export function githubTaint(path: readonly string[]): Taint {
  return recentTaints.get(JSON.stringify(path), () => taintAt(path));
}

/** Workflows read the same few fields again and again. */
const recentTaints = new RecentResults<Taint>(1000);

function taintAt(path: readonly string[]): Taint {
  const holdsText = TEXT_PATHS.some((text) =>
    path.every(
      (key, index) => [key, "*"].includes(text[index] ?? "") || (key === "*" && text[index]),
    ),
  );
  const name = path.join(".");
  return union([
    holdsText ? STRANGERS_TEXT : CLEAN,
    PULL_HEADS.test(name) ? PULL_HEAD : CLEAN,
    RUN_HEADS.test(name) ? RUN_HEAD : CLEAN,
  ]);
}

/** For written text, such as `refs/pull/7/merge`. */
export function literalTaint(text: string): Taint {
  return /\bpull\/[^/\n]{1,200}\/(?:head|merge)\b/.test(text) ? FETCHED_HEAD : CLEAN;
}

/** Fields of GitHub's objects that hold no free text. */
export const SAFE_FIELD =
  /^(?:number|id|\w*(?:_id|_url|_at|At|Oid|sha)|url|state|login|author|labels|assignees|author_?[aA]ssociation|baseRefName|is[A-Z]\w*|draft|merge(?:d|able)|additions|deletions|changedFiles|length)$/;

/** Fields that name a pull request's code. */
export const HEAD_FIELD = /headRef(?:Oid|Name)|\.head\??\.(?:sha|ref)\b|merge_commit_sha/;

/** Whether all that a regex can match is words and numbers, as opposed to free text. */
export function isNarrowPattern(pattern: string): boolean {
  const takesText = /\.|\[\^|\[:(?:print|graph|punct|space|blank)/;
  const classes = pattern.match(/\[[^[\]]*\]/g) ?? [];
  return (
    !/\\[SWD]/.test(pattern) &&
    !classes.some((each) => /\\s| /.test(each)) &&
    !takesText.test(pattern.replace(/\\./g, ""))
  );
}

/** What a step hands to later ones. */
export interface Exports {
  /** What it writes to `$GITHUB_OUTPUT` and `$GITHUB_ENV`, by name in lower case. */
  readonly outputs: ReadonlyMap<string, Taint>;
  readonly env: ReadonlyMap<string, Taint>;
  /** What it writes to files, by `fileKeys`. */
  readonly files: ReadonlyMap<string, Taint>;
}

/** The name under which `Exports` holds a value whose real name is computed. */
export const ANY_NAME = COMPUTED;

export function addTaint(names: Map<string, Taint>, name: string, taint: Taint): void {
  names.set(name, (names.get(name) ?? CLEAN) | taint);
}
