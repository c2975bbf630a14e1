// The ESLint language server of the VS Code extension, driven over stdio as an editor would.
import { spawn } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { onTestFinished } from "vitest";
import {
  type CodeAction,
  createMessageConnection,
  type Diagnostic,
  StreamMessageReader,
  StreamMessageWriter,
  type TextDocumentEdit,
  type TextEdit,
} from "vscode-languageserver-protocol/node.js";
import { TextDocument } from "vscode-languageserver-textdocument";
import { installation } from "./packed.js";

const SERVER = "vscode-langservers-extracted";

/** The server has no defaults of its own. */
const SETTINGS = {
  validate: "on",
  run: "onType",
  nodePath: null,
  experimental: { useFlatConfig: false },
  problems: { shortenToSingleLine: false },
  rulesCustomizations: [],
  onIgnoredFiles: "off",
  workingDirectory: { mode: "location" },
  codeActionOnSave: { enable: false, mode: "all" },
  codeAction: {
    disableRuleComment: { enable: true, location: "separateLine" },
    showDocumentation: { enable: true },
  },
};

/** Starts a server on a project, and stops it when the current test ends. */
export async function languageServer(root: string) {
  const installed = await installation("language-server", ["--ignore-scripts", `${SERVER}@4.10.0`]);
  const bin = join(installed, "node_modules", SERVER, "bin/vscode-eslint-language-server");
  const server = spawn(process.execPath, [bin, "--stdio"], {
    cwd: root,
    stdio: ["pipe", "pipe", "inherit"],
  });
  const connection = createMessageConnection(
    new StreamMessageReader(server.stdout),
    new StreamMessageWriter(server.stdin),
  );
  onTestFinished(() => {
    connection.dispose();
    server.kill();
  });

  const workspaceFolder = { uri: pathToFileURL(root).href, name: "project" };
  connection.onRequest("workspace/configuration", () => [{ ...SETTINGS, workspaceFolder }]);
  connection.onRequest(() => null);
  connection.listen();
  await connection.sendRequest("initialize", {
    processId: process.pid,
    rootUri: workspaceFolder.uri,
    workspaceFolders: [workspaceFolder],
    capabilities: { workspace: { configuration: true, applyEdit: true, workspaceFolders: true } },
  });
  await connection.sendNotification("initialized", {});

  const nextEdits = () =>
    new Promise<TextEdit[]>((resolve) => {
      connection.onRequest(
        "workspace/applyEdit",
        ({ edit }: { edit: { documentChanges: TextDocumentEdit[] } }) => {
          resolve(edit.documentChanges.flatMap(({ edits }) => edits));
          return { applied: true };
        },
      );
    });

  /** Opens a buffer. Edits stay in it, and never reach the disk. */
  return async function open(path: string, languageId: string, text: string) {
    const { href: uri } = pathToFileURL(join(root, path));
    const buffer = TextDocument.create(uri, languageId, 1, text);
    const textDocument = { uri };
    await connection.sendNotification("textDocument/didOpen", {
      textDocument: { uri, languageId, version: buffer.version, text },
    });

    return {
      buffer,
      async diagnostics() {
        const report = await connection.sendRequest<{ items: Diagnostic[] }>(
          "textDocument/diagnostic",
          { textDocument },
        );
        return report.items;
      },
      quickFixes: (diagnostic: Diagnostic) =>
        connection.sendRequest<CodeAction[]>("textDocument/codeAction", {
          textDocument,
          range: diagnostic.range,
          context: { diagnostics: [diagnostic] },
        }),
      async choose({ command }: CodeAction) {
        const edits = nextEdits();
        await connection.sendRequest("workspace/executeCommand", command);
        const contentChanges = [{ text: TextDocument.applyEdits(buffer, await edits) }];
        TextDocument.update(buffer, contentChanges, buffer.version + 1);
        await connection.sendNotification("textDocument/didChange", {
          textDocument: { uri, version: buffer.version },
          contentChanges,
        });
      },
    };
  };
}
