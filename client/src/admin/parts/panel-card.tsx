import { type PanelJson, QueryResult } from "@builazoo/shared/protocol/admin";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { draftQuery } from "../place.ts";
import { askAdmin } from "../session.ts";
import { Caveats } from "./caveats.tsx";
import { readableColumns } from "./cells.tsx";
import { Chart } from "./chart.tsx";
import { ExportButton } from "./export-button.tsx";
import { Loaded } from "./loaded.tsx";
import { ResultTable } from "./result-table.tsx";

export function PanelCards({ panels }: { readonly panels: readonly PanelJson[] }): JSX.Element {
  return (
    <div class="cards">
      {panels.map((panel) => (
        <PanelCard key={panel.sql} {...panel} />
      ))}
    </div>
  );
}

function PanelCard({ title, description, shape, sql }: PanelJson): JSX.Element {
  const [isChart, setIsChart] = useState(shape === "lines");
  const [showsSql, setShowsSql] = useState(false);
  const copyToQueryBox = (): void => {
    draftQuery.value = sql;
  };
  return (
    <article class={`card ${shape}`} aria-label={title}>
      <h2>{title}</h2>
      <p class="note">{description}</p>
      <Loaded question={sql} ask={() => askAdmin("/query", QueryResult, { sql })}>
        {(result) => (
          <>
            {isChart && result.rows.length > 0 ? (
              <Chart name={title} result={result} />
            ) : (
              <ResultTable name={title} columns={readableColumns(result.columns)} rows={result.rows} />
            )}
            <Caveats result={result} />
          </>
        )}
      </Loaded>
      <div class="buttons">
        <button type="button" aria-expanded={showsSql} onClick={() => setShowsSql(!showsSql)}>
          SQL
        </button>
        {shape === "lines" && (
          <button type="button" onClick={() => setIsChart(!isChart)}>
            {isChart ? "As a table" : "As a chart"}
          </button>
        )}
        <ExportButton name={title} query={{ sql }} />
      </div>
      {showsSql && (
        <>
          <pre>{sql}</pre>
          {/* biome-ignore lint/a11y/useValidAnchor: it does lead to another page */}
          <a href="#query" onClick={copyToQueryBox}>
            Open in the query box
          </a>
        </>
      )}
    </article>
  );
}
