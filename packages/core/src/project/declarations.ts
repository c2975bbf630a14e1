import type { Node } from "@agent-permissions/document";
import type { SourceFile } from "../common/source-file.js";
import { declarationsInForce } from "../launch/launches.js";
import { WIDENED } from "../patterns/regex.js";
import { type Declaration, isStatement, type StartedCommand } from "../policy/declaration.js";
import { inRejectedFile, misleading } from "../policy/flaws.js";
import { isLiveRestriction } from "../policy/overruled.js";
import { onlySuggested } from "../policy/sources.js";
import type { FileReader } from "../tools/tool.js";

type Found = Declaration | StartedCommand;

/** What is in force of all that one reader has `read`, also in the agents that its commands start. */
export function declarationsIn(
  read: readonly Found[],
  root: Node,
  file: SourceFile,
  reader: FileReader,
): Declaration[] {
  const flaws = reader.flaws?.(root, file) ?? [];
  if (read.length + flaws.length === 0) return [];
  const found = loaded(read, () => reader.rejection?.(root, file));
  const beside = reader.beside?.(file) ?? [];
  const flawed = misleading(flaws, found.filter(isStatement), beside);
  return declarationsInForce([...found, ...flawed], beside).map((declaration) =>
    // What a widened pattern grants is a guess, and so is the edit that takes it away.
    declaration.caveat?.includes(WIDENED)
      ? onlySuggested(declaration, "Take it away.")
      : declaration,
  );
}

/**
 * If the tool refuses to load a file, its grants still count, because correcting one typo would
 * switch them on.
 */
function loaded(found: readonly Found[], rejection: () => string | undefined): readonly Found[] {
  const reason = found.some(isLiveRestriction) ? rejection() : undefined;
  if (reason === undefined) return found;
  return found.flatMap((item) => {
    if (!isStatement(item) || !isLiveRestriction(item)) return item;
    return item.form === "entry" ? inRejectedFile(item, reason) : [];
  });
}
