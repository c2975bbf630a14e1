// The helpers that spare work, where a wrong answer would hide a finding.
import { expect, test, vi } from "vitest";
import { memoize, RecentResults } from "../src/common/memo.js";
import { hasOuterBranches } from "../src/patterns/lookarounds.js";
import { compileRegex } from "../src/patterns/regex.js";
import { localPathsIn } from "../src/workflow/structure/links.js";

test.for([
  ["^git status|rm", true],
  ["^git (status|log)|rm", true],
  [String.raw`^git \(|rm`, true],
  ["^git [(]|rm", true],
  [String.raw`^git \Q(\E|rm|\Q)\E`, true],
  ["^git [[:alpha:](]|rm", true],
  ["^git (status|log)", false],
  [String.raw`^git \| [a|b]`, false],
] as const)("whether %s has outer branches is %s", ([source, expected]) => {
  expect(hasOuterBranches(source)).toBe(expected);
});

test("a result of undefined is remembered too", () => {
  const compute = vi.fn(() => undefined);
  const [remembered, key, recent] = [memoize(compute), {}, new RecentResults(1)];
  for (let round = 0; round < 2; round++) {
    remembered(key);
    recent.get("a", compute);
  }
  expect(compute).toHaveBeenCalledTimes(2);
});

test("recent results are forgotten when there are too many", () => {
  const compute = vi.fn((key: string) => key.toUpperCase());
  const recent = new RecentResults<string>(2);
  expect(["a", "b", "a", "c", "a"].map((key) => recent.get(key, compute)).join("")).toBe("ABACA");
  expect(compute.mock.calls.join("")).toBe("abca");
});

test("recent results are forgotten when their keys are large", () => {
  const compute = vi.fn((key: string) => key.length);
  const [recent, large] = [new RecentResults<number>(100), "x".repeat(600_000)];
  for (const key of [large, "a", large]) recent.get(key, compute);
  expect(compute).toHaveBeenCalledTimes(3);
});

test.for([
  "^git log",
  "^git log$",
  "^git log.*",
  "^git log.*$",
  String.raw`^\./a\-b$`,
  "^$",
  "^.*$",
])("%s matches what it matches in the engine", (source) => {
  const texts = ["", "git log", "git log -1", "git log\nrm", "git log\n", "x git log", "./a-b"];
  // The group keeps it from being taken for a plain start.
  const [plain, inEngine] = [source, `(?:${source})`].map((each) => compileRegex(each).matches);
  expect(texts.map(plain)).toEqual(texts.map(inEngine));
});

test.for([
  "- uses: ./a",
  '- {"uses":"./a"}',
  "- uses: !!str './a'",
  "- uses:\n    # Ours.\n    ./a",
  "- uses: >-\r\n    ./a\r\n",
  "action: &ours ./a",
  "- uses:\n    !!str ./a",
  "- ? uses\n  : ./a",
  String.raw`- "\u0075ses": ./a`,
  `- uses:${" ".repeat(300)}./a`,
  `- uses:\n${" ".repeat(300)}./a`,
  `- uses: &${"a".repeat(300)} ./a`,
])("a local action is found in %j", (text) => {
  expect(localPathsIn({ text: `run: make && ./test.sh\n${text}` })).toEqual(["./a"]);
});
