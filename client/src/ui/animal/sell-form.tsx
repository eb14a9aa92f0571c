import { feeOn, isLowPrice, priceBand } from "@builazoo/shared/rules/trade";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import { clamp } from "../../numbers.ts";
import type { AnimalView } from "../../state/views.ts";
import { useGame } from "../game-context.ts";
import { Button } from "../parts/action.tsx";
import { useFocus } from "../parts/focus.ts";

interface Props {
  readonly animal: AnimalView;
  readonly onCancel: () => void;
}

export function SellForm({ animal, onCancel }: Props): JSX.Element {
  const game = useGame();
  const typed = useSignal(String(animal.value));
  const band = priceBand(animal.value);
  const price = Number(typed.value);
  const isValid = Number.isInteger(price) && price >= band.min && price <= band.max;
  const isBusy = game.isPending({ type: "list_animal", animal_id: animal.id });

  const nudge = (change: number) => (): void => {
    typed.value = String(clamp(Math.round(price || 0) + change, band.min, band.max));
  };

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (!isValid || isBusy) return;
    const isListed = await game.act({ type: "list_animal", animal_id: animal.id, price });
    if (isListed && !game.panel.value) game.panel.value = { kind: "sales" };
  }

  return (
    <form class="sell" noValidate tabIndex={-1} ref={useFocus()} onSubmit={(event) => void submit(event)}>
      <div class="stepper">
        <label for="price">{t("sell.price")}</label>
        <button type="button" class="round" aria-label={t("sell.lower")} onClick={nudge(-1)}>
          −
        </button>
        <input
          id="price"
          type="number"
          inputMode="numeric"
          {...band}
          value={typed}
          onInput={(event) => {
            typed.value = event.currentTarget.value;
          }}
        />
        <button type="button" class="round" aria-label={t("sell.raise")} onClick={nudge(+1)}>
          +
        </button>
      </div>
      <p class={isValid ? "" : "warning"} aria-live="polite">
        {isValid ? t("sell.proceeds", { proceeds: price - feeOn(price), fee: feeOn(price) }) : t("sell.band", band)}{" "}
        {isValid && isLowPrice(price, animal.value) && <strong>{t("sell.low")}</strong>}
      </p>
      <div class="choice">
        <Button label={t("action.cancel")} onClick={onCancel} />
        <button type="submit" class="button primary" disabled={!isValid} aria-busy={isBusy}>
          {t("sell.confirm")}
        </button>
      </div>
    </form>
  );
}
