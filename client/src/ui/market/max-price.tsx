import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n/language.ts";
import { priceIn } from "../parts/price-field.tsx";

/** All that an offer can cost. */
const BAND = { min: 1, max: 1_000_000 };

interface Props {
  readonly current: number | undefined;
  readonly onChoose: (price: number | undefined) => void;
}

/** A search's highest price. What is not a price stays as it was typed, and filters nothing. */
export function MaxPrice({ current, onChoose }: Props): JSX.Element {
  const [lastTyped, setTyped] = useState("");
  // The search can also be changed from elsewhere.
  const typed = priceIn(lastTyped, BAND) === current ? lastTyped : String(current ?? "");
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
            onChoose(priceIn(value, BAND));
          }}
        />
      </label>
      {isWrong && (
        <p class="wide warning" role="alert">
          {t("sell.band", BAND)}
        </p>
      )}
    </>
  );
}
