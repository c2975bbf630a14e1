import * as core from "@agent-permissions/core";
import { lazy } from "@agent-permissions/document";
import type { Rule } from "eslint";
import { defineRule, type Finding } from "../engine/rule.js";
import { toESLintRule } from "../host/eslint-rule.js";
import { grantPlaceOf, placeOf } from "../rules/places.js";
import type { AgentFile, CustomRule, Grant, Server } from "./types.js";

type Place = Omit<Finding, "messageId">;

/** Makes an ESLint rule that runs on every agent file under the presets. */
export function createRule(rule: CustomRule): Rule.RuleModule {
  const { name, description } = rule;
  const definition = defineRule<"custom">({
    name,
    description,
    level: "high",
    remedy: "autofix",
    messages: { custom: "{{message}}" },
    concerns: () => true,
    *check(file) {
      const places = new Map<Grant | Server, Place>();
      for (const { at, message, fix } of rule.check(publicView(file, places))) {
        const place = places.get(at);
        if (!place) throw new TypeError("`at` must be one of the file's grants or servers.");
        const remedies = fix ? {} : { fix: undefined, suggestions: undefined };
        yield { ...place, ...remedies, messageId: "custom", data: { message, subject: message } };
      }
    },
  });
  const made = toESLintRule(definition);
  // The two packages describe one rule format with types that do not meet.
  return { ...made, meta: { ...made.meta, docs: { description } } } as unknown as Rule.RuleModule;
}

/** Notes in `places` where each thing that it hands out is written. */
function publicView(file: core.AgentFile, places: Map<Grant | Server, Place>): AgentFile {
  const placed = <Each extends Grant | Server>(each: Each, place: Place): Each => {
    places.set(each, place);
    return each;
  };
  const grants = lazy(() => {
    const all = core.policiesOf(file).flatMap(({ policy }) => core.grantsIn(file, policy));
    // One entry may reach several of the agent's tools, and is still one grant.
    return [...core.groupBy(all, ({ range }) => range.join()).values()].map((parts) => {
      const allows: Grant["allows"] = (call) =>
        parts.some(({ policy, statement }) => core.decide(policy, call).by === statement);
      const { subject, ...place } = grantPlaceOf(parts[0]);
      return placed({ text: subject, allows }, place);
    });
  });
  const servers = lazy(() =>
    file.servers.map((server) => {
      const origins = core.originsOf(core.launchOf(server)).map(({ name }) => core.redact(name));
      return placed({ name: server.name, origins }, placeOf(server));
    }),
  );
  return {
    path: file.path,
    get grants() {
      return grants();
    },
    get servers() {
      return servers();
    },
  };
}
