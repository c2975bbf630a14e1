import { RULES } from "@agent-permissions/eslint-plugin/engine";
import { expect, test } from "vitest";
import { CASES } from "./support/cases.js";
import { lintTree, type Reported } from "./support/lint.js";
import { temporaryTree } from "./support/tree.js";

const LOW = new Set(RULES.filter(({ level }) => level === "low").map(({ name }) => name));

const places = (findings: Reported[]) =>
  findings.map(({ rule, path, line }) => `${rule} at ${path}:${line}`);

test.for(CASES)("$topic: $id", async ({ why, files, expected, absent }) => {
  const root = temporaryTree(files);
  const found = await lintTree(root);
  const matches = (finding: Reported, { rule, text }: (typeof expected)[number]) =>
    finding.rule === rule && finding.lineText.includes(text);
  const isRuledOut = ({ rule }: Reported) =>
    rule === "fatal" || absent.includes(rule) || (absent.includes("*") && !LOW.has(rule));

  const missing = expected.filter((wanted) => !found.some((finding) => matches(finding, wanted)));
  const unwanted = found.filter(
    (finding) => isRuledOut(finding) && !expected.some((wanted) => matches(finding, wanted)),
  );
  expect({ missing, unwanted: places(unwanted) }, why).toEqual({ missing: [], unwanted: [] });

  const left = await lintTree(root, { fix: true });
  const introduced = left.filter(
    ({ rule }) => !LOW.has(rule) && !found.some((finding) => finding.rule === rule),
  );
  expect(places(introduced), "--fix introduced").toEqual([]);
  expect(places(left.filter(({ fix }) => fix)), "--fix did not settle").toEqual([]);
});
