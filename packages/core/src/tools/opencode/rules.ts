// One block of OpenCode's config, the top level or an agent, as the ordered rules that it becomes.
import type { Node } from "@agent-permissions/document";

export interface Rule {
  /** The permission that it sets, which may be a wildcard. */
  readonly key: string;
  readonly pattern: string;
  readonly action: "allow" | "ask" | "deny";
  /** The value as written. */
  readonly node: Node;
  /** Whether it comes from the deprecated `tools` map. */
  readonly isToolSwitch: boolean;
}

/** In order. The last rule that matches a call decides it, and a deny has no priority. */
export function rulesOf(block: Node): Rule[] {
  const permission = block.get("permission");
  const switches = (block.get("tools")?.members ?? []).flatMap((node): Rule[] => {
    const key = ["write", "patch", "multiedit"].includes(node.name) ? "edit" : node.name;
    if (typeof node.value !== "boolean" || permission?.get(key)) return [];
    return [{ key, pattern: "*", action: node.value ? "allow" : "deny", node, isToolSwitch: true }];
  });
  const written = (permission?.members ?? []).flatMap((member) => [
    ...ruleAt(member, member.name, "*"),
    ...member.members.flatMap((pattern) => ruleAt(pattern, member.name, pattern.name)),
  ]);
  return [...switches, ...(permission ? ruleAt(permission, "*", "*") : []), ...written];
}

function ruleAt(node: Node, key: string, pattern: string): Rule[] {
  const action = node.value;
  const isAction = action === "allow" || action === "ask" || action === "deny";
  return isAction ? [{ key, pattern, action, node, isToolSwitch: false }] : [];
}
