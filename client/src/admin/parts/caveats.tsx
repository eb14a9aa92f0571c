import { QUERY_LIMITS, type QueryResult } from "@builazoo/shared/protocol/admin";
import type { JSX } from "preact";
import { formatNumber } from "./cells.tsx";

export const SIZE_LIMIT = `${formatNumber(QUERY_LIMITS.rows)} rows or ${QUERY_LIMITS.megabytes} MB`;

/** How a result falls short of the whole, present truth. */
export function Caveats({ result: { rows, is_cut, copied_at } }: { readonly result: QueryResult }): JSX.Element {
  return (
    <>
      {is_cut && (
        <p class="failure">
          Cut after {formatNumber(rows.length)} rows: an answer is at most {SIZE_LIMIT}.
        </p>
      )}
      {copied_at && <p class="note">From a copy made at {copied_at.slice(11, 19)} UTC.</p>}
    </>
  );
}
