// The least that any scanner on Node must do: walk a folder, and read every file in it.
import { readdirSync, readFileSync } from "node:fs";

function read(folder) {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = `${folder}/${entry.name}`;
    if (entry.isDirectory()) read(path);
    else readFileSync(path, "utf8");
  }
}

read(process.argv[2]);
