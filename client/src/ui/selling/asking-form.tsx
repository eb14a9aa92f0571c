import { FIRST_FAVOURS } from "@builazoo/shared/economy";
import { isFarTooLow, suggestedPrice } from "@builazoo/shared/rules/market/prices";
import { feeOn, isLowPrice, priceBand } from "@builazoo/shared/rules/market/trade";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n/language.ts";
import type { CardView } from "../../state/views.ts";
import { Button } from "../parts/action.tsx";
import { revealed, useFocus } from "../parts/focus.ts";
import { PriceField, priceIn } from "../parts/price-field.tsx";
import { FarTooLow } from "./far-too-low.tsx";
import { usePriceLevel } from "./price-level.ts";

interface Props {
  readonly card: CardView;
  /** Its price so far, if it is on offer already. */
  readonly current?: number;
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
  const { card, current, confirm, isIncomplete = false, isBusy, onPrice, onCancel, children } = props;
  const suggested = suggestedPrice(card.value, usePriceLevel(card.type));
  const [typed = String(current ?? suggested), setTyped] = useState<string>();
  const [doubted, setDoubted] = useState<number>();
  const band = priceBand(card.value);
  const price = priceIn(typed, band);
  const isReady = price !== undefined && !isIncomplete;

  function submit(event: Event): void {
    event.preventDefault();
    if (!isReady || isBusy) return;
    if (isFarTooLow(price, suggested)) setDoubted(price);
    else onPrice(price);
  }

  return (
    <form class="sell" noValidate tabIndex={-1} ref={useFocus()} onSubmit={submit}>
      <PriceField typed={typed} band={band} onType={setTyped} />
      <p class={price === undefined ? "warning" : ""} aria-live="polite">
        {price === undefined ? t("sell.band", band) : <Proceeds price={price} value={card.value} />}
        <br />
        <small>{t("sell.suggested", { suggested })}</small>
      </p>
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
        <div class="choice" ref={revealed}>
          <Button label={t("action.cancel")} onClick={onCancel} />
          <button type="submit" class="button primary" disabled={!isReady} aria-busy={isBusy}>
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
      {Math.abs(price - value) > FIRST_FAVOURS.given && t("sell.favour", { value })}
    </>
  );
}
