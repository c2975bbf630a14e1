// The statements of a skill's list of tools, each with a way to narrow it if it can be too wide.
import type { Node } from "@agent-permissions/document";
import type { SourceFile } from "../../common/source-file.js";
import { takesEveryCommand, writesWholeProject } from "../../policy/breadth.js";
import type { WrittenStatement } from "../../policy/declaration.js";
import { listStatements, splitToolEntry } from "../reading.js";
import { Narrowing } from "./narrowing.js";
import type { ToolList } from "./syntax.js";

/** Loaders disagree on a repeated key, so every copy counts. */
export function* toolListStatements(
  root: Node,
  file: SourceFile,
  list: ToolList,
): Generator<WrittenStatement> {
  for (const node of root.writtenMembers.filter(({ name }) => name === list.key)) {
    const entries = list.split(node);
    const statements = listStatements(entries, "allow", list.rank, list.grammar);
    let narrowing: Narrowing | undefined;
    // The first unscoped entry of a tool takes the scoped ones, and any other is only removed.
    const taken = new Set<string>();
    for (const statement of statements) {
      const { entry, scope, standing } = statement;
      const isUnscoped = takesEveryCommand(scope) || writesWholeProject(scope);
      const name =
        entry && !standing && (isUnscoped || scope.kind === "shell")
          ? list.scopedName(splitToolEntry(entry.value)?.name.trim() ?? "")
          : undefined;
      if (!entry || name === undefined || (isUnscoped && taken.has(name))) {
        yield statement;
        continue;
      }
      if (isUnscoped) taken.add(name);
      const derive: WrittenStatement["derive"] = (mayNameProject) => {
        narrowing ??= new Narrowing(file, list, statements);
        const [first, ...rest] =
          scope.kind === "shell"
            ? narrowing.commands(statement, name)
            : narrowing.paths(name, mayNameProject);
        return first === undefined ? undefined : entry.replace([first, ...rest]);
      };
      const isCutOff = isUnscoped && entries[entries.indexOf(entry) + 1]?.value.startsWith("(");
      const caveat = isCutOff
        ? "the space before the parenthesis ends the entry"
        : statement.caveat;
      yield { ...statement, caveat, derive };
    }
  }
}
