import { sep } from "node:path";

/** Whether `path` is `folder` or lies below it. Both are absolute and normalised. */
export function isWithin(folder: string, path: string): boolean {
  return path === folder || path.startsWith(folder.endsWith(sep) ? folder : folder + sep);
}

/** What the system said of a failed file operation, less the path. Throws any other error again. */
export function causeOf(error: unknown): string {
  if (!(error instanceof Error && "code" in error)) throw error;
  return error.message.replace(/, \w+(?: '[^]*)?$/, "");
}
