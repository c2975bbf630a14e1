import {
  type Entry,
  joinGroups,
  joinRemovals,
  type Removal,
  rewrite,
  sliceText,
  type Text,
} from "@agent-permissions/document";

/** One use of an option that takes a value, written as one word with `=` or as two. */
export interface OptionUse {
  readonly words: readonly [Entry, ...Entry[]];
  readonly value: Text;
}

/** The uses of an option. A `variadic` one takes every word up to the next option, each a use. */
export function* optionUses(
  args: readonly Entry[],
  names: readonly string[],
  { variadic = false } = {},
): Generator<OptionUse> {
  let open: Entry | undefined;
  for (const word of args) {
    if (open && !word.value.startsWith("-")) {
      yield { words: [open, word], value: word.text };
      if (!variadic) open = undefined;
      continue;
    }
    open = names.includes(word.value) ? word : undefined;
    const name = names.find((candidate) => word.value.startsWith(`${candidate}=`));
    if (name)
      yield { words: [word], value: sliceText(word.text, [name.length + 1, word.value.length]) };
  }
}

/** The entries of the lists that follow an option. An emptied list stays as `""`, which still is a list. */
export function optionEntries(
  args: readonly Entry[],
  names: readonly string[],
  split: (list: Text, path: readonly string[]) => Entry[],
): Entry[] {
  return joinGroups(
    [...optionUses(args, names, { variadic: true })].map(({ words, value }) => ({
      entries: split(value, words[0].path),
      whenEmptied: () => rewrite({ text: value }, ""),
    })),
  );
}

/** A word without any `=value`. */
export function optionName({ value }: Entry): string {
  return value.replace(/=.*/s, "");
}

/** Removes an option with its value: half of a pair would shift the arguments after it. */
export function removalOfWords(words: OptionUse["words"]): Removal {
  return joinRemovals(words.map(({ removal }) => removal))[0] ?? words[0].removal;
}
