import { gradeOf } from "@builazoo/shared/catalog/facilities";
import { natureOf } from "@builazoo/shared/catalog/natures";
import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import { breedOf } from "../../state/condition.ts";
import { verdictOn } from "../../state/verdict.ts";
import type { Lot } from "../../state/views.ts";
import type { ZooFeed } from "../../state/zoo-feed.ts";
import { useGame } from "../game-context.ts";
import { Icon } from "../parts/picture.tsx";
import { TemperTags } from "../tempers/nature.tsx";

/** How long the truck would take, and how the animal would fare once here. */
export function Prospect({ lot: { offer, seller } }: { readonly lot: Lot }): JSX.Element | null {
  const { home } = useGame();
  const estate = home.estate.value;
  if (!estate) return null;
  const { lack, penPrice, company } = verdictOn(breedOf(offer.animal), estate);
  const newPen = penPrice === undefined ? t("verdict.noSite") : t("verdict.newPen", { price: penPrice });
  return (
    <ul class="terms">
      <li>
        <Icon name="truck" /> {t("map.trip", { time: home.tripTo(seller) })}
      </li>
      <li>
        <Icon name={lack ? "alert" : "check"} /> {lack ? `${t(`verdict.${lack}`)} ${newPen}` : t("verdict.housed")}
      </li>
      {natureOf(offer.animal).temperaments.length > 0 && (
        <li>
          <Icon name="anger" label={t("nav.nature")} />
          <span>
            <TemperTags animal={offer.animal} />
          </span>
        </li>
      )}
      {company && (
        <li>
          <Icon name="alert" /> {t(`verdict.${company}`)}
        </li>
      )}
    </ul>
  );
}

/** Why the server would refuse this zoo a purchase, in words. */
export function barToBuying(price: number, home: ZooFeed): string | undefined {
  const [shortfall, levels] = [price - home.coins.value, home.estate.value?.levels];
  if (shortfall > 0) return t("map.short", { count: shortfall });
  if (levels && home.trips.value.length >= gradeOf(levels, "truck").slots) return t("refusal.truck_full");
  return home.affairs.value?.is_full ? t("refusal.zoo_full") : undefined;
}
