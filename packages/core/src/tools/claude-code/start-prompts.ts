// Claude Code asks once before it starts a server of `.mcp.json`, and never before a hook.
import { join } from "node:path";
import type { SourceFile } from "../../common/source-file.js";
import { projectFolderOf } from "../../common/project-folder.js";
import { type Found, valueAt } from "../layers.js";
import type { Tool } from "../tool.js";
import { isAgreedTo } from "./servers.js";

const SETTINGS = [".claude/settings.json", ".claude/settings.local.json"];

export const START_PROMPTS: Tool["startPrompts"] = {
  hook(file) {
    const settings = settingsIn(projectFolderOf(file.path, SETTINGS), file);
    return valueAt(settings, "disableAllHooks")?.node.value === true ? "off" : "none";
  },
  server({ name, file, folder }) {
    // A plugin's and a subagent's servers come with them.
    const isProjects =
      file.path === join(folder, ".mcp.json") &&
      !file.project.list(folder).includes(".claude-plugin");
    return isProjects && !isAgreedTo(name, settingsIn(folder, file)) ? "once" : "none";
  },
};

function settingsIn(folder: string, { project }: SourceFile): Found[] {
  return SETTINGS.flatMap((name) => {
    const [file, node] = [project.file(join(folder, name)), project.root(join(folder, name))];
    return file && node ? { file, node } : [];
  });
}
