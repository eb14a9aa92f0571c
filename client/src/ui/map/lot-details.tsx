import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import type { Lot, MapZooView } from "../../state/views.ts";
import { useGame } from "../game-context.ts";
import { barToBuying, Prospect } from "../market/prospect.tsx";
import { AnimalSummary } from "../parts/animal-summary.tsx";
import { Coins } from "../parts/figures.tsx";

interface Props {
  readonly lot: Lot;
  /** The seller as the map has it now, if it is in view. */
  readonly seller: MapZooView | undefined;
  readonly prompt: string;
}

/** All that a buyer should know of the offer in hand. */
export function LotDetails({ lot, seller, prompt }: Props): JSX.Element {
  const { home } = useGame();
  const { animal, price, reserved_for } = lot.offer;
  const bar = changeTo(lot, seller) ?? barToBuying(price, home);
  return (
    <div class="lot">
      <AnimalSummary card={animal}>
        {t("animal.value")} <Coins amount={animal.value} /> {animal.is_ill && <b class="tag bad">{t("map.ill")}</b>}{" "}
        {reserved_for && <b class="tag">{t("offer.yours")}</b>}
      </AnimalSummary>
      <Prospect lot={lot} />
      <strong class={bar ? "short" : "prompt"} aria-live="polite">
        {bar ?? prompt}
      </strong>
    </div>
  );
}

/** What has become of an offer since it was picked up, in words. A reserved one is not on the map to be watched. */
function changeTo({ offer }: Lot, seller: MapZooView | undefined): string | undefined {
  if (!seller || offer.reserved_for) return undefined;
  if (seller.offer?.id !== offer.id) return t("map.gone");
  return seller.offer.price === offer.price ? undefined : t("map.repriced", { price: seller.offer.price });
}
