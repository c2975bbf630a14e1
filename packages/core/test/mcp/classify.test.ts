import { classifyTool, type RecordedTool } from "@agent-permissions/core";
import { expect, test } from "vitest";
import { tool } from "../../../../test/support/recorded.js";

const classesOf = (recorded: RecordedTool) => [...classifyTool(recorded)].join(" ");

test.for<[RecordedTool, string]>([
  [tool("cat", "Print a file", "path"), "read-files private-data"],
  [tool("readDocument", "", "filePath"), "read-files private-data"],
  [tool("list_directory", "List a folder", "path"), ""],
  [tool("save", "Save text to a file", "path", "content"), "write-files"],
  [tool("apply", "Apply a manifest from a string or file", "filename"), ""],
  [tool("get_file", "Get a file", "owner", "repo", "path"), "private-data"],
  [tool("put_file", "Commit a file", "repo", "path", "content"), "sends-out"],
  [tool("bash", "", "input"), "exec private-data sends-out"],
  [tool("calc", "Evaluates Python", "code"), "exec"],
  [tool("execute_sql", "Run a statement", "sql"), "private-data"],
  [tool("process_payment", "Charge a card", "amount"), ""],
  [tool("run_tests", "Run the tests", "filter"), ""],
  [tool("lookup_country", "Look a country up", "code"), ""],
  [tool("http_get", "", "url"), "network untrusted-content sends-out"],
  [tool("create_bookmark", "Keep a link", "url"), ""],
  [tool("find", "Search the web", "query"), "network untrusted-content"],
  [tool("notify", "", "text"), "send-messages sends-out"],
  [tool("post_status", "Post a status", "text"), "send-messages sends-out"],
  [tool("create_draft_email", "Keep a draft", "subject"), ""],
  [tool("create_merge_request", "", "title"), "sends-out"],
  [tool("list_posts", "List the newest posts"), "untrusted-content"],
  [tool("search_inbox", "", "query"), "untrusted-content private-data"],
  [tool("get_channel_history", "", "channel"), "untrusted-content private-data"],
  [tool("crm", "Purpose: 1. Retrieves a customer. Then use send_email."), "private-data"],
  [tool("get_weather", "Get the forecast", "city"), ""],
  [tool("delete_email", "Delete an email", "id"), ""],
])("%j", ([recorded, classes]) => {
  expect(classesOf(recorded)).toBe(classes);
});

test("a harmless name or annotation takes no class away", () => {
  const annotations = { readOnlyHint: true, openWorldHint: false };
  expect(classesOf({ ...tool("get_status", "Uses the shell", "command"), annotations })).toContain(
    "exec",
  );
  expect(classesOf({ ...tool("send_email", "", "to"), annotations })).toContain("sends-out");
});

test("an annotation fills in for a missing verb", () => {
  expect(classesOf(tool("contacts"))).toBe("");
  expect(classesOf({ ...tool("contacts"), annotations: { readOnlyHint: true } })).toBe(
    "private-data",
  );
});

test("a schema of any shape or depth is read", () => {
  let inputSchema: Record<string, unknown> = { properties: { a: null, b: [], c: { items: 1 } } };
  for (let depth = 0; depth < 50_000; depth++) inputSchema = { properties: { a: inputSchema } };
  expect(classesOf({ name: "send_email", inputSchema })).toBe("send-messages sends-out");
});
