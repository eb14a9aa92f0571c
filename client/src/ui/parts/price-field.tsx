import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { t } from "../../i18n/language.ts";
import { clamp } from "../../numbers.ts";

export interface Band {
  readonly min: number;
  readonly max: number;
}

interface Props {
  readonly typed: string;
  readonly band: Band;
  readonly onType: (typed: string) => void;
}

/** Undefined for anything but a whole price within the band. */
export function priceIn(typed: string, { min, max }: Band): number | undefined {
  const price = Number(typed);
  return Number.isInteger(price) && price >= min && price <= max ? price : undefined;
}

export function PriceField({ typed, band, onType }: Props): JSX.Element {
  const id = useId();
  const nudge = (change: number) => (): void => {
    onType(String(clamp(Math.round(Number(typed) || 0) + change, band.min, band.max)));
  };
  return (
    <div class="stepper">
      <label for={id}>{t("sell.price")}</label>
      <button type="button" class="round" data-repeatable aria-label={t("sell.lower")} onClick={nudge(-1)}>
        −
      </button>
      <input
        id={id}
        type="number"
        inputMode="numeric"
        {...band}
        value={typed}
        onInput={(event) => onType(event.currentTarget.value)}
      />
      <button type="button" class="round" data-repeatable aria-label={t("sell.raise")} onClick={nudge(+1)}>
        +
      </button>
    </div>
  );
}
