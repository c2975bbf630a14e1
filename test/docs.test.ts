import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { toolId, TOOLS } from "@agent-permissions/core";
import plugin from "@agent-permissions/eslint-plugin";
import { RULES } from "@agent-permissions/eslint-plugin/engine";
import { expect, test } from "vitest";
import { filled, FRAMES } from "./support/forms.js";
import { lintText, lintTree, withRules } from "./support/lint.js";
import { temporaryTree } from "./support/tree.js";

const ROOT = join(import.meta.dirname, "..");
const read = (path: string) => readFileSync(join(ROOT, path), "utf8");

/** The fences of a page that say `wrong`, `right` or `context`, and name a file. */
function examplesOf(page: string) {
  const fences = page.matchAll(
    /^(`{3,})\w+ (wrong|right|context) file=(\S+)(?: options=(\S+))?\n([^]*?)^\1$/gm,
  );
  return [...fences].map(([, , kind, path, options, text]) => ({
    kind,
    path,
    text,
    options: options ? [JSON.parse(options)] : [],
  }));
}

test.for(RULES)("the examples of $name are what they say", async ({ name }) => {
  const examples = examplesOf(read(`docs/rules/${name}.md`));
  expect(examples.map(({ kind }) => kind)).toEqual(expect.arrayContaining(["wrong", "right"]));

  const context: Record<string, string> = {};
  for (const { kind, path, text, options } of examples) {
    if (kind === "context") {
      context[path] = text;
      continue;
    }
    const config = withRules({ [name]: ["error", ...options] }, plugin.configs.base);
    const found = await lintTree(temporaryTree({ ...context, [path]: text }), { config });
    expect([...new Set(found.map(({ rule }) => rule))], text).toEqual(
      kind === "wrong" ? [name] : [],
    );
  }
});

const codeIn = (cell: string) => [...cell.matchAll(/`([^`]+)`/g)].map(([, code]) => code);

/** The rows of a page's table of other forms, one for each tool that a row names. */
function rowsOf(name: string) {
  const table = /^\|.*\| Reported +\| Write instead +\|\n.*\n((?:\|.*\n)+)/m;
  const lines =
    table
      .exec(read(`docs/rules/${name}.md`))?.[1]
      .trimEnd()
      .split("\n") ?? [];
  return lines.flatMap((line) => {
    const [, places, reported, instead] = line.split("|").map((cell) => cell.trim());
    return places.split(", ").map((place) => ({ name, place, reported, instead }));
  });
}

/** A value by itself replaces only the value of a form such as `key = value`. Prose gives none. */
function replacementOf(form: string, instead: string) {
  if (!/^`[^`]+`$/.test(instead)) return undefined;
  const [code] = codeIn(instead);
  const keyOf = (text: string) => /^\S+(?:: | = )|^"[^"]+": /.exec(text)?.[0];
  return keyOf(code) === undefined ? (keyOf(form) ?? "") + code : code;
}

test.for(RULES.flatMap(({ name }) => rowsOf(name)))(
  "$name reports $reported for $place, and not what the page gives instead",
  ({ name, place, reported, instead }) => {
    // The first piece of code is the form. Any others name the keys around it.
    const [form, ...around] = codeIn(reported);
    const keys = around.flatMap((path) => path.split("."));
    const config = withRules({ [name]: "error" }, plugin.configs.base);
    const frame = FRAMES[place]?.find(
      (each) =>
        keys.every((key) => each[1].includes(key)) &&
        lintText(each[0], filled(each, form), config).some(({ rule }) => rule === name),
    );
    if (!frame) expect.fail("It is not reported in any frame of test/support/forms.ts.");

    const replacement = replacementOf(form, instead);
    if (replacement) expect(lintText(frame[0], filled(frame, replacement), config)).toEqual([]);
  },
);

test.for(RULES)(
  "the page of $name has its generated header at the top",
  ({ name, description }) => {
    const [header, ...rest] = read(`docs/rules/${name}.md`).split(
      "<!-- end auto-generated rule header -->",
    );
    expect(header).toContain(description);
    expect(rest).toHaveLength(1);
  },
);

test.for(TOOLS)("the page of $name names every file that is linted for it", (tool) => {
  const own = `docs/tools/${toolId(tool)}.md`;
  const page = read(existsSync(join(ROOT, own)) ? own : "docs/tools/other-clients.md");
  const spelt = tool.files
    .flatMap(({ globs }) => globs)
    .map((glob) => glob.replace(/\[Ss\].*/, "SKILL.md"));
  // A user's own file may be written from the home folder.
  const isNamed = (glob: string) => ["", "~/"].some((home) => page.includes(`\`${home}${glob}\``));
  expect(spelt.filter((glob) => !isNamed(glob))).toEqual([]);
});

test.for(TOOLS.filter(({ observed }) => observed))(
  "the list of tools has the observed version of $name",
  (tool) => {
    const row = read("docs/tools.md")
      .split("\n")
      .find((line) => line.includes(`\`${toolId(tool)}\``));
    expect(row).toContain(tool.observed?.version);
  },
);

const PAGES = [
  "README.md",
  "CONTRIBUTING.md",
  "CHANGELOG.md",
  ...readdirSync(join(ROOT, "docs"), { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".md"))
    .map((name) => join("docs", name)),
];

/** The anchors that GitHub gives to a page's headings. */
function anchorsOf(page: string) {
  const prose = read(page).replace(/^(`{3,})[^]*?^\1$/gm, "");
  return [...prose.matchAll(/^#+ (.+)$/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );
}

test("every link between pages leads to a file, and to a heading if it names one", () => {
  const broken = PAGES.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)]
      .filter(([, file, anchor]) => {
        const target = file ? join(dirname(page), file) : page;
        return !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor));
      })
      .map(([link]) => `${page}: ${link}`),
  );
  expect(broken).toEqual([]);
});

test("the code in CONTRIBUTING.md is that of the files which it names", () => {
  const fences = [...read("CONTRIBUTING.md").matchAll(/^```ts file=(\S+)\n([^]*?)^```$/gm)];
  expect(fences).not.toHaveLength(0);
  for (const [, path, code] of fences) expect(read(path)).toContain(code);
});

test.for(RULES)("the page of $name links to a vendor's documentation", ({ name }) => {
  const [, body] = read(`docs/rules/${name}.md`).split("<!-- end auto-generated rule header -->");
  expect(body).toMatch(/\]\(https:\/\/(?!eslint\.org)/);
});
