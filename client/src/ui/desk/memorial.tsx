import { dayOf } from "@builazoo/shared/rules/time";
import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import { speciesName } from "../../i18n/words.ts";
import { useGame } from "../game-context.ts";
import { Stars } from "../parts/figures.tsx";
import { Icon, Standing } from "../parts/picture.tsx";

export function Memorial(): JSX.Element {
  const game = useGame();
  const { memorial } = game.home.desk.value;
  return (
    <>
      <p>{t(memorial.length > 0 ? "memorial.pitch" : "memorial.empty")}</p>
      <ul class="rows">
        {memorial.toReversed().map(({ animal_id, name, species, color_id, rarity, age_days, cause, tick }) => (
          <li key={animal_id}>
            <button
              type="button"
              class="row epitaph"
              onClick={() => game.showDetail({ kind: "record", animalId: animal_id, names: { [animal_id]: name } })}
            >
              <Standing look={{ type: species, colorId: color_id, baby: false }} />
              <span class="lines">
                <strong>
                  {name} <Stars rarity={rarity} />
                </strong>
                <span>{t("memorial.lived", { species: speciesName(species), count: age_days })}</span>
                <small>{t("memorial.died", { day: dayOf(tick) + 1, cause: t(`death.${cause}`) })}</small>
              </span>
              <Icon name="candle" zoom={2} />
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}
