import type { Column, QueryResult } from "@builazoo/shared/protocol/admin";
import { stringify } from "csv-stringify/sync";

type Cell = string | null;

const NUMBER = /^-?\d+(\.\d+)?(e[+-]?\d+)?$/;
/** With the full-width signs, and after the blanks that some spreadsheets skip. */
const FORMULA = /^[\t\r\n]|^\s*[=+\-@＝＋－＠]/;
/** What a terminal obeys rather than prints, and what would reorder the rest of a line. */
const UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;
/** A longer cell is printed whole, but the others of its column are not padded to it. */
const WIDEST_COLUMN = 100;

/** A spreadsheet takes a cell that starts with an apostrophe for text. */
export function toCsv({ columns, rows }: QueryResult): string {
  const defuse = (cell: Cell): Cell => (cell !== null && FORMULA.test(cell) && !NUMBER.test(cell) ? `'${cell}` : cell);
  const lines = [columns.map(({ name }) => name), ...rows].map((cells) => cells.map(defuse));
  // Some spreadsheets also split at a semicolon or a tab. Quotes tell an empty text from a null.
  return stringify(lines, { quoted_match: /[;\t\r\n]|^$/ });
}

/** A list of objects, one a line. It is written from Postgres's own text, so that no number is rounded. */
export function toJson({ columns, rows }: QueryResult): string {
  const keys = distinctNames(columns).map(quote);
  const objects = rows.map((cells) => {
    const fields = cells.map((cell, index) => `${keys[index]}:${jsonOf(cell, columns[index]?.kind)}`);
    return `\n{${fields.join(",")}}`;
  });
  return `[${objects.join(",")}${rows.length > 0 ? "\n" : ""}]\n`;
}

export function toTable({ columns, rows }: QueryResult): string {
  const names = columns.map(({ name }) => printable(name));
  const body = rows.map((cells) => cells.map((cell) => printable(cell ?? "")));
  const widths = names.map((name, index) =>
    Math.min(
      WIDEST_COLUMN,
      body.reduce((widest, cells) => Math.max(widest, cells[index]?.length ?? 0), name.length),
    ),
  );
  const pad = (cell: string, index: number): string =>
    cell[columns[index]?.kind === "number" ? "padStart" : "padEnd"](widths[index] ?? 0);
  const line = (cells: readonly string[]): string => cells.map(pad).join(" | ").trimEnd();
  const rule = widths.map((width) => "-".repeat(width)).join("-+-");
  return [line(names), rule, ...body.map(line), `(${rows.length} ${rows.length === 1 ? "row" : "rows"})\n`].join("\n");
}

/** Spells out control characters, as JSON does. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

function jsonOf(cell: Cell, kind?: Column["kind"]): string {
  if (cell === null) return "null";
  if (kind === "boolean" || (kind === "number" && NUMBER.test(cell))) return cell;
  return kind === "json" ? printable(cell.replace(/[\t\r\n]/g, " ")) : quote(cell);
}

function quote(text: string): string {
  return printable(JSON.stringify(text));
}

/** A second `count` becomes `count_2`, or it would hide the first. */
function distinctNames(columns: readonly Column[]): string[] {
  const taken = new Set<string>();
  for (const { name } of columns) {
    let distinct = name;
    for (let number = 2; taken.has(distinct); number++) distinct = `${name}_${number}`;
    taken.add(distinct);
  }
  return [...taken];
}
