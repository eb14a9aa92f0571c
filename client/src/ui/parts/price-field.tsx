import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { language, t } from "../../i18n/language.ts";
import { type Band, wholeNumberIn } from "../../input/whole-number.ts";
import { clamp } from "../../numbers.ts";

const ANY_PRICE: Band = { min: 0, max: Number.POSITIVE_INFINITY };
const STEPS: Readonly<Record<string, number>> = { ArrowUp: +1, ArrowDown: -1 };

interface Props {
  readonly label?: string;
  readonly typed: string;
  readonly band: Band;
  readonly onType: (typed: string) => void;
}

/** Undefined for anything but a whole price within the band. */
export function priceIn(typed: string, band: Band): number | undefined {
  return wholeNumberIn(typed, band, language.value);
}

export function PriceField({ label = t("sell.price"), typed, band, onType }: Props): JSX.Element {
  const id = useId();
  const number = priceIn(typed, ANY_PRICE);
  const nudge = (change: number): void => onType(String(clamp((number ?? 0) + change, band.min, band.max)));

  function stepByArrow(press: KeyboardEvent): void {
    const change = STEPS[press.key];
    if (!change) return;
    press.preventDefault();
    nudge(change);
  }

  return (
    <div class="stepper">
      <label for={id}>{label}</label>
      <button type="button" class="round" data-repeatable aria-label={t("sell.lower")} onClick={() => nudge(-1)}>
        −
      </button>
      <input
        id={id}
        type="text"
        role="spinbutton"
        inputMode="numeric"
        autocomplete="off"
        aria-valuemin={band.min}
        aria-valuemax={band.max}
        aria-valuenow={number}
        aria-invalid={priceIn(typed, band) === undefined}
        value={typed}
        onInput={(event) => onType(event.currentTarget.value)}
        onKeyDown={stepByArrow}
      />
      <button type="button" class="round" data-repeatable aria-label={t("sell.raise")} onClick={() => nudge(+1)}>
        +
      </button>
    </div>
  );
}
