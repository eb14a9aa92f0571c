import type { OfferJson } from "@builazoo/shared/protocol/answers";
import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import { fetchOffers, type Search } from "../../net/market.ts";
import { type Estate, lotOf } from "../../state/views.ts";
import { useGame } from "../game-context.ts";
import { Button } from "../parts/action.tsx";
import { AnimalSummary } from "../parts/animal-summary.tsx";
import { Awaiting, useAnswer } from "../parts/answer.tsx";
import { Price } from "../parts/figures.tsx";
import { Swatch } from "../parts/odds.tsx";
import { PagedList } from "../parts/paged-list.tsx";
import { Icon } from "../parts/picture.tsx";
import { MateWanted, Suitor, Young } from "./mates.tsx";
import { countFilters, SearchForm } from "./search-form.tsx";

/** Every offer that the player could buy, wherever it is. */
export function OfferSearch({ estate }: { readonly estate: Estate }): JSX.Element {
  const game = useGame();
  // The animal may have left since the search was made.
  const suitor = estate.zoo.animals[game.search.value.mate_for ?? ""];
  const search: Search = { ...game.search.value, mate_for: suitor?.id };
  const answer = useAnswer(JSON.stringify(search), () => fetchOffers(game.credentials, search));
  const isNarrowed = countFilters(search) > 0 || search.species !== undefined;
  const widen = (): void => {
    game.search.value = { sort: search.sort, mate_for: search.mate_for };
  };
  const askTheStudbook = (): void => {
    const { species, color_id, least_rarity, mate_for } = search;
    game.showStudbook({ species, color_id, least_rarity, mate_for });
  };
  const askForIt = (): void => {
    const { species, color_id, least_rarity } = search;
    game.panel.value = { kind: "wanted", draft: { species, color_id, least_rarity } };
  };

  return (
    <>
      {suitor && <Suitor animal={suitor} />}
      <SearchForm isForMate={suitor !== undefined} />
      {!answer.value && <Awaiting answer={answer} text={t("search.loading")} />}
      {answer.value?.items.length === 0 && (
        <>
          <p role="status">{suitor ? t("mate.none", { name: suitor.name }) : t("search.none")}</p>
          {suitor ? (
            <MateWanted animal={suitor} />
          ) : (
            <Button label={t("wanted.new")} tone="primary" onClick={askForIt} />
          )}
          <Button label={t("studbook.open")} icon="book" onClick={askTheStudbook} />
          {isNarrowed && <Button label={t("search.clear")} onClick={widen} />}
        </>
      )}
      {answer.value && answer.value.items.length > 0 && (
        <PagedList
          first={answer.value}
          fetchPage={(cursor) => fetchOffers(game.credentials, search, cursor)}
          show={(offer) => (
            <div class="entry">
              <OfferRow offer={offer} />
              {suitor && <Young animal={suitor} mate={offer.animal} estate={estate} />}
            </div>
          )}
        />
      )}
    </>
  );
}

export function OfferRow({ offer }: { readonly offer: OfferJson }): JSX.Element {
  const game = useGame();
  const lot = lotOf(offer);
  const { animal, seller } = offer;
  return (
    <button type="button" class="row result" onClick={() => game.showOffer(lot)}>
      <AnimalSummary card={lot.offer.animal}>
        <Swatch colorId={animal.color_id} /> · {seller.name} {animal.is_ill && <b class="tag bad">{t("map.ill")}</b>}{" "}
        {offer.reserved_for && <b class="tag">{t("offer.yours")}</b>}
      </AnimalSummary>
      <span class="lines">
        <Price offer={lot.offer} />
        <small>
          <Icon name="truck" label={t("map.truck")} /> {game.home.tripTo(seller.position)}
        </small>
      </span>
    </button>
  );
}
