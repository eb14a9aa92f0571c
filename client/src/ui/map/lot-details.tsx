import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import type { Lot } from "../../state/views.ts";
import { useGame } from "../game-context.ts";
import { Prospect } from "../market/prospect.tsx";
import { Quote } from "../market/quote.tsx";
import { Button } from "../parts/action.tsx";
import { AnimalSummary } from "../parts/animal-summary.tsx";
import { Coins } from "../parts/figures.tsx";
import type { Standing } from "./lot-standing.ts";

interface Props {
  readonly lot: Lot;
  readonly standing: Standing;
  readonly prompt: string;
}

/** All that a buyer should know of the offer in hand. */
export function LotDetails({ lot, standing: { quote, isGone, newPrice, bar }, prompt }: Props): JSX.Element {
  const { hand } = useGame();
  const { animal, reserved_for } = lot.offer;
  const agreeTo = (price: number) => (): void => hand.take({ ...lot, offer: { ...lot.offer, price } });
  return (
    <div class="lot">
      <AnimalSummary card={animal}>
        {quote ? (
          <Quote {...quote} />
        ) : (
          <>
            {t("animal.value")} <Coins amount={animal.value} />
          </>
        )}{" "}
        {animal.is_ill && <b class="tag bad">{t("map.ill")}</b>} {reserved_for && <b class="tag">{t("offer.yours")}</b>}
      </AnimalSummary>
      {!isGone && <Prospect card={animal} seller={lot.seller} />}
      <strong class={bar ? "short" : "prompt"} aria-live="polite">
        {bar ?? prompt}
      </strong>
      {newPrice !== undefined && <Button label={t("map.agree")} price={newPrice} onClick={agreeTo(newPrice)} />}
    </div>
  );
}
