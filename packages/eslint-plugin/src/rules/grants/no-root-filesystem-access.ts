import { defineGrantRule } from "../grant-rule.js";

export default defineGrantRule({
  name: "no-root-filesystem-access",
  description: "Disallow access to the root of the disk or to a whole home folder",
  level: "high",
  kind: "root-access",
  effect: "opens the whole disk or a whole home to the agent, keys and credentials included",
  advice: "Name only the folders that it needs.",
});
