import { biomeOf } from "@builazoo/shared/catalog/biomes";
import { nativesOf } from "@builazoo/shared/catalog/species";
import { LAB_EGG_PRICE } from "@builazoo/shared/rules/costs";
import type { JSX } from "preact";
import { speciesName, t } from "../../i18n/language.ts";
import { animalFrame } from "../../stage/pictures.ts";
import { useGame } from "../game-context.ts";
import { Action } from "../parts/action.tsx";
import { Picture } from "../parts/picture.tsx";
import { Sheet } from "./sheet.tsx";

export function Lab(): JSX.Element {
  const region = useGame().home.zoo.value?.region ?? 0;
  return (
    <Sheet title={t("nav.lab")}>
      <p>{t("lab.pitch")}</p>
      <Action label={t("lab.buy")} icon="egg" tone="primary" price={LAB_EGG_PRICE} intention={{ type: "buy_egg" }} />
      <h3>{t("lab.natives", { biome: t(`biome.${biomeOf(region).key}`) })}</h3>
      <ul class="natives">
        {nativesOf(region).map(({ id }) => (
          <li key={id}>
            <Picture bitmap={animalFrame({ type: id, colorId: region, baby: false }, "idle", "se", 0)} />
            <small>{speciesName(id)}</small>
          </li>
        ))}
      </ul>
    </Sheet>
  );
}
