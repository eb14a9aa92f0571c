import { QueryResult } from "@builazoo/shared/protocol/admin";
import type { ComponentChildren, JSX } from "preact";
import { Caveats } from "../parts/caveats.tsx";
import { exactColumns } from "../parts/cells.tsx";
import { Heading } from "../parts/heading.tsx";
import { PanelCards } from "../parts/panel-card.tsx";
import { ResultTable } from "../parts/result-table.tsx";
import { TaskForm } from "../parts/task.tsx";
import { askAdmin } from "../session.ts";

const LONGEST_QUERY_SECONDS = 60;

const CHECKED_POINT = {
  title: "Checked point",
  description: "The history up to here was found clean. It moves every minute, unless the books have a fault.",
  shape: "table",
  sql: "select checked_at, transfer_id\nfrom dashboard.checked_point",
} as const;

/** Either audit opens every zoo's snapshot, so neither runs until it is asked for. */
export function AuditPage(): JSX.Element {
  return (
    <>
      <Heading text="Audit" />
      <TaskForm label="Run the audit" submit={() => findingsIn("current_violations")}>
        <p class="note">Checks what is alive, open, or newer than the checked point.</p>
      </TaskForm>
      <TaskForm label="Run the full audit" submit={() => findingsIn("violations")}>
        <p class="note">
          Reads all the history again, and checks the totals. If it needs over a minute, run{" "}
          <code>builazoo audit --full</code>.
        </p>
      </TaskForm>
      <PanelCards panels={[CHECKED_POINT]} />
    </>
  );
}

async function findingsIn(view: string): Promise<ComponentChildren> {
  const sql = `select promise, detail from dashboard.${view} order by 1, 2`;
  const result = await askAdmin("/query", QueryResult, { sql, seconds: LONGEST_QUERY_SECONDS });
  return (
    <>
      {result.rows.length === 0 ? (
        "Every coin is accounted for, and every animal has one holder."
      ) : (
        <div class="failure">
          <ResultTable name="Broken promises" columns={exactColumns(result.columns)} rows={result.rows} />
        </div>
      )}
      <Caveats result={result} />
    </>
  );
}
