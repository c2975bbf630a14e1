// Usage: npm run bench -- [--configs FOLDER] [--workflows FOLDER] [--baseline CHECKOUT] [--only SECTION]...
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { relint } from "./editor.js";
import { INPUTS, writeFolder } from "./inputs.js";
import { median, peakMemory, run, time } from "./measure.js";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const PLUGIN = new URL("../../dist/index.js", import.meta.url);
const scratch = mkdtempSync(join(tmpdir(), "bench-"));
const { values: options } = parseArgs({
  options: {
    configs: { type: "string" },
    workflows: { type: "string" },
    baseline: { type: "string" },
    only: { type: "string", multiple: true },
  },
});

const generate = (name, count) =>
  writeFolder(join(scratch, `${name}-${count}`), INPUTS[name](count));
const configs = options.configs ?? generate("configs", 1900);
const workflows = options.workflows ?? generate("workflows", 400);
const repository = generate("repository", 12);

const NODE = { args: ["-e", "0"] };
const cli = (cwd, ...args) => ({ cwd, args: [here("../../dist/bin.cjs"), ...args] });
const eslint = (cwd, config, ...args) => ({
  cwd,
  args: [
    here("../../node_modules/eslint/bin/eslint.js"),
    "-c",
    join(scratch, `${config}.js`),
    ...args,
  ],
});
const presetConfig = (name, plugin = PLUGIN) =>
  `import plugin from "${plugin}";\nexport default plugin.configs.${name};`;

writeFolder(scratch, [
  ["package.json", '{ "type": "module" }'],
  ["empty.js", ""],
  ["import.js", `import "${PLUGIN}";`],
  ["all.js", presetConfig("all")],
  ["base.js", presetConfig("base")],
  [
    "markdown.js",
    `import markdown from "@eslint/markdown";\nexport default [{ files: ["**/*.md"], plugins: { markdown }, language: "markdown/commonmark" }];`,
  ],
]);
symlinkSync(here("../../node_modules"), join(scratch, "node_modules"), "junction");

const ms = (value) => `${value.toFixed(value < 20 ? 1 : 0)} ms`;
const print = (work, result) => console.log(`${work.padEnd(60)} ${result}`);

function compare(work, command, baseline, runs) {
  const [ours, theirs] = time([command, baseline], runs);
  print(work, `${(ours / theirs).toFixed(2)} (${ms(ours)} / ${ms(theirs)})`);
}

/** As after an install into a project. The first run of a row, which is not timed, saves the code anew. */
function forgetCompiledCode() {
  const caches = readdirSync(here("../../dist")).filter((name) => name.endsWith(".cache"));
  for (const name of caches) rmSync(here(`../../dist/${name}`));
}

/** Node starts much sooner where no variable makes it load certificates or modules first. */
function compareWithNode(work, command, runs = 31) {
  const env = { PATH: process.env.PATH, HOME: scratch };
  forgetCompiledCode();
  compare(`${work} / node -e 0`, command, NODE, runs);
  compare("  in an empty environment", { ...command, env }, { ...NODE, env }, runs);
}

/** Takes each folder in `folder` as a project of its own, as a user would scan it. */
function compareProjectsWithNode(name, folder) {
  const ratios = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((project) => {
      const [ours, node] = time([cli(join(folder, project.name), "scan"), NODE], 3);
      return ours / node;
    });
  const quick = ratios.filter((ratio) => ratio <= 2).length;
  print(
    `scan of each project among the ${name} / node -e 0`,
    `${median(ratios).toFixed(2)} (at most 2 for ${quick} of ${ratios.length})`,
  );
}

