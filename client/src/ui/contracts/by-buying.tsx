import type { OfferJson } from "@builazoo/shared/protocol/answers";
import type { Contract } from "@builazoo/shared/rules/market/contracts";
import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import { fetchOffers, type Search } from "../../net/market.ts";
import type { WantedDraft } from "../../state/panels.ts";
import { cardOf } from "../../state/views.ts";
import { useGame } from "../game-context.ts";
import { OfferRow } from "../market/offer-search.tsx";
import { Button } from "../parts/action.tsx";
import { Awaiting, useAnswer } from "../parts/answer.tsx";
import { Way, type WayProps } from "./way.tsx";

const OFFERS_SHOWN = 3;

/** What to buy. No bought animal can fill a breeding contract, so for that it is a parent of the right colour. */
function askOf({ kind, species, color_id, least_rarity }: Contract): WantedDraft {
  const isChoosy = kind !== "breeding" && least_rarity > 1;
  return { species, color_id: color_id ?? undefined, least_rarity: isChoosy ? least_rarity : undefined };
}

export function OnSale({ contract }: WayProps): JSX.Element {
  const game = useGame();
  const search: Search = { ...askOf(contract), sort: "cheapest" };
  const answer = useAnswer(contract.id, () => fetchOffers(game.credentials, search));
  const isForParents = contract.kind === "breeding";
  const meritOf = (offer: OfferJson): number =>
    isForParents ? offer.animal.rarity : Number(!game.contracts.lackOf(contract, cardOf(offer.animal)));
  const offers = answer.value?.items
    .filter(({ animal }) => !isForParents || animal.stage !== "old")
    .sort((a, b) => meritOf(b) - meritOf(a));
  const isTaught = game.goals.teachesTrade() && !game.contracts.isReady(contract);
  const showAll = (): void => {
    game.search.value = search;
    game.showMap({ kind: "market" });
  };
  return (
    <Way icon="tag" title={t(isForParents ? "ways.parentsOnSale" : "ways.onSale")}>
      {!offers && <Awaiting answer={answer} text={t("search.loading")} />}
      {offers?.length === 0 && <small>{t("ways.noneOnSale")}</small>}
      {offers?.slice(0, OFFERS_SHOWN).map((offer, place) => (
        <div key={offer.id} class={place === 0 && isTaught ? "entry taught" : "entry"}>
          <OfferRow offer={offer} />
        </div>
      ))}
      {offers && offers.length > OFFERS_SHOWN && <Button label={t("ways.allOffers")} icon="search" onClick={showAll} />}
      {offers?.length === 0 && (
        <Button label={t("studbook.open")} icon="book" onClick={() => game.showStudbook(askOf(contract))} />
      )}
    </Way>
  );
}

export function ByOrder({ contract }: WayProps): JSX.Element {
  const game = useGame();
  const draft = askOf(contract);
  const words = contract.kind === "breeding" ? "ways.parent" : "ways.animal";
  const order = game.home.affairs.value?.wanted.find(
    ({ species, color_id, least_rarity }) =>
      species === draft.species &&
      (draft.color_id === undefined || color_id === draft.color_id) &&
      least_rarity >= (draft.least_rarity ?? 1),
  );
  return (
    <Way icon="flag" title={t("ways.byOrder")}>
      <div class="step">
        <small>{order ? t(`${words}.ordered`, { price: order.price }) : t(`${words}.pitch`)}</small>
        <Button
          label={t(order ? "wanted.mine" : `${words}.order`)}
          onClick={() => game.showMap({ kind: "wanted", ...(!order && { draft }) })}
        />
      </div>
    </Way>
  );
}
