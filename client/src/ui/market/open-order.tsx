import type { WantedJson } from "@builazoo/shared/protocol/answers";
import { refuseOutside } from "@builazoo/shared/protocol/refusals";
import { isFarTooLow, suggestedPrice } from "@builazoo/shared/rules/market/prices";
import { feeOn, priceBand } from "@builazoo/shared/rules/market/trade";
import { fulfils } from "@builazoo/shared/rules/market/wanted";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n/language.ts";
import { type AnimalView, pedigreeOf } from "../../state/views.ts";
import { useGame } from "../game-context.ts";
import { Button } from "../parts/action.tsx";
import { AnimalSummary } from "../parts/animal-summary.tsx";
import { Coins } from "../parts/figures.tsx";
import { revealed } from "../parts/focus.ts";
import { FarTooLow } from "../selling/far-too-low.tsx";
import { usePriceLevel } from "../selling/price-level.ts";
import { WantedSummary } from "./wanted-summary.tsx";

type Ending = "wanted.filled" | "refusal.wanted_gone";

/** Another zoo's order, with those of the player's animals that would fill it. */
export function OpenOrder({ order }: { readonly order: WantedJson }): JSX.Element {
  const game = useGame();
  const [isUnfolded, setUnfolded] = useState(false);
  const [ending, setEnding] = useState<Ending>();
  const ofSpecies = game.home.animals.value.filter(({ type }) => type === order.species);
  const fitting = ofSpecies.filter((animal) =>
    fulfils(order, { ...animal, colorId: animal.color_id, isIll: animal.is_ill, pedigree: pedigreeOf(animal) }),
  );
  const saleable = fitting
    .filter(({ value }) => !refuseOutside(priceBand(value), order.price))
    .sort((a, b) => a.value - b.value);

  async function fill({ id }: AnimalView): Promise<void> {
    const reply = await game.outbox.send({ type: "fill_wanted", wanted_id: order.id, animal_id: id });
    if (reply.ok) setEnding("wanted.filled");
    else if (reply.code === "wanted_gone") setEnding("refusal.wanted_gone");
    else game.showRefusal(reply.code);
  }

  const isOpen = !ending && saleable.length > 0;
  return (
    <div class="entry">
      <WantedSummary order={order} buyer={order.buyer.name} />
      {ending && <strong role="status">{t(ending)}</strong>}
      {!ending && !isOpen && ofSpecies.length > 0 && (
        <small>{t(fitting.length > 0 ? "wanted.outOfBand" : "wanted.noFit")}</small>
      )}
      {isOpen && (
        <button type="button" class="button" aria-expanded={isUnfolded} onClick={() => setUnfolded(!isUnfolded)}>
          {t("wanted.fit", { count: saleable.length })}
        </button>
      )}
      {isOpen && isUnfolded && <Candidates order={order} animals={saleable} onFill={(animal) => void fill(animal)} />}
    </div>
  );
}

interface Props {
  readonly order: WantedJson;
  readonly animals: readonly AnimalView[];
  readonly onFill: (animal: AnimalView) => void;
}

function Candidates({ order: { id, species, price }, animals, onFill }: Props): JSX.Element {
  const game = useGame();
  const level = usePriceLevel(species);
  const [doubtedId, setDoubted] = useState<string>();
  const isBusy = game.isPending({ type: "fill_wanted", wanted_id: id });

  return (
    <ul class="rows" ref={revealed}>
      {animals.map((animal) => {
        const bar = animal.listable_at > 0 && t("sell.locked", { time: game.home.timeUntil(animal.listable_at) });
        const suggested = suggestedPrice(animal.value, level);
        const sell = (): void => (isFarTooLow(price, suggested) ? setDoubted(animal.id) : onFill(animal));
        return (
          <li key={animal.id} class="remedy">
            <div class="row candidate">
              <AnimalSummary card={animal}>
                {t("animal.value")} <Coins amount={animal.value} /> {bar}
              </AnimalSummary>
              {!bar && <Button label={t("action.sell")} gain={price - feeOn(price)} isBusy={isBusy} onClick={sell} />}
            </div>
            {doubtedId === animal.id && (
              <FarTooLow
                name={animal.name}
                price={price}
                suggested={suggested}
                isBusy={isBusy}
                onYes={() => onFill(animal)}
                onNo={() => setDoubted(undefined)}
              />
            )}
          </li>
        );
      })}
    </ul>
  );
}
