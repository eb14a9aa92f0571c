import { isLowPrice } from "@builazoo/shared/rules/market/trade";
import type { JSX, TargetedMouseEvent } from "preact";
import { t } from "../../i18n/language.ts";
import { speciesName } from "../../i18n/words.ts";
import type { Lot, OfferView } from "../../state/views.ts";
import { useGame } from "../game-context.ts";
import { Price, Stars } from "../parts/figures.tsx";
import { Likeness } from "../parts/picture.tsx";
import type { MapFocus } from "./map-focus.ts";
import type { OfferDrag } from "./offer-drag.ts";

export interface SignProps {
  readonly drag: OfferDrag;
  readonly focus: MapFocus;
  readonly tabIndex: number;
}

interface Props extends SignProps {
  readonly lot: Lot;
  /** The seller's name. */
  readonly zoo: string;
}

export function OfferBubble({ lot, zoo, drag, focus, tabIndex }: Props): JSX.Element {
  const game = useGame();
  const { id, price, animal } = lot.offer;
  const isChosen = game.hand.offerId.value === id;
  const isBusy = game.isPending({ type: "buy_offer", offer_id: id });

  function choose({ currentTarget, detail: pointerClicks }: TargetedMouseEvent<HTMLElement>): void {
    // Choosing it again after a change of price is how the player agrees to the new one.
    const isTaken = !isBusy && !(isChosen && game.hand.lot.value?.offer.price === price);
    if (isTaken) game.hand.take(lot);
    else game.hand.letGo();
    if (isTaken && pointerClicks === 0) focus.carryToTruck(currentTarget);
  }

  return (
    <button
      type="button"
      class="offer"
      tabIndex={tabIndex}
      title={isLowPrice(price, animal.value) ? t("map.low") : undefined}
      aria-label={t("map.offer", { species: speciesName(animal.type), stage: t(`stage.${animal.stage}`), price, zoo })}
      aria-pressed={isChosen}
      aria-busy={isBusy}
      onPointerDown={(press) => isBusy || drag.begin(press, lot)}
      onClick={choose}
    >
      <OfferFace offer={lot.offer} />
    </button>
  );
}

export function OfferFace({ offer }: { readonly offer: OfferView }): JSX.Element {
  const { animal } = offer;
  return (
    <>
      <Likeness card={animal} />
      <span class="lines">
        <small>{speciesName(animal.type)}</small>
        <Stars rarity={animal.rarity} />
        <Price offer={offer} />
      </span>
    </>
  );
}
