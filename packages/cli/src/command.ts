import { parseArgs } from "node:util";
import { CommandError, type ExitCode } from "./exit.js";

export interface Option {
  readonly description: string;
  /** Names the option's value in the help. An option with none is a switch. */
  readonly value?: string;
  /** A letter that stands for it. */
  readonly short?: string;
  /** Whether it may be given more than once. */
  readonly multiple?: true;
}

export type Options = Readonly<Record<string, Option>>;

export type Values<Known extends Options> = {
  readonly [Name in keyof Known]?: Known[Name] extends { value: string }
    ? Known[Name] extends { multiple: true }
      ? readonly string[]
      : string
    : true;
};

export interface Invocation<Known extends Options> {
  /** As typed, and so relative to `cwd`. */
  readonly paths: readonly string[];
  readonly options: Values<Known>;
  /** Where the user ran the command. The process's own working folder is elsewhere. */
  readonly cwd: string;
}

export interface Command {
  readonly options: Options;
  /** Command lines, less the program's name. */
  readonly examples: readonly [string, ...string[]];
  run(args: readonly string[], cwd: string): ExitCode | Promise<ExitCode>;
}

export function defineCommand<const Known extends Options>(definition: {
  readonly options: Known;
  readonly examples: Command["examples"];
  run(invocation: Invocation<Known>): ExitCode | Promise<ExitCode>;
}): Command {
  const options = Object.fromEntries(
    Object.entries(definition.options).map(([name, { value, short, multiple = false }]) => [
      name,
      {
        type: value === undefined ? "boolean" : "string",
        multiple,
        ...(short && { short }),
      } as const,
    ]),
  );
  return {
    ...definition,
    run(args, cwd) {
      const { values, positionals } = parseArgs({
        args: [...args],
        options,
        allowPositionals: true,
      });
      return definition.run({ paths: positionals, options: values as Values<Known>, cwd });
    },
  };
}

/** The entry of `choices` that the user named. `what` is such as "format". */
export function choose<Choice>(
  what: string,
  name: string,
  choices: Readonly<Record<string, Choice>>,
): Choice {
  if (Object.hasOwn(choices, name)) return choices[name] as Choice;
  throw new CommandError(
    `Unknown ${what} "${name}". Use one of: ${Object.keys(choices).join(", ")}.`,
  );
}
