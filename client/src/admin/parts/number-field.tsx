import type { JSX } from "preact";
import { type Band, wholeNumberIn } from "../../input/whole-number.ts";
import { formatNumber } from "./cells.tsx";

const ANY_NUMBER: Band = { min: 0, max: Number.POSITIVE_INFINITY };

interface Props extends Band {
  readonly label: string;
  readonly note?: string;
  readonly name: string;
  readonly initial?: number;
}

/** The browser refuses to send its form, and says why, unless it holds a whole number within the band. */
export function NumberField({ label, note, name, initial, ...band }: Props): JSX.Element {
  function check(field: HTMLInputElement): void {
    const isWrong = wholeNumberIn(field.value, band, "en") === undefined;
    const advice = `Type a whole number from ${formatNumber(band.min)} to ${formatNumber(band.max)}.`;
    field.setCustomValidity(isWrong ? advice : "");
  }
  return (
    <label>
      {label}
      <input
        name={name}
        inputMode="numeric"
        autocomplete="off"
        defaultValue={initial}
        required
        onInput={(event) => check(event.currentTarget)}
      />
      {note && <span class="note">{note}</span>}
    </label>
  );
}

/** Reads what a `NumberField` let through. */
export function numberFrom(field = ""): number {
  return wholeNumberIn(field, ANY_NUMBER, "en") ?? Number.NaN;
}