/** Compares with another checkout that has been built, on the same files and the same ESLint. */
function compareWithBaseline() {
  if (!options.baseline) return print("this build / another", "skipped: no --baseline is given");
  const { bin, main } = JSON.parse(readFileSync(join(options.baseline, "package.json"), "utf8"));
  const program = resolve(options.baseline, bin["agent-permissions"]);
  const plugin = pathToFileURL(resolve(options.baseline, main));
  writeFolder(scratch, [["baseline.js", presetConfig("all", plugin)]]);
  for (const [name, cwd] of Object.entries({ configs, workflows })) {
    forgetCompiledCode();
    for (const args of [["scan"], ["scan", "--preset", "all"]]) {
      const theirs = { cwd, args: [program, ...args] };
      compare(`${args.join(" ")} of the ${name} / the baseline`, cli(cwd, ...args), theirs);
    }
    compare(
      `eslint on the ${name}, all rules / the baseline`,
      eslint(cwd, "all"),
      eslint(cwd, "baseline"),
      5,
    );
    // This report holds every fix, so each has to be worked out.
    const [ours, theirs] = ["all", "baseline"].map((config) => eslint(cwd, config, "-f", "json"));
    compare("  with a JSON report", ours, theirs, 3);
    compare("  with our parsers and no rule", eslint(cwd, "base"), eslint(cwd, "baseline"), 3);
  }
}

/** A command that writes, run on a fresh copy each time. */
function onCopy(folder, command) {
  const copy = join(scratch, "copy");
  const before = () => {
    rmSync(copy, { recursive: true, force: true });
    cpSync(folder, copy, { recursive: true });
  };
  return { ...command(copy), before };
}

function withServer(tools) {
  const server = { command: process.execPath, args: [here("server.js"), String(tools)] };
  const folder = writeFolder(join(scratch, `tools-${tools}`), [
    [".mcp.json", JSON.stringify({ mcpServers: { server } })],
  ]);
  run({ ...cli(folder, "snapshot", "--yes"), worstStatus: 0 });
  return folder;
}

/** A commit with `files` and `count` more that are no agent's, and a working tree that allows one more command. */
function changedRepository(files, count = 0) {
  const others = Array.from({ length: count }, (_, index) => [
    `src/${index % 500}/${index}.${index % 10 ? "ts" : "json"}`,
    `${index}`,
  ]);
  const settings = (...allow) => [
    ".claude/settings.local.json",
    JSON.stringify({ permissions: { allow } }),
  ];
  const folder = writeFolder(join(scratch, `changed-${files.length}-${count}`), [
    ...files,
    settings(),
    ...others,
  ]);
  const author = [
    "-c",
    "user.name=bench",
    "-c",
    "user.email=bench@example.test",
    "-c",
    "gc.auto=0",
  ];
  for (const args of [["init"], ["add", "-Af"], ["commit", "-qm", "base"]])
    run({ program: "git", args: [...author, ...args], cwd: folder, worstStatus: 0 });
  return writeFolder(folder, [settings("Bash(terraform apply *)")]);
}

function compareWithZizmor() {
  const work = "scan of the workflows / zizmor --offline";
  if (spawnSync("zizmor", ["--version"]).error)
    return print(work, "skipped: zizmor is not on PATH");
  const zizmor = (files) => ({
    program: "zizmor",
    args: ["--offline", "--no-exit-codes", ...files],
    cwd: workflows,
    worstStatus: 0,
  });
  const accepted = readdirSync(workflows, { recursive: true })
    .filter((path) => /workflows.[^/\\]+\.ya?ml$/.test(path))
    .filter((path) => spawnSync("zizmor", zizmor([path]).args, { cwd: workflows }).status === 0);
  compare(
    `${work}, ${accepted.length} files`,
    cli(workflows, "scan", ...accepted),
    zizmor(accepted),
    5,
  );
}

