import { PRICE_LIMITS } from "@builazoo/shared/economy";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n/language.ts";
import { priceIn } from "../parts/price-field.tsx";

interface Props {
  readonly current: number | undefined;
  readonly onChoose: (price: number | undefined) => void;
}

/** A search's highest price. What is not a price stays as it was typed, and filters nothing. */
export function MaxPrice({ current, onChoose }: Props): JSX.Element {
  const [lastTyped, setTyped] = useState("");
  // The search can also be changed from elsewhere.
  const typed = priceIn(lastTyped, PRICE_LIMITS) === current ? lastTyped : String(current ?? "");
  const isWrong = current === undefined && typed.trim() !== "";
  return (
    <>
      <label class="wide check">
        {t("search.maxPrice")}
        <input
          type="text"
          inputMode="numeric"
          autocomplete="off"
          aria-invalid={isWrong}
          value={typed}
          onInput={({ currentTarget: { value } }) => {
            setTyped(value);
            onChoose(priceIn(value, PRICE_LIMITS));
          }}
        />
      </label>
      {isWrong && (
        <p class="wide warning" role="alert">
          {t("sell.band", PRICE_LIMITS)}
        </p>
      )}
    </>
  );
}
