import { paint } from "../terminal.js";
import { type Block, type Cell, textOf } from "./outline.js";

/** A longer cell pushes the rest of its own row along, and no other row. */
const MAX_COLUMN_WIDTH = 48;
const COLOURS = { good: "green", bad: "red", neutral: "yellow" } as const;

export function toText(blocks: readonly Block[]): string {
  return blocks.flatMap(draw).join("\n\n");
}

function draw(block: Block): string[] {
  switch (block.kind) {
    case "section":
      return [paint(["bold", "underline"], block.text)];
    case "heading":
      return [paint("bold", block.text)];
    case "sentence":
      return [block.text];
    case "facts":
      return [aligned(block.rows.map(([name, value]) => [`${name}:`, value])).join("\n")];
    case "table": {
      const [head = "", ...rows] = aligned([block.head, ...block.rows]);
      return [[paint("dim", head), ...rows].join("\n")];
    }
    case "diagram":
      return [];
  }
}

function aligned(rows: readonly (readonly Cell[])[]): string[] {
  const widths: number[] = [];
  for (const row of rows) {
    for (const [index, cell] of row.entries()) {
      const width = Math.min(textOf(cell).length, MAX_COLUMN_WIDTH);
      widths[index] = Math.max(widths[index] ?? 0, width);
    }
  }
  return rows.map((row) => {
    const cells = row.map((cell, index) => {
      const text = textOf(cell);
      const padding = " ".repeat(Math.max(0, (widths[index] ?? 0) - text.length));
      return (
        (typeof cell === "string" || text === "" ? text : paint(COLOURS[cell.tone], text)) + padding
      );
    });
    return `  ${cells.join("  ")}`.trimEnd();
  });
}
