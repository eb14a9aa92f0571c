import type { Mating } from "@builazoo/shared/protocol/studbook";
import { RARITIES } from "@builazoo/shared/rules/animals/animal";
import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import { speciesName } from "../../i18n/words.ts";
import { type Entry, fetchStudbook, type Lookup } from "../../net/dealing.ts";
import { cardOf, type Estate } from "../../state/views.ts";
import { useGame } from "../game-context.ts";
import { ColorChoice, OptionalChoice, RarityChoice, SpeciesChoice } from "../market/choices.tsx";
import { AnimalSummary } from "../parts/animal-summary.tsx";
import { Awaiting, useAnswer } from "../parts/answer.tsx";
import { Check } from "../parts/check.tsx";
import { ColorOdds, RarityOdds, Swatch } from "../parts/odds.tsx";
import { PagedList } from "../parts/paged-list.tsx";
import { Watching } from "./watching.tsx";

/** Every living animal in the world, on sale or not. */
export function StudbookSearch({ estate }: { readonly estate: Estate }): JSX.Element {
  const game = useGame();
  // The animal may have left since the search was made.
  const suitor = estate.zoo.animals[game.lookup.value.mate_for ?? ""];
  const lookup: Lookup = { ...game.lookup.value, mate_for: suitor?.id, ...(suitor && { species: suitor.type }) };
  const answer = useAnswer(JSON.stringify(lookup), () => fetchStudbook(game.credentials, lookup));
  const page = answer.value;
  return (
    <>
      <Filters lookup={lookup} estate={estate} />
      <Watching species={lookup.species} color_id={lookup.color_id} />
      {!page && <Awaiting answer={answer} text={t("studbook.loading")} />}
      {page?.items.length === 0 && page.next === null && <p role="status">{t("studbook.none")}</p>}
      {page && (
        <PagedList
          first={page}
          fetchPage={(cursor) => fetchStudbook(game.credentials, lookup, cursor)}
          show={(entry) => (
            <div class="entry">
              <EntryRow entry={entry} mateId={suitor?.id} />
              {entry.mating && <Outlook mating={entry.mating} />}
            </div>
          )}
        />
      )}
    </>
  );
}

function Filters({ lookup, estate }: { readonly lookup: Lookup; readonly estate: Estate }): JSX.Element {
  const game = useGame();
  const { species, color_id, least_rarity, mate_for, studs } = lookup;
  const set = (change: Lookup): void => {
    game.lookup.value = { ...lookup, ...change };
  };
  const suitors = estate.animals.filter(({ stage }) => stage !== "old");
  const nameOf = (id: string): string => {
    const { name = "", type } = estate.zoo.animals[id] ?? {};
    return t("studbook.mateFor", { name, species: type ? speciesName(type) : "" });
  };
  return (
    <div class="fields">
      <SpeciesChoice
        none={t("search.anySpecies")}
        current={species}
        onChoose={(chosen) => set({ species: chosen, mate_for: undefined })}
      />
      <ColorChoice current={color_id} onChoose={(chosen) => set({ color_id: chosen })} />
      <RarityChoice
        current={RARITIES.find((rarity) => rarity === least_rarity)}
        onChoose={(chosen) => set({ least_rarity: chosen })}
      />
      <Check
        label={t("studbook.studsOnly")}
        isOn={studs ?? false}
        onChange={(isOn) => set({ studs: isOn || undefined })}
      />
      <div class="wide">
        <OptionalChoice
          label={t("studbook.mate")}
          none={t("studbook.noMate")}
          values={suitors.map(({ id }) => id)}
          textOf={nameOf}
          current={mate_for}
          onChoose={(chosen) => set({ mate_for: chosen })}
        />
      </div>
    </div>
  );
}

function EntryRow({ entry, mateId }: { readonly entry: Entry; readonly mateId: string | undefined }): JSX.Element {
  const game = useGame();
  const { animal, zoo, offer, stud_fee, auction_id, is_for_trade, is_active } = entry;
  const isOwn = zoo.id === game.zooId;
  return (
    <button type="button" class="row" onClick={() => game.showDetail({ kind: "entry", animalId: animal.id, mateId })}>
      <AnimalSummary card={cardOf(animal)}>
        <Swatch colorId={animal.color_id} /> · {isOwn ? t("nav.zoo") : zoo.name}
        <span class="tags">
          {offer && <b class="tag">{t("studbook.onSale", { price: offer.price })}</b>}
          {stud_fee !== null && <b class="tag scarce">{t("studbook.atStud", { fee: stud_fee })}</b>}
          {auction_id && <b class="tag">{t("studbook.atAuction")}</b>}
          {!is_for_trade && <b class="tag quiet">{t("studbook.notForTrade")}</b>}
          {!is_active && <b class="tag quiet">{t("studbook.away")}</b>}
        </span>
      </AnimalSummary>
    </button>
  );
}

function Outlook({ mating: { rarity_odds, color_odds, common_forebear } }: { readonly mating: Mating }): JSX.Element {
  return (
    <div class="young">
      <small>
        {common_forebear === null ? t("studbook.unrelated") : t("studbook.related", { count: common_forebear })}{" "}
        {t("mate.young")}
      </small>
      <RarityOdds odds={rarity_odds} />
      <ColorOdds odds={color_odds} />
    </div>
  );
}
