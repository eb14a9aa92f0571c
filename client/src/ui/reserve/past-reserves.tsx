import type { ReserveJson, ReservePage } from "@builazoo/shared/protocol/reserves";
import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import type { Page } from "../../net/market.ts";
import { fetchReserves } from "../../net/reserves.ts";
import { reserveName } from "../../state/reserves.ts";
import { useGame } from "../game-context.ts";
import { PagedList } from "../parts/paged-list.tsx";
import { Emblem, populationOf, TrophyCup } from "./parts.tsx";

/** Each row leads to a visit. */
export function PastReserves({ first }: { readonly first: ReservePage }): JSX.Element | null {
  const game = useGame();
  const [, ...past] = first.reserves;
  if (past.length === 0) return null;
  return (
    <>
      <h3>{t("reserves.past")}</h3>
      <PagedList
        first={rowsOf({ ...first, reserves: past })}
        fetchPage={async (cursor) => rowsOf(await fetchReserves(game.credentials, cursor))}
        show={(reserve) => (
          <button type="button" class="row" onClick={() => game.showReserve(reserve)}>
            <Emblem reserve={reserve} zoom={1} />
            <span class="lines">
              <strong>{reserveName(reserve)}</strong>
              <small>
                {t("reserves.week", { number: reserve.week + 1 })} · {populationOf(reserve)}
              </small>
            </span>
            <TrophyCup reserve={reserve} />
          </button>
        )}
      />
    </>
  );
}

function rowsOf({ reserves, next }: ReservePage): Page<ReserveJson & { readonly id: number }> {
  return { items: reserves.map((reserve) => ({ ...reserve, id: reserve.week })), next };
}
