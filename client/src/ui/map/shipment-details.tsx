import type { JSX, TargetedMouseEvent } from "preact";
import { t } from "../../i18n/language.ts";
import { speciesName } from "../../i18n/words.ts";
import type { Shipment } from "../../state/shipping.ts";
import { useGame } from "../game-context.ts";
import { Pay, Stars } from "../parts/figures.tsx";
import { useFocus } from "../parts/focus.ts";
import { Likeness } from "../parts/picture.tsx";
import type { TruckDrag } from "./truck-drag.ts";

interface Props {
  readonly shipment: Shipment;
  readonly drag: TruckDrag<Shipment>;
  /** Whether the keyboard is on the truck. */
  readonly hasKeyboard: boolean;
}

/** The player's own animal beside the truck, with where it would go and for what. */
export function ShipmentDetails({ shipment, drag, hasKeyboard }: Props): JSX.Element | null {
  const { home, shipping } = useGame();
  const bubble = useFocus<HTMLButtonElement>();
  const animal = home.zoo.value?.animals[shipment.animalId];
  if (!animal) return null;
  const isInHand = shipping.isInHand.value;
  const bar = shipment.barTo(animal) ?? (home.isTruckFull.value ? t("refusal.truck_full") : undefined);
  const words = { name: animal.name, species: speciesName(animal.type), place: shipment.to.name };

  function nextStep(): "drop" | "drag" | "enter" | "tapTruck" {
    if (drag.carried.value) return "drop";
    if (!isInHand) return "drag";
    return hasKeyboard ? "enter" : "tapTruck";
  }

  function choose({ detail: pointerClicks }: TargetedMouseEvent<HTMLElement>): void {
    if (isInHand) shipping.letGo();
    else shipping.take();
    if (!isInHand && pointerClicks === 0) drag.truck?.focus();
  }

  return (
    <div class="lot shipment">
      <strong>
        {t("shipment.to", words)} <Pay coins={shipment.coins} renown={shipment.renown} />
      </strong>
      {shipment.coins > 0 && animal.value > shipment.coins && (
        <small class="lack">{t("shipment.worthMore", { name: animal.name, value: animal.value })}</small>
      )}
      <strong class={bar ? "short" : "prompt"} aria-live="polite">
        {bar ?? t(`shipment.${nextStep()}`, words)}
      </strong>
      <div class="way">
        <button
          type="button"
          class="offer"
          ref={bubble}
          aria-label={t("shipment.animal", words)}
          aria-pressed={isInHand}
          onPointerDown={(press) => drag.begin(press, shipment)}
          onClick={choose}
        >
          <OwnFace animalId={animal.id} />
        </button>
      </div>
    </div>
  );
}

export function OwnFace({ animalId }: { readonly animalId: string }): JSX.Element | null {
  const card = useGame().home.zoo.value?.animals[animalId];
  if (!card) return null;
  return (
    <>
      <Likeness card={card} />
      <span class="lines">
        <small>{card.name}</small>
        <Stars rarity={card.rarity} />
      </span>
    </>
  );
}
