// The declarations that a rule looks at. Each selector gives the declaration back, or nothing.
import {
  type Declaration,
  isSetting,
  isStatement,
  type Scope,
  type Setting,
  type WrittenStatement,
} from "@agent-permissions/core";

export type Selector<Selected> = (declaration: Declaration) => Selected | undefined;

export function statements(
  test: (statement: WrittenStatement) => boolean,
): Selector<WrittenStatement> {
  return (declaration) => (isStatement(declaration) && test(declaration) ? declaration : undefined);
}

/** The allows of one form that some version of their tool applies. */
export function approvals(
  form: WrittenStatement["form"],
  test: (scope: Scope, statement: WrittenStatement) => boolean = () => true,
): Selector<WrittenStatement> {
  return statements(
    (each) =>
      each.effect === "allow" &&
      each.form === form &&
      each.standing !== "ignored" &&
      test(each.scope, each),
  );
}

export function settings<Name extends Setting["setting"]>(
  name: Name,
): Selector<Setting & { setting: Name }> {
  return (declaration) =>
    isSetting(declaration) && declaration.setting === name && declaration.standing !== "ignored"
      ? (declaration as Setting & { setting: Name })
      : undefined;
}

/** The paths that are opened to sandboxed commands, for reading or writing. */
export const sandboxPaths: Selector<Setting & { path: string }> = (declaration) => {
  const folder = settings("folder")(declaration);
  return folder?.isInSandbox ? folder : settings("readable-path")(declaration);
};

/**
 * Whether an entry is only a regex and names no tool. One that matches any command is a catch-all.
 */
export function isBareRegex({ scope, tool }: WrittenStatement): boolean {
  return tool === undefined && scope.kind === "shell" && "regex" in (scope.commands ?? {});
}
