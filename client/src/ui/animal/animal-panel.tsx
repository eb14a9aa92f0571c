import { biomeOf } from "@builazoo/shared/catalog/biomes";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import { speciesName } from "../../i18n/words.ts";
import { egg, portrait } from "../../stage/pictures.ts";
import { conditionOf } from "../../state/condition.ts";
import { type AnimalView, type Estate, lookOf } from "../../state/views.ts";
import { useGame } from "../game-context.ts";
import { Sheet } from "../panels/sheet.tsx";
import { Coins, Stars } from "../parts/figures.tsx";
import { Swatch } from "../parts/odds.tsx";
import { Picture, urlOf } from "../parts/picture.tsx";
import { Tabs } from "../parts/tabs.tsx";
import { AnimalActions } from "./animal-actions.tsx";
import { Breeding } from "./breeding.tsx";
import { FamilyTree } from "./family-tree.tsx";
import { Gauges } from "./gauges.tsx";
import { Remedies } from "./remedies.tsx";
import { Terms } from "./terms.tsx";

const PAGES = ["care", "family"] as const;

interface Props {
  readonly animal: AnimalView;
  readonly estate: Estate;
}

export function AnimalPanel({ animal, estate }: Props): JSX.Element {
  const game = useGame();
  const page = useSignal<(typeof PAGES)[number]>("care");
  const feed = game.shown.value;
  const isOwn = feed === game.home;
  const condition = conditionOf(animal, estate);
  const turnTo = (name: (typeof PAGES)[number]): void => {
    page.value = name;
  };

  if (animal.stage === "egg") {
    return (
      <Sheet title={animal.name} header={<Identity animal={animal} />}>
        <p>
          {animal.hatches_at > 0
            ? t("animal.hatches", { time: feed.timeUntil(animal.hatches_at) })
            : t("animal.waitsForNest")}
        </p>
        {isOwn && <AnimalActions animal={animal} />}
      </Sheet>
    );
  }
  return (
    <Sheet title={animal.name} header={<Identity animal={animal} />}>
      <Tabs names={PAGES} current={page.value} onChoose={turnTo} />
      {page.value === "care" ? (
        <>
          <Gauges animal={animal} temperatureDelta={condition.temperatureDelta} />
          {isOwn && <Remedies animal={animal} estate={estate} condition={condition} />}
          {isOwn && <AnimalActions animal={animal} />}
          <Terms animal={animal} condition={condition} />
        </>
      ) : (
        <>
          {isOwn && <Breeding animal={animal} estate={estate} />}
          <FamilyTree animal={animal} />
        </>
      )}
    </Sheet>
  );
}

function Identity({ animal }: { readonly animal: AnimalView }): JSX.Element {
  const isEgg = animal.stage === "egg";
  const age = animal.age_days === 0 ? t("time.newborn") : t("time.days", { count: animal.age_days });
  return (
    <div class="identity">
      <div class="portrait" style={{ "--swatch": biomeOf(animal.color_id).swatch }}>
        {isEgg ? (
          <Picture bitmap={egg(animal.color_id)} zoom={3} />
        ) : (
          <img src={urlOf(portrait(lookOf(animal)))} alt="" />
        )}
      </div>
      <div class="lines">
        <h2>
          {animal.name} <Stars rarity={animal.rarity} />
        </h2>
        <strong>{speciesName(animal.type)}</strong>
        <small>{isEgg ? t("stage.egg") : `${t(`stage.${animal.stage}`)}, ${age}`}</small>
        <small class="traits">
          <Swatch colorId={animal.color_id} />
          <span>
            {t("animal.value")} <Coins amount={animal.value} />
          </span>
        </small>
      </div>
    </div>
  );
}
