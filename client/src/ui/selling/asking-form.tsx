import { MARKET_BAND, PROBATION } from "@builazoo/shared/economy";
import { lowestAsk, priceInFullHealth } from "@builazoo/shared/rules/market/favours";
import { goingPrice } from "@builazoo/shared/rules/market/going-price";
import { isFarTooLow } from "@builazoo/shared/rules/market/prices";
import { feeOn, isLowPrice } from "@builazoo/shared/rules/market/trade";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../i18n/language.ts";
import type { CardView } from "../../state/views.ts";
import { useCanGive, useMarket } from "../market/going-prices.ts";
import { Quote } from "../market/quote.tsx";
import { Button } from "../parts/action.tsx";
import { Awaiting } from "../parts/answer.tsx";
import { revealed, useFocus } from "../parts/focus.ts";
import { PriceField, priceIn } from "../parts/price-field.tsx";
import { FarTooLow } from "./far-too-low.tsx";

interface Props {
  readonly card: CardView;
  /** Set if it is on offer already. */
  readonly offer?: { readonly id: string; readonly price: number };
  /** Probation allows no favour there. */
  readonly isAuction?: boolean;
  readonly confirm: string;
  /** Whether one of the further fields has yet to be filled. */
  readonly isIncomplete?: boolean;
  readonly isBusy: boolean;
  readonly onPrice: (price: number) => void;
  readonly onCancel: () => void;
  readonly children?: ComponentChildren;
}

/** Asks what an animal should sell for, and asks again when that is far too little. */
export function AskingForm(props: Props): JSX.Element {
  const { card, offer, confirm, isIncomplete = false, isBusy, onPrice, onCancel, children } = props;
  const market = useMarket([card.type]);
  const canGive = useCanGive(offer?.id);
  const goods = market.goodsOf(card);
  const suggested = goingPrice(card, goods.demand);
  const isCapped = canGive !== undefined && !market.isAwaited && !market.failure;
  const lowest = isCapped ? (props.isAuction ? priceInFullHealth(goods) : lowestAsk(goods, canGive)) : 0;
  const band = { ...MARKET_BAND, min: Math.max(MARKET_BAND.min, lowest) };
  const first = offer?.price ?? (market.failure ? "" : Math.max(suggested, band.min));
  const [typed = String(first), setTyped] = useState<string>();
  const [doubted, setDoubted] = useState<number>();
  const price = priceIn(typed, band);
  const isReady = price !== undefined && !isIncomplete;

  // A press that comes before the going price waits for it, so that no scarce animal goes for a common one's price.
  const [isSubmitted, setSubmitted] = useState(false);
  useLayoutEffect(() => {
    if (!isSubmitted || market.isAwaited) return;
    setSubmitted(false);
    if (!isReady) return;
    if (isFarTooLow(price, suggested)) setDoubted(price);
    else onPrice(price);
  }, [isSubmitted, market.isAwaited]);

  // The going price and probation's limit come later, and each adds a line.
  const form = useFocus<HTMLFormElement>();
  useLayoutEffect(() => revealed(form.current), [market.isAwaited, isCapped]);

  function submit(event: Event): void {
    event.preventDefault();
    if (isReady && !isBusy) setSubmitted(true);
  }

  return (
    <form class="sell" noValidate tabIndex={-1} ref={form} onSubmit={submit}>
      <PriceField typed={typed} band={band} onType={setTyped} />
      <p class={price === undefined ? "warning" : ""} aria-live="polite">
        {price === undefined ? t("sell.band", band) : <Proceeds price={price} value={card.value} />}
        <br />
        <small>
          {market.isAwaited && t("prices.loading")}
          {market.demandsFor(card.type) && <Quote going_price={suggested} alive={goods.demand.alive} />}{" "}
          {band.min > MARKET_BAND.min && t("probation.asking", { rank: PROBATION.untilRank, least: band.min })}
        </small>
      </p>
      {market.failure && <Awaiting answer={market} text="" />}
      {children}
      {isReady && doubted === price ? (
        <FarTooLow
          name={card.name}
          price={price}
          suggested={suggested}
          isBusy={isBusy}
          onYes={() => onPrice(price)}
          onNo={() => setDoubted(undefined)}
        />
      ) : (
        <div class="choice pinned">
          <Button label={t("action.cancel")} onClick={onCancel} />
          <button type="submit" class="button primary" disabled={!isReady} aria-busy={isBusy || isSubmitted}>
            {confirm}
          </button>
        </div>
      )}
    </form>
  );
}

function Proceeds({ price, value }: { readonly price: number; readonly value: number }): JSX.Element {
  return (
    <>
      {t("sell.proceeds", { proceeds: price - feeOn(price), fee: feeOn(price) })}{" "}
      {isLowPrice(price, value) && <strong>{t("sell.low")} </strong>}
    </>
  );
}
