import { gradeOf } from "@builazoo/shared/catalog/facilities";
import { BEAUTY, DONATION } from "@builazoo/shared/economy";
import { RARITIES } from "@builazoo/shared/rules/animals/animal";
import { ATTRACTIVENESS_PER_RARITY } from "@builazoo/shared/rules/animals/worth";
import { DRAW_RADIUS, ticketShare, visitorsPerHour } from "@builazoo/shared/rules/land/visitors";
import { catchmentOf } from "@builazoo/shared/rules/map/cities";
import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import { decimal, percent } from "../../i18n/words.ts";
import type { Estate } from "../../state/views.ts";
import { Beauty } from "../decor/beauty.tsx";
import { useGame } from "../game-context.ts";
import { Button } from "../parts/action.tsx";
import { Stars } from "../parts/figures.tsx";

export function Visitors({ estate: { zoo, animals, levels, terrain } }: { readonly estate: Estate }): JSX.Element {
  const game = useGame();
  const rarities = animals.reduce((sum, { place, rarity }) => sum + (place === "pen" ? rarity : 0), 0);
  const onShow = ATTRACTIVENESS_PER_RARITY * rarities - zoo.death_penalty;
  return (
    <>
      <small>
        {t("visitors.pitch", {
          price: gradeOf(levels, "reception").entry,
          donation: t("visitors.donation", { count: DONATION.coins }),
        })}
      </small>
      <p class="remark">
        {t("visitors.novelty")} {t("visitors.tickets", { count: Math.round(1 / ticketShare(onShow)) })}
      </p>
      <div class="row wraps">
        <Beauty plot={terrain.plot} />
        <small>{t("beauty.pitch", { most: percent(BEAUTY.mostGain) })}</small>
        <Button label={t("decor.catalogue")} onClick={() => game.showHome({ kind: "decor", page: "catalogue" })} />
      </div>
      <strong>{t("visitors.now", { count: Object.keys(zoo.visitors).length })}</strong>
      {zoo.death_penalty > 0 && <p class="warning">{t("visitors.penalty", { penalty: zoo.death_penalty })}</p>}
      <h3>{t("visitors.from")}</h3>
      <ul class="odds">
        {catchmentOf({ x: zoo.map_x, y: zoo.map_y }).map(({ city, pull }) => (
          <li key={city.number}>
            {city.name} <b>{decimal(visitorsPerHour(onShow, pull, false))}</b>
          </li>
        ))}
      </ul>
      <h3>{t("visitors.radius")}</h3>
      <ul class="odds">
        {RARITIES.map((rarity) => (
          <li key={rarity}>
            <Stars rarity={rarity} />{" "}
            <b>
              {Number.isFinite(DRAW_RADIUS[rarity])
                ? t("visitors.tiles", { count: DRAW_RADIUS[rarity] })
                : t("visitors.everywhere")}
            </b>
          </li>
        ))}
      </ul>
    </>
  );
}
