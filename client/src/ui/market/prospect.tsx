import { natureOf } from "@builazoo/shared/catalog/natures";
import type { Point } from "@builazoo/shared/rules/map/geography";
import type { Limit } from "@builazoo/shared/rules/market/favours";
import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import { breedOf } from "../../state/condition.ts";
import { verdictOn } from "../../state/verdict.ts";
import type { CardView } from "../../state/views.ts";
import type { ZooFeed } from "../../state/zoo-feed.ts";
import { useGame } from "../game-context.ts";
import { Icon } from "../parts/picture.tsx";
import { TemperTags } from "../tempers/nature.tsx";
import { limitText } from "./quote.tsx";

/** How long the truck would take, and how the animal would fare once here. */
export function Prospect({ card, seller }: { readonly card: CardView; readonly seller?: Point }): JSX.Element | null {
  const { home, contracts } = useGame();
  const estate = home.estate.value;
  if (!estate) return null;
  const { lack, cure, company } = verdictOn(breedOf(card), estate);
  const remedy = cure ? t(`cure.${cure.kind}`, { price: cure.price }) : t("verdict.noSite");
  const isForDelivery = lack !== undefined && contracts.wanting(card) !== undefined;
  const housing = lack ? `${t(`verdict.${lack}`)} ${remedy}` : t("verdict.housed");
  return (
    <ul class="terms">
      {seller && (
        <li>
          <Icon name="truck" /> {t("map.trip", { time: home.tripTo(seller) })}
        </li>
      )}
      <li>
        <Icon name={lack && !isForDelivery ? "alert" : "check"} /> {isForDelivery ? t("contracts.needsNoPen") : housing}
      </li>
      {natureOf(card).temperaments.length > 0 && (
        <li>
          <Icon name="anger" label={t("nav.nature")} />
          <span>
            <TemperTags animal={card} />
          </span>
        </li>
      )}
      {company && !isForDelivery && (
        <li>
          <Icon name="alert" /> {t(`verdict.${company}`)}
        </li>
      )}
    </ul>
  );
}

/** Why the server would refuse this zoo a purchase, in words. */
export function barToBuying(price: number, home: ZooFeed, limit?: Limit | null): string | undefined {
  if (limit) return limitText(limit, "buyer", price);
  const shortfall = price - home.coins.value;
  if (shortfall > 0) return t("map.short", { count: shortfall });
  if (home.isTruckFull.value) return t("refusal.truck_full");
  return home.affairs.value?.is_full ? t("refusal.zoo_full") : undefined;
}
