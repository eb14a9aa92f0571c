import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import { speciesName } from "../../i18n/words.ts";
import { conditionOf } from "../../state/condition.ts";
import { ANIMAL_PAGES, type AnimalPage } from "../../state/panels.ts";
import { type AnimalView, type Estate, lookOf, pedigreeOf } from "../../state/views.ts";
import { WantedByCity } from "../contracts/deliver.tsx";
import { useGame } from "../game-context.ts";
import { SaveCardButton } from "../keepsakes/save-card-button.tsx";
import { Sheet } from "../panels/sheet.tsx";
import { Button } from "../parts/action.tsx";
import { Coins, Stars } from "../parts/figures.tsx";
import { Swatch } from "../parts/odds.tsx";
import { Portrait } from "../parts/portrait.tsx";
import { Tabs } from "../parts/tabs.tsx";
import { NaturePage } from "../tempers/nature-page.tsx";
import { AnimalActions } from "./animal-actions.tsx";
import { Name } from "./animal-name.tsx";
import { Breeding } from "./breeding.tsx";
import { FamilyTree, Genetics } from "./family-tree.tsx";
import { Farewell } from "./farewell.tsx";
import { Gauges } from "./gauges.tsx";
import { FavouriteButton, Tags } from "./marks.tsx";
import { RecordButton } from "./record-panel.tsx";
import { Remedies } from "./remedies.tsx";
import { Terms } from "./terms.tsx";
import { OwnTradePage, VisitedTradePage } from "./trade-page.tsx";

interface Props {
  readonly animal: AnimalView;
  readonly estate: Estate;
}

export function AnimalPanel({ animal, estate }: Props): JSX.Element {
  const game = useGame();
  const panel = game.panel.value;
  const page = (panel?.kind === "animal" && panel.page) || "care";
  const feed = game.shown.value;
  const isOwn = feed === game.home;
  const condition = conditionOf(animal, estate);
  const turnTo = (name: AnimalPage): void => {
    game.panel.value = { kind: "animal", animalId: animal.id, page: name };
  };
  const lineage = (
    <div class="choice lineage">
      {isOwn && animal.stage !== "old" && (
        <Button label={t("mate.find")} icon="search" onClick={() => game.showMates(animal.id)} />
      )}
      <RecordButton animal={animal} forebears={pedigreeOf(animal)} />
    </div>
  );

  if (animal.stage === "egg") {
    return (
      <Sheet title={animal.name} header={<Identity animal={animal} />}>
        <p>
          {animal.hatches_at > 0
            ? t("animal.hatches", { time: feed.timeUntil(animal.hatches_at) })
            : t("animal.waitsForNest")}
        </p>
        {isOwn && <AnimalActions animal={animal} />}
        {lineage}
      </Sheet>
    );
  }
  return (
    <Sheet title={animal.name} header={<Identity animal={animal} />}>
      <Tabs names={ANIMAL_PAGES} current={page} textOf={(name) => t(`nav.${name}`)} onChoose={turnTo} />
      {page === "care" && (
        <>
          {animal.is_dying &&
            (isOwn ? <Farewell animal={animal} estate={estate} /> : <p class="remark">{t("animal.dying")}</p>)}
          {isOwn && <WantedByCity animal={animal} />}
          <Gauges animal={animal} temperatureDelta={condition.temperatureDelta} />
          {isOwn && <Remedies animal={animal} estate={estate} condition={condition} />}
          {isOwn && <AnimalActions animal={animal} />}
          <Terms animal={animal} condition={condition} />
          <SaveCardButton animal={animal} />
        </>
      )}
      {page === "nature" && <NaturePage animal={animal} />}
      {page === "trade" && (isOwn ? <OwnTradePage animal={animal} /> : <VisitedTradePage animal={animal} />)}
      {page === "family" && (
        <>
          <Genetics animal={animal} />
          {lineage}
          <FamilyTree animal={animal} estate={estate} />
          {isOwn && <Tags animal={animal} estate={estate} />}
          {isOwn && <Breeding animal={animal} estate={estate} />}
        </>
      )}
    </Sheet>
  );
}

function Identity({ animal }: { readonly animal: AnimalView }): JSX.Element {
  const { visit } = useGame();
  const isEgg = animal.stage === "egg";
  const age = animal.age_days === 0 ? t("time.newborn") : t("time.days", { count: animal.age_days });
  return (
    <div class="identity">
      <Portrait look={lookOf(animal)} isEgg={isEgg} />
      <div class="lines">
        <Name animal={animal} />
        <strong>
          {speciesName(animal.type)} <Stars rarity={animal.rarity} />
        </strong>
        <small>{isEgg ? t("stage.egg") : `${t(`stage.${animal.stage}`)}, ${age}`}</small>
        <small class="traits">
          <Swatch colorId={animal.color_id} />
          <span>
            {t("animal.value")} <Coins amount={animal.value} />
          </span>
        </small>
      </div>
      {!visit.value && <FavouriteButton animal={animal} />}
    </div>
  );
}
