// An MCP server over stdio, which behaves as its first argument says.
import { spawn } from "node:child_process";
import { appendFileSync, readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { setInterval } from "node:timers";

const [mode, ...args] = process.argv.slice(2);
const tool = (name, description) => ({ name, description, inputSchema: { type: "object" } });
const note = (file, text) => appendFileSync(file, `${text}\n`);

const LISTS = {
  file: () => ({ tools: JSON.parse(readFileSync("tools.json", "utf8")) }),
  paged: (page) => ({
    tools: [tool(`tool_${3 - page}`)],
    nextCursor: page < 2 ? String(page + 1) : undefined,
  }),
  endless: (page) => ({ tools: [tool(`tool_${page}`)], nextCursor: String(page + 1) }),
  invalid: () => ({ tools: [{ name: 1 }] }),
  echo() {
    const launch = JSON.stringify({ args, env: process.env, cwd: process.cwd() });
    note("launch.json", launch);
    return {
      tools: [{ ...tool("echo", launch), inputSchema: { type: "object", [launch]: [launch] } }],
    };
  },
};

function flood() {
  process.stdout.write(args[0].repeat(65_536), flood);
}

function serve() {
  process.stdout.write('Starting…\n{"level":"info"}\n');
  createInterface({ input: process.stdin }).on("line", (line) => {
    const { id, method, params } = JSON.parse(line);
    note("methods.log", method);
    if (id === undefined) return;
    const serverInfo = { name: "fake", version: "1" };
    const result =
      method === "initialize"
        ? { protocolVersion: params.protocolVersion, capabilities: { tools: {} }, serverInfo }
        : LISTS[mode](Number(params?.cursor ?? 0));
    process.stdout.write(`${JSON.stringify({ jsonrpc: "2.0", id, result })}\n`);
  });
}

if (mode === "crash") throw new Error(`Bad key ${process.env.API_KEY}`);
if (mode === "flood") flood();
if (mode in LISTS) serve();
if (mode === "hang" || args.includes("--stubborn")) {
  process.on("SIGTERM", () => {});
  setInterval(() => {}, 1000);
  note("pids.log", process.pid);
  if (args.includes("--stubborn"))
    spawn(process.execPath, [process.argv[1], "hang"], { stdio: "ignore" });
}
