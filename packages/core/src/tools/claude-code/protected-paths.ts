// The files through which a write could run code later, or change what Claude Code may do.
import type { FileRequest } from "../../policy/call.js";

const FOLDER =
  /(?:^|\/)(?:\.(?:git|vscode|idea|husky|cargo|devcontainer|yarn|mvn|config\/git|claude(?!\/worktrees\/)))(?:\/|$)/;

const FILES = new Set(
  `.bash_aliases .bash_login .bash_logout .bash_profile .bashrc .bazeliskrc .bazelrc .bazelversion
  .bunfig.toml .claude.json .devcontainer.json .envrc .gitconfig .gitmodules .lefthook.yaml
  .lefthook.yml .mcp.json .npmrc .pnp.cjs .pnp.loader.mjs .pnpmfile.cjs .pre-commit-config.yaml
  .profile .ripgreprc .yarnrc .yarnrc.yml .zlogin .zlogout .zprofile .zshenv .zshrc bunfig.toml
  gradle-wrapper.properties lefthook.yaml lefthook.yml maven-wrapper.properties
  pyrightconfig.json`.split(/\s+/),
);

/** Claude Code keeps these for itself, and writes them with no entry. */
export function isOwnFile({ relative }: Pick<FileRequest, "relative">): boolean {
  return /^\.claude\/(?:launch\.json|agent-memory(?:-local)?\/.+\.md)$/.test(relative);
}

export function isProtected(request: Pick<FileRequest, "relative" | "absolute">): boolean {
  const path = request.absolute.toLowerCase();
  return (
    !isOwnFile(request) && (FOLDER.test(path) || FILES.has(path.slice(path.lastIndexOf("/") + 1)))
  );
}
