import { describe, expect, test } from "vitest";
import { lintText } from "../support/lint.js";

const FILES = [
  { path: ".codex/config.toml", around: (comment: string) => `${comment}\nmodel = "x"\n` },
  { path: ".github/workflows/ci.yml", around: (comment: string) => `on: push ${comment}\n` },
  { path: "SKILL.md", around: (comment: string) => `---\n${comment}\nname: x\n---\n` },
];

describe.for(FILES)("a comment in $path", ({ path, around }) => {
  test.for([
    "# eslint runs in CI",
    "# eslint + prettier",
    "# eslint-env node",
    "# global settings: see above",
    "# global servers (see https://example.com)",
  ])("%s is prose", (comment) => {
    expect(lintText(path, around(comment))).toEqual([]);
  });

  test("is reported when it sets a rule wrongly", () => {
    expect(
      lintText(path, around("# eslint agent-permissions/no-unscoped-bash: [off")),
    ).toMatchObject([{ message: expect.stringContaining("Failed to parse JSON") }]);
  });
});

test("prose on the line of a parse error does not hide the error", () => {
  expect(lintText(".codex/config.toml", "= 1 # global x: y")).toMatchObject([{ rule: "fatal" }]);
});

test("a comment can set a rule for the file", () => {
  const text =
    '# eslint agent-permissions/no-danger-full-access: warn\nsandbox_mode = "danger-full-access"';
  expect(lintText(".codex/config.toml", text)).toMatchObject([{ severity: 1 }]);
});
