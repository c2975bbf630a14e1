// The smallest agent files that tests write.

export const SETTINGS = ".claude/settings.json";

export const allowing = (...allow: string[]) => json({ permissions: { allow } });

export const skill = (...lines: string[]) => ["---", "name: x", ...lines, "---", ""].join("\n");

export function json(value: object) {
  return `${JSON.stringify(value, undefined, 2)}\n`;
}
