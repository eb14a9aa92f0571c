import { foldForSearch } from "@builazoo/shared/rules/search";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { formatNumber, type Row, type ShownColumn } from "./cells.tsx";

const FIRST_ROWS = 15;
const MORE_ROWS = 100;

interface Props {
  readonly name: string;
  readonly columns: readonly ShownColumn[];
  readonly rows: readonly Row[];
}

export function ResultTable({ name, columns, rows }: Props): JSX.Element {
  const [filter, setFilter] = useState("");
  const [limit, setLimit] = useState(FIRST_ROWS);
  const kept = useMemo(() => {
    const words = filter.split(/\s+/).map(foldForSearch).filter(Boolean);
    return rows.filter((row) => words.every((word) => row.some((cell) => foldForSearch(cell ?? "").includes(word))));
  }, [rows, filter]);

  if (rows.length === 0) return <p class="note">No rows.</p>;
  return (
    <>
      {(rows.length > FIRST_ROWS || filter !== "") && (
        <input
          type="search"
          class="filter"
          placeholder="Filter the rows"
          aria-label={`Filter the rows of ${name}`}
          value={filter}
          onInput={(event) => setFilter(event.currentTarget.value)}
        />
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a table that scrolls must be reachable by keyboard */}
      <section class="scroller" aria-label={`Rows of ${name}`} tabIndex={0}>
        <table>
          <thead>
            <tr>
              {columns.map(({ title, kind }, index) => (
                <th key={index} scope="col" class={kind}>
                  {title}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {kept.slice(0, limit).map((row, place) => (
              <tr key={place}>
                {columns.map(({ kind, show }, index) => (
                  <td key={index} class={kind}>
                    {show(row)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      {Math.min(limit, kept.length) < rows.length && (
        <p class="note">
          {formatNumber(Math.min(limit, kept.length))} of {formatNumber(rows.length)} rows.{" "}
          {kept.length > limit && (
            <button type="button" onClick={() => setLimit(limit + MORE_ROWS)}>
              Show more
            </button>
          )}
        </p>
      )}
    </>
  );
}
