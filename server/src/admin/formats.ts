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

// Each format comes a line at a time: with its padding or its keys, the whole can be a hundred times the answer's size.

/** A spreadsheet takes a cell that starts with an apostrophe for text. */
export function* csvLines({ columns, rows }: QueryResult): Generator<string> {
  const defuse = (cell: Cell): Cell => (cell !== null && FORMULA.test(cell) && !NUMBER.test(cell) ? `'${cell}` : cell);
  for (const cells of [columns.map(({ name }) => name), ...rows]) {
    // Some spreadsheets also split at a semicolon or a tab. Quotes tell an empty text from a null.
    yield stringify([cells.map(defuse)], { quoted_match: /[;\t\r\n]|^$/ });
  }
}

export function toCsv(result: QueryResult): string {
  return [...csvLines(result)].join("");
}

/** A list of objects, one a line. It is written from Postgres's own text, so that no number is rounded. */
export function* jsonLines({ columns, rows }: QueryResult): Generator<string> {
  const keys = distinctNames(columns).map(quote);
  yield rows.length > 0 ? "[\n" : "[";
  for (const [place, cells] of rows.entries()) {
    const fields = cells.map((cell, index) => `${keys[index]}:${jsonOf(cell, columns[index]?.kind)}`);
    yield `{${fields.join(",")}}${place < rows.length - 1 ? "," : ""}\n`;
  }
  yield "]\n";
}

export function* tableLines({ columns, rows }: QueryResult): Generator<string> {
  const widthOf = (cell?: Cell): number =>
    Math.min(WIDEST_COLUMN, printable(cell?.slice(0, WIDEST_COLUMN) ?? "").length);
  const widths = columns.map(({ name }, index) =>
    rows.reduce((widest, cells) => Math.max(widest, widthOf(cells[index])), widthOf(name)),
  );
  const pad = (cell: Cell, index: number): string =>
    printable(cell ?? "")[columns[index]?.kind === "number" ? "padStart" : "padEnd"](widths[index] ?? 0);
  const line = (cells: readonly Cell[]): string => `${cells.map(pad).join(" | ").trimEnd()}\n`;
  yield line(columns.map(({ name }) => name));
  yield `${widths.map((width) => "-".repeat(width)).join("-+-")}\n`;
  for (const cells of rows) yield line(cells);
  yield `(${rows.length} ${rows.length === 1 ? "row" : "rows"})\n`;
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