const SECTIONS = {
  baseline: compareWithBaseline,
  scan() {
    compare("scan of the configs / walking and reading them", cli(configs, "scan"), {
      args: [here("read-tree.js"), configs],
    });
    print("  peak memory", `${peakMemory(cli(configs, "scan")).toFixed(0)} MB`);
    compareWithNode("scan of a repository with 12 agent files", cli(repository, "scan"));
  },
  projects() {
    for (const [name, folder] of Object.entries({ configs, workflows })) {
      forgetCompiledCode();
      compareProjectsWithNode(name, folder);
    }
  },
  can() {
    const args = ["can", "shell", "git add . && git push origin main", "--no-user"];
    for (const count of [20, 1000, 10_000])
      compareWithNode(
        `can, with ${count} entries`,
        cli(generate("entries", count), ...args),
        count > 20 ? 9 : 31,
      );
  },
  diff() {
    const [small, large] = [0, 50_000].map((count) =>
      cli(changedRepository(INPUTS.repository(12), count), "diff", "HEAD"),
    );
    compareWithNode(
      "diff of a repository with one settings file",
      cli(changedRepository([]), "diff", "HEAD"),
    );
    compareWithNode("diff of a repository with 12 agent files", small);
    const [withFiles, without] = time([large, small]);
    print("  with 50,000 other files, it takes longer by", ms(withFiles - without));
    const tenfold = cli(changedRepository(INPUTS.repository(120)), "diff", "HEAD");
    compare("diff of 120 agent files / of 12", tenfold, small);
  },
  explain() {
    const [small, tenfold] = [repository, generate("repository", 120)].map((folder) =>
      cli(folder, "explain"),
    );
    compareWithNode("explain of a repository with 12 agent files", small);
    compare("explain of 120 agent files / of 12", tenfold, small);
  },
  zizmor: compareWithZizmor,
  eslint() {
    compare(
      "eslint on the configs: all rules / no rule",
      eslint(configs, "all"),
      eslint(configs, "base"),
      5,
    );
    compare(
      "eslint on the workflows: all rules / no rule",
      eslint(workflows, "all"),
      eslint(workflows, "base"),
      5,
    );
  },
  markdown() {
    compare(
      "eslint on the Markdown: @eslint/markdown / all rules",
      eslint(configs, "markdown", "**/*.md"),
      eslint(configs, "all", "**/*.md"),
      1,
    );
  },
  import() {
    const [imported, empty, node] = time(
      [{ args: [join(scratch, "import.js")] }, { args: [join(scratch, "empty.js")] }, NODE],
      31,
    );
    print(
      "importing the plugin, over an empty module / node -e 0",
      `${((imported - empty) / node).toFixed(2)} (${ms(imported - empty)} / ${ms(node)})`,
    );
  },
  async editor() {
    for (const [kind, folder, pattern] of [
      ["skill", configs, /\.md$/],
      ["JSON file", configs, /\.json$/],
      ["workflow", workflows, /\.ya?ml$/],
    ]) {
      const { size, milliseconds } = await relint(folder, pattern);
      print(`linting a ${kind} of ${(size / 1000).toFixed(0)} kB again`, ms(milliseconds));
    }
  },
  commands() {
    const scan = cli(configs, "scan");
    compare(
      "scan --fix / scan",
      onCopy(configs, (copy) => cli(copy, "scan", "--fix")),
      scan,
      3,
    );
    compare(
      "accept / scan",
      onCopy(configs, (copy) => cli(copy, "accept", "--reason", "Reviewed")),
      scan,
      3,
    );
    // A broken file among the inputs makes it exit with 2.
    compare("explain / scan", { ...cli(configs, "explain"), worstStatus: 2 }, scan, 3);
    cpSync(join(scratch, "all.js"), join(repository, "eslint.config.js"));
    compare(
      "doctor / eslint, on 12 files",
      cli(repository, "doctor"),
      eslint(repository, "all"),
      3,
    );
    compare(
      "snapshot of one server / node -e 0",
      cli(withServer(30), "snapshot", "--yes"),
      NODE,
      3,
    );
  },
  user() {
    for (const count of [30, 300]) {
      const home = generate("home", count);
      const command = cli(home, "scan", "--user", "--system-root", home);
      const env = { PATH: process.env.PATH, HOME: home, USERPROFILE: home };
      compare(
        `scan --user, with ${count} skills / node -e 0`,
        { ...command, env },
        { ...NODE, env },
      );
    }
  },
  growth() {
    const sizes = { configs: 1900, entries: 1000, jobs: 100, callers: 100, tools: 1000 };
    for (const [name, size] of Object.entries(sizes)) {
      const [large, small] = [10 * size, size].map((count) =>
        cli(name === "tools" ? withServer(count) : generate(name, count), "scan"),
      );
      compare(`scan of ${10 * size} ${name} / of ${size}`, large, small, 3);
      print(
        "  peak memory",
        [large, small].map((command) => `${peakMemory(command).toFixed(0)} MB`).join(" / "),
      );
    }
  },
};

try {
  console.log(`Node ${process.version}, ${cpus().length} cores. Ratios of median wall times.\n`);
  for (const name of options.only ?? Object.keys(SECTIONS)) {
    forgetCompiledCode();
    await SECTIONS[name]();
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
