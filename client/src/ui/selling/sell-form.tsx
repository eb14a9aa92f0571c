import type { Address } from "@builazoo/shared/protocol/answers";
import { stallPlaces } from "@builazoo/shared/rules/renown";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n/language.ts";
import type { AnimalView } from "../../state/views.ts";
import { useGame } from "../game-context.ts";
import { Button } from "../parts/action.tsx";
import { Check } from "../parts/check.tsx";
import { revealed, useFocus } from "../parts/focus.ts";
import { AskingForm } from "./asking-form.tsx";
import { ZooPicker } from "./zoo-picker.tsx";

interface Props {
  readonly animal: AnimalView;
  readonly onCancel: () => void;
}

export function SellForm({ animal, onCancel }: Props): JSX.Element {
  const game = useGame();
  const [isReserved, setReserved] = useState(false);
  const [buyer, setBuyer] = useState<Address>();

  async function list(price: number): Promise<void> {
    const reservation = isReserved && buyer && { reserved_for: buyer.id };
    const isListed = await game.act({ type: "list_animal", animal_id: animal.id, price, ...reservation });
    if (isListed && !game.panel.value) game.panel.value = { kind: "sales" };
  }

  const places = stallPlaces(game.home.rank.value);
  if (game.home.offers.value.length >= places) return <FullStall places={places} onCancel={onCancel} />;
  return (
    <AskingForm
      card={animal}
      confirm={t("sell.confirm")}
      isIncomplete={isReserved && !buyer}
      isBusy={game.isPending({ type: "list_animal", animal_id: animal.id })}
      onPrice={(price) => void list(price)}
      onCancel={onCancel}
    >
      <Check label={t("reserve.ask")} isOn={isReserved} onChange={setReserved} />
      {isReserved && <ZooPicker chosen={buyer} onChoose={setBuyer} />}
    </AskingForm>
  );
}

function FullStall({ places, onCancel }: Pick<Props, "onCancel"> & { readonly places: number }): JSX.Element {
  const game = useGame();
  return (
    <div class="sell" tabIndex={-1} ref={useFocus()}>
      <p class="warning">{t("stall.full", { places })}</p>
      <div class="choice" ref={revealed}>
        <Button label={t("action.cancel")} onClick={onCancel} />
        <Button label={t("map.mySales")} icon="tag" tone="primary" onClick={() => game.showHome({ kind: "sales" })} />
      </div>
    </div>
  );
}
