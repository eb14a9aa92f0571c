import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import { useGame } from "../game-context.ts";
import { Action } from "../parts/action.tsx";
import { AnimalSummary } from "../parts/animal-summary.tsx";
import { Coins } from "../parts/figures.tsx";

export function Sales(): JSX.Element {
  const offers = useGame().home.offers.value;
  return (
    <>
      {offers.length === 0 && <p>{t("sales.none")}</p>}
      <ul class="rows">
        {offers.map(({ id, price, animal }, place) => (
          <li key={id} class="row">
            <AnimalSummary card={animal}>
              <Coins amount={price} /> {t(place === 0 ? "sales.shown" : "sales.queued")}
            </AnimalSummary>
            <Action label={t("sales.withdraw")} intention={{ type: "cancel_offer", offer_id: id }} />
          </li>
        ))}
      </ul>
    </>
  );
}
