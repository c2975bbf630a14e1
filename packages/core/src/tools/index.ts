import { githubActions } from "../workflow/tool.js";
import { amazonQ } from "./amazon-q.js";
import { amp } from "./amp.js";
import { claudeCode } from "./claude-code/index.js";
import { codex } from "./codex.js";
import { crush } from "./crush.js";
import { cursor } from "./cursor.js";
import { factoryDroid } from "./factory-droid.js";
import { geminiCli } from "./gemini-cli/index.js";
import { kiloCode } from "./kilo-code.js";
import { kiro } from "./kiro/index.js";
import { openCode } from "./opencode/index.js";
import { otherClients } from "./other-clients.js";
import { qwenCode } from "./qwen-code/index.js";
import { rooCode } from "./roo-code.js";
import type { Tool } from "./tool.js";
import { vsCode } from "./vscode/index.js";
import { zed } from "./zed.js";

/** Where several tools read one server's entry, it belongs to the first. */
export const TOOLS: readonly Tool[] = [
  claudeCode,
  codex,
  geminiCli,
  qwenCode,
  openCode,
  rooCode,
  kiloCode,
  vsCode,
  zed,
  cursor,
  kiro,
  amazonQ,
  amp,
  crush,
  factoryDroid,
  ...otherClients,
  githubActions,
];
