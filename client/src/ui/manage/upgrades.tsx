import { FACILITY_NAMES, type Facility, gradeOf, nextGradeOf } from "@builazoo/shared/catalog/facilities";
import { rankNeededFor } from "@builazoo/shared/rules/renown";
import type { JSX } from "preact";
import type { IconName } from "../../art/scenery/icons.ts";
import { t } from "../../i18n/language.ts";
import type { Estate } from "../../state/views.ts";
import { useGame } from "../game-context.ts";
import { Action, Button } from "../parts/action.tsx";
import { Icon } from "../parts/picture.tsx";

const ICONS: Record<Facility, IconName> = {
  plot: "fence",
  truck: "truck",
  reception: "house",
  nursery: "egg",
  lab: "flask",
  research: "book",
  shop: "bag",
};

export function Upgrades({ estate: { levels, rank } }: { readonly estate: Estate }): JSX.Element {
  const game = useGame();
  return (
    <ul class="rows">
      {FACILITY_NAMES.map((facility) => {
        const next = nextGradeOf(levels, facility);
        const needed = rankNeededFor(facility, levels[facility] + 1);
        return (
          <li key={facility} class="row wraps">
            <Icon name={ICONS[facility]} zoom={2} />
            <span class="lines">
              <strong>{t(`facility.${facility}`)}</strong>
              <small>{t(next ? "grade.level" : "grade.top", { level: levels[facility] })}</small>
            </span>
            {next && needed <= rank && (
              <Action label={t("grade.upgrade")} price={next.price} intention={{ type: "upgrade", facility }} />
            )}
            {next && needed > rank && (
              <span class="locked">
                <Button
                  label={t("renown.rank", { rank: needed })}
                  icon="medal"
                  price={next.price}
                  onClick={() => game.show({ kind: "renown" })}
                />
              </span>
            )}
            <small>
              {t(`grade.${facility}`, gradeOf(levels, facility))}
              {next && <strong class="next">{t("grade.next", { effect: t(`grade.${facility}`, next) })}</strong>}
            </small>
          </li>
        );
      })}
    </ul>
  );
}
