// Reads fixtures/cases, whose format is in the README there.
import { readdirSync, readFileSync } from "node:fs";

const FOLDER = new URL("../../fixtures/cases/", import.meta.url);

function parseCase(topic: string, block: string) {
  const [head, ...bodies] = block.split(/^--- (?=\S)/m);
  const [id, ...fields] = head.split("\n");
  const values = (key: string) =>
    fields
      .filter((line) => line.startsWith(`${key}: `))
      .map((line) => line.slice(key.length + 2).trim());
  return {
    topic,
    id,
    why: values("why").join(" "),
    expected: values("expect").map((value) => {
      const [rule] = value.split(" ");
      return { rule, text: value.slice(rule.length).trim() };
    }),
    absent: values("absent"),
    files: Object.fromEntries(
      bodies.map((body) => [body.slice(0, body.indexOf("\n")), body.slice(body.indexOf("\n") + 1)]),
    ),
  };
}

export const CASES = readdirSync(FOLDER)
  .filter((name) => name.endsWith(".txt"))
  .flatMap((name) =>
    readFileSync(new URL(name, FOLDER), "utf8")
      .split(/^=== /m)
      .slice(1)
      .map((block) => parseCase(name.replace(".txt", ""), block)),
  );
