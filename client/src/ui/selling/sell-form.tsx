import type { Address } from "@builazoo/shared/protocol/answers";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n/language.ts";
import type { AnimalView } from "../../state/views.ts";
import { useGame } from "../game-context.ts";
import { Check } from "../parts/check.tsx";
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
