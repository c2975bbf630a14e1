// The files of the cases, each damaged in a few places.
import fc from "fast-check";
import { CASES } from "./cases.js";

const FRAGMENTS = [
  ...String.raw`" ' \ , : # - * ( ) [ ] { } & ! | > % @ $ = ; / \n \" '' &a *a <<: --- ${"${{ }}"} // /* Bash é 🚀`.split(
    " ",
  ),
  ...[" ", "  ", "\t", "\n", "\n  ", "\r", "\r\n", "\u2028", "\0", "`", ": ", " #", "- "],
];

const mutations = fc.record({
  at: fc.nat({ max: 9999 }).map((value) => value / 10_000),
  cut: fc.constantFrom(0, 0, 0, 1, 1, 2, 8),
  text: fc.oneof(fc.constant(""), fc.constantFrom(...FRAGMENTS)),
  lines: fc.constantFrom(undefined, undefined, undefined, "repeat", "drop", "join"),
});

function mutate(
  text: string,
  {
    at,
    cut,
    text: fragment,
    lines: operation,
  }: typeof mutations extends fc.Arbitrary<infer Mutation> ? Mutation : never,
) {
  if (!operation) {
    const offset = Math.floor(at * text.length);
    return text.slice(0, offset) + fragment + text.slice(offset + cut);
  }
  const lines = text.split(/(?<=\n)/);
  const index = Math.floor(at * lines.length);
  const line = lines[index];
  return lines
    .with(index, { repeat: line + line, drop: "", join: line.trimEnd() }[operation])
    .join("");
}

export function damagedFiles(isWanted: (path: string) => boolean) {
  const files = CASES.flatMap(({ files }) => Object.entries(files)).filter(([path]) =>
    isWanted(path),
  );
  return fc
    .noBias(
      fc.tuple(fc.constantFrom(...files), fc.array(mutations, { minLength: 1, maxLength: 3 })),
    )
    .map(([[path, text], damage]) => [path, damage.reduce(mutate, text)]);
}
