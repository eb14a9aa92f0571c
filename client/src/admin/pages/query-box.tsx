import { type PanelJson, QUERY_LIMITS, QueryResult } from "@builazoo/shared/protocol/admin";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Caveats, SIZE_LIMIT } from "../parts/caveats.tsx";
import { exactColumns, formatNumber } from "../parts/cells.tsx";
import { ExportButton } from "../parts/export-button.tsx";
import { Heading } from "../parts/heading.tsx";
import { PanelCards } from "../parts/panel-card.tsx";
import { ResultTable } from "../parts/result-table.tsx";
import { useTask } from "../parts/task.tsx";
import { draftQuery } from "../place.ts";
import { askAdmin } from "../session.ts";

const TIME_LIMITS = [QUERY_LIMITS.seconds, 30, 60];

const VIEWS: PanelJson = {
  title: "Views",
  description: "All that a query can read.",
  shape: "table",
  sql: `select c.relname as view, obj_description(c.oid) as meaning,
  string_agg(a.attname, ', ' order by a.attnum) as columns
from pg_class c
join pg_attribute a on a.attrelid = c.oid and a.attnum > 0
where c.relnamespace = 'dashboard'::regnamespace and c.relkind = 'v'
group by c.oid, c.relname
order by c.relname`,
};

export function QueryBox(): JSX.Element {
  const [seconds, setSeconds] = useState<number>(QUERY_LIMITS.seconds);
  const [result, setResult] = useState<QueryResult>();
  const task = useTask();
  const query = { sql: draftQuery.value, seconds };
  const run = (event: Event): void => {
    event.preventDefault();
    task.run(async () => {
      setResult(undefined);
      const answer = await askAdmin("/query", QueryResult, query);
      setResult(answer);
      return `${formatNumber(answer.rows.length)} ${answer.rows.length === 1 ? "row" : "rows"}`;
    });
  };

  return (
    <>
      <Heading text="Query" />
      <div class="card">
        <form onSubmit={run}>
          <label>
            One read-only SQL statement
            <textarea
              rows={8}
              spellcheck={false}
              autocapitalize="off"
              required
              value={query.sql}
              onInput={(event) => {
                draftQuery.value = event.currentTarget.value;
              }}
              onKeyDown={(event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && run(event)}
            />
          </label>
          <p class="note">Ctrl+Enter runs it. An answer is at most {SIZE_LIMIT}.</p>
          <div class="buttons">
            <button type="submit" class="primary" aria-disabled={task.isRunning}>
              {task.isRunning ? "Running…" : "Run"}
            </button>
            <select aria-label="Time limit" onChange={(event) => setSeconds(Number(event.currentTarget.value))}>
              {TIME_LIMITS.map((limit) => (
                <option key={limit} value={limit}>
                  Stop after {limit} s
                </option>
              ))}
            </select>
            <ExportButton name="query" query={query} />
          </div>
        </form>
        {task.report}
        {result && <ResultTable name="the query" columns={exactColumns(result.columns)} rows={result.rows} />}
        {result && <Caveats result={result} />}
      </div>
      <PanelCards panels={[VIEWS]} />
    </>
  );
}
