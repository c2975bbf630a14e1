import { relative, sep } from "node:path";

/** The path from `folder`, with forward slashes on any system. */
export function relativePath(folder: string, path: string): string {
  return relative(folder, path).split(sep).join("/") || ".";
}
