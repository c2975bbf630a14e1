import { createRequire } from "node:module";
import type { RuleDefinition } from "@agent-permissions/eslint-plugin/engine";
import type * as JsonSchema from "@cfworker/json-schema";
import { CommandError } from "../exit.js";

const require = createRequire(import.meta.url);

export function validOptions({ name, options }: RuleDefinition, given: readonly unknown[]): object {
  const { Validator } = require("@cfworker/json-schema") as typeof JsonSchema;
  const properties = options?.schema ?? {};
  const items = { type: "object", properties, additionalProperties: false } as const;
  const schema = { type: "array", items, maxItems: 1 } as const;
  // The validator marks the objects of a schema, and ESLint's copy has to stay as it is.
  if (new Validator(structuredClone(schema), "4").validate(given).valid) return given[0] as object;
  const names = Object.keys(properties).join(", ") || "none";
  throw new CommandError(`The options of "${name}" are not valid. It takes: ${names}.`);
}
