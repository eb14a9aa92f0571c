import type { QuotedWanted } from "@builazoo/shared/protocol/market";
import { limitOn } from "@builazoo/shared/rules/market/favours";
import { goingPrice } from "@builazoo/shared/rules/market/going-price";
import { isFarTooLow } from "@builazoo/shared/rules/market/prices";
import { feeOn } from "@builazoo/shared/rules/market/trade";
import { fulfils } from "@builazoo/shared/rules/market/wanted";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n/language.ts";
import { fetchAllowance } from "../../net/market.ts";
import { type AnimalView, pedigreeOf } from "../../state/views.ts";
import { useGame } from "../game-context.ts";
import { Button } from "../parts/action.tsx";
import { AnimalSummary } from "../parts/animal-summary.tsx";
import { useAnswer } from "../parts/answer.tsx";
import { revealed } from "../parts/focus.ts";
import { FarTooLow } from "../selling/far-too-low.tsx";
import { useMarket } from "./going-prices.ts";
import { limitText, Quote } from "./quote.tsx";
import { WantedSummary } from "./wanted-summary.tsx";

type Ending = "wanted.filled" | "refusal.wanted_gone";

/** Another zoo's order, with those of the player's animals that would fill it. */
export function OpenOrder({ order }: { readonly order: QuotedWanted }): JSX.Element {
  const game = useGame();
  const [isUnfolded, setUnfolded] = useState(false);
  const [ending, setEnding] = useState<Ending>();
  const ofSpecies = game.home.animals.value.filter(({ type }) => type === order.species);
  const saleable = ofSpecies
    .filter((animal) =>
      fulfils(order, { ...animal, colorId: animal.color_id, isIll: animal.is_ill, pedigree: pedigreeOf(animal) }),
    )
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
      {!ending && !isOpen && ofSpecies.length > 0 && <small>{t("wanted.noFit")}</small>}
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
  readonly order: QuotedWanted;
  readonly animals: readonly AnimalView[];
  readonly onFill: (animal: AnimalView) => void;
}

function Candidates({ order, animals, onFill }: Props): JSX.Element {
  const game = useGame();
  const { id, species, price, favour: pledged, buyer_can_receive } = order;
  const market = useMarket([species]);
  const allowance = useAnswer(id, () => fetchAllowance(game.credentials));
  const [doubtedId, setDoubted] = useState<string>();
  const isBusy = game.isPending({ type: "fill_wanted", wanted_id: id });
  if (market.isAwaited || !(allowance.value ?? allowance.failure)) return <p role="status">{t("prices.loading")}</p>;

  function barTo(animal: AnimalView): string | undefined {
    if (animal.listable_at > 0) return t("sell.locked", { time: game.home.timeUntil(animal.listable_at) });
    if (!allowance.value || buyer_can_receive === null) return undefined;
    const bargain = { ...market.goodsOf(animal), side: "seller", pledged, price } as const;
    const limit = limitOn(bargain, allowance.value, buyer_can_receive);
    return limit && limitText(limit, "seller", price);
  }

  return (
    <ul class="rows" ref={revealed}>
      {animals.map((animal) => {
        const bar = barTo(animal);
        const { demand } = market.goodsOf(animal);
        const suggested = goingPrice(animal, demand);
        const sell = (): void => (isFarTooLow(price, suggested) ? setDoubted(animal.id) : onFill(animal));
        return (
          <li key={animal.id} class="remedy">
            <div class="row candidate">
              <AnimalSummary card={animal}>
                <Quote going_price={suggested} alive={demand.alive} /> {bar}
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
