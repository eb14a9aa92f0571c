import { STUD_BAND } from "@builazoo/shared/economy";
import type { Address } from "@builazoo/shared/protocol/answers";
import { goingPrice } from "@builazoo/shared/rules/market/going-price";
import { usualStudFee } from "@builazoo/shared/rules/market/studs";
import { feeOn } from "@builazoo/shared/rules/market/trade";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n/language.ts";
import type { AnimalView } from "../../state/views.ts";
import { useGame } from "../game-context.ts";
import { useMarket } from "../market/going-prices.ts";
import { Action, Button } from "../parts/action.tsx";
import { Check } from "../parts/check.tsx";
import { revealed, useFocus } from "../parts/focus.ts";
import { PriceField, priceIn } from "../parts/price-field.tsx";
import { Reservation } from "../selling/sales.tsx";
import { ZooPicker } from "../selling/zoo-picker.tsx";

/** Puts one of the player's animals at stud, or takes it off. */
export function StudOffer({ animal }: { readonly animal: AnimalView }): JSX.Element {
  const game = useGame();
  const [isEditing, setEditing] = useState(false);
  const stud = game.home.affairs.value?.studs.find(({ animal_id }) => animal_id === animal.id);
  if (stud) {
    return (
      <div class="remark remedy">
        <p>
          {t("stud.offered", { name: animal.name, fee: stud.fee })}{" "}
          {stud.reserved_for && <Reservation zooId={stud.reserved_for} />}
        </p>
        <Action label={t("stud.withdraw")} intention={{ type: "withdraw_stud", animal_id: animal.id }} />
      </div>
    );
  }
  if (isEditing) return <FeeForm animal={animal} onDone={() => setEditing(false)} />;
  const isFertile = animal.stage === "young" || animal.stage === "mature";
  return <Button label={t("stud.offer")} icon="heart" disabled={!isFertile} onClick={() => setEditing(true)} />;
}

function FeeForm({ animal, onDone }: { readonly animal: AnimalView; readonly onDone: () => void }): JSX.Element {
  const game = useGame();
  const market = useMarket([animal.type]);
  const isKnown = market.demandsFor(animal.type) !== undefined;
  const usual = usualStudFee(goingPrice(animal, market.goodsOf(animal).demand));
  const [typed = isKnown ? String(usual) : "", setTyped] = useState<string>();
  const [isReserved, setReserved] = useState(false);
  const [friend, setFriend] = useState<Address>();
  const fee = priceIn(typed, STUD_BAND);
  const isReady = fee !== undefined && (!isReserved || friend !== undefined);
  const isBusy = game.isPending({ type: "offer_stud", animal_id: animal.id });

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (!isReady || isBusy) return;
    const reservation = isReserved && friend && { reserved_for: friend.id };
    if (await game.act({ type: "offer_stud", animal_id: animal.id, fee, ...reservation })) onDone();
  }

  return (
    <form class="sell" noValidate tabIndex={-1} ref={useFocus()} onSubmit={(event) => void submit(event)}>
      <PriceField label={t("stud.fee")} typed={typed} band={STUD_BAND} onType={setTyped} />
      <p class={typed && fee === undefined ? "warning" : ""} aria-live="polite">
        {fee === undefined
          ? t("sell.band", STUD_BAND)
          : t("stud.pitch", { name: animal.name, proceeds: fee - feeOn(fee) })}
      </p>
      <Check label={t("reserve.ask")} isOn={isReserved} onChange={setReserved} />
      {isReserved && <ZooPicker chosen={friend} onChoose={setFriend} />}
      <div class="choice" ref={revealed}>
        <Button label={t("action.cancel")} onClick={onDone} />
        <button type="submit" class="button primary" disabled={!isReady} aria-busy={isBusy}>
          {t("stud.offer")}
        </button>
      </div>
    </form>
  );
}
