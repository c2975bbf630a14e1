// Damages the files of the cases, and checks what must hold for any input at all.
import { readersOf } from "@agent-permissions/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { CASES } from "../support/cases.js";
import { applyFix, fixText, lintText } from "../support/lint.js";
import { runs } from "../support/runs.js";

const FILES = CASES.flatMap(({ files }) => Object.entries(files)).filter(
  ([path]) => readersOf(path).length > 0,
);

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

const isBroken = (path: string, text: string) => lintText(path, text).some(({ fatal }) => fatal);

test("no damage makes it crash, point outside the file, or break the file with a fix", () => {
  const damaged = fc.noBias(
    fc.tuple(fc.constantFrom(...FILES), fc.array(mutations, { minLength: 1, maxLength: 3 })),
  );
  fc.assert(
    fc.property(damaged, ([[path, original], damage]) => {
      const text = damage.reduce(mutate, original);
      const context = `${path}\n${JSON.stringify(text)}`;
      const findings = lintText(path, text);
      if (findings.some(({ fatal }) => fatal)) {
        expect(path, context).not.toMatch(/\.md$/);
        expect(findings, context).toHaveLength(1);
        return;
      }

      for (const { fix, suggestions = [], underlined, rule } of findings) {
        if (rule !== "require-ask-default") expect(underlined, context).not.toBe("");
        for (const edit of [
          ...(fix ? [fix] : []),
          ...suggestions.map((suggestion) => suggestion.fix),
        ]) {
          expect(
            edit.range[0] >= 0 && edit.range[0] <= edit.range[1] && edit.range[1] <= text.length,
            context,
          ).toBe(true);
          expect(isBroken(path, applyFix(text, edit)), `${context}\n${JSON.stringify(edit)}`).toBe(
            false,
          );
        }
      }
      const left = lintText(path, fixText(path, text)).filter(({ fatal, fix }) => fatal || fix);
      expect(
        left.map(({ message }) => message),
        context,
      ).toEqual([]);
    }),
    runs(1500),
  );
});
