import { biomeOf } from "@builazoo/shared/catalog/biomes";
import type { JSX } from "preact";
import { duration, speciesName, t } from "../../i18n/language.ts";
import { egg, portrait } from "../../stage/pictures.ts";
import { conditionOf } from "../../state/condition.ts";
import { type AnimalView, lookOf } from "../../state/views.ts";
import { useGame } from "../game-context.ts";
import { Coins, Stars } from "../parts/figures.tsx";
import { Picture, urlOf } from "../parts/picture.tsx";
import { AnimalActions } from "./animal-actions.tsx";
import { Gauges } from "./gauges.tsx";
import { Sheet } from "./sheet.tsx";

export function AnimalPanel({ animal }: { readonly animal: AnimalView }): JSX.Element | null {
  const game = useGame();
  const feed = game.shown.value;
  const [zoo, terrain] = [feed.zoo.value, feed.terrain.value];
  if (!zoo || !terrain) return null;
  const { temperatureDelta, troubles } = conditionOf(animal, zoo, terrain);

  return (
    <Sheet title={animal.name} header={<Identity animal={animal} />}>
      {animal.stage === "egg" ? (
        <p>{t("animal.hatches", { time: duration(feed.secondsUntil(animal.hatches_at)) })}</p>
      ) : (
        <Gauges animal={animal} temperatureDelta={temperatureDelta} />
      )}
      {feed === game.home && <AnimalActions animal={animal} troubles={troubles} />}
    </Sheet>
  );
}

function Identity({ animal }: { readonly animal: AnimalView }): JSX.Element {
  const { key, swatch } = biomeOf(animal.color_id);
  const isEgg = animal.stage === "egg";
  const age = animal.age_days === 0 ? t("time.newborn") : t("time.days", { count: animal.age_days });
  return (
    <div class="identity" style={{ "--swatch": swatch }}>
      <div class="portrait">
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
          <span class="swatch">{t(`biome.${key}`)}</span>
          <span>
            {t("animal.value")} <Coins amount={animal.value} />
          </span>
        </small>
      </div>
    </div>
  );
}
