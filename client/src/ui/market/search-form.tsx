import { OFFER_SORTS } from "@builazoo/shared/protocol/queries";
import { RARITIES, STAGES } from "@builazoo/shared/rules/animals/animal";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n/language.ts";
import type { Search } from "../../net/market.ts";
import { useGame } from "../game-context.ts";
import { Choice } from "../parts/choice.tsx";
import { ColorChoice, OptionalChoice, RarityChoice, SpeciesChoice } from "./choices.tsx";
import { MaxPrice } from "./max-price.tsx";

/** In map units. The player reads them as the truck's time. */
const DISTANCES = [300, 600, 1200, 2400];

/** How many of the filters that fold away are set. */
export function countFilters({ color_id, least_rarity, stage, max_price, max_distance }: Search): number {
  return [color_id, least_rarity, stage, max_price, max_distance].filter((value) => value !== undefined).length;
}

/** In a search for a mate, the species goes without saying. */
export function SearchForm({ isForMate }: { readonly isForMate: boolean }): JSX.Element {
  const { search, home } = useGame();
  const [isUnfolded, setUnfolded] = useState(false);
  const { species, sort, color_id, least_rarity, stage, max_price, max_distance } = search.value;
  const count = countFilters(search.value);
  const set =
    <Field extends keyof Search>(field: Field) =>
    (value: Search[Field]): void => {
      search.value = { ...search.value, [field]: value };
    };

  return (
    <div class="fields">
      {!isForMate && (
        <div class="wide">
          <SpeciesChoice none={t("search.anySpecies")} current={species} onChoose={set("species")} />
        </div>
      )}
      <Choice
        label={t("search.sort")}
        options={OFFER_SORTS.map((value) => ({ value, text: t(`search.${value}`) }))}
        current={sort}
        onChoose={set("sort")}
      />
      <button type="button" class="button" aria-expanded={isUnfolded} onClick={() => setUnfolded(!isUnfolded)}>
        {t("search.filters")} {count > 0 && `(${count})`}
      </button>
      {isUnfolded && (
        <>
          <ColorChoice current={color_id} onChoose={set("color_id")} />
          <RarityChoice current={RARITIES.find((rarity) => rarity === least_rarity)} onChoose={set("least_rarity")} />
          <OptionalChoice
            label={t("search.stage")}
            none={t("search.anyStage")}
            values={STAGES}
            textOf={(value) => t(`stage.${value}`)}
            current={stage}
            onChoose={set("stage")}
          />
          <OptionalChoice
            label={t("search.distance")}
            none={t("search.anyDistance")}
            values={DISTANCES}
            textOf={(distance) => t("search.within", { time: home.tripOver(distance) })}
            current={max_distance}
            onChoose={set("max_distance")}
          />
          <MaxPrice current={max_price} onChoose={set("max_price")} />
        </>
      )}
    </div>
  );
}
