import { isOnProbation, priceInFullHealth } from "@builazoo/shared/rules/market/favours";
import { type Goods, goingPrice } from "@builazoo/shared/rules/market/going-price";
import { stallPlaces } from "@builazoo/shared/rules/renown";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import { penName } from "../../i18n/words.ts";
import { BULK_ACTIONS, type BulkAction, cautionOn, planBatch } from "../../state/bulk.ts";
import type { AnimalView, Estate } from "../../state/views.ts";
import { useGame } from "../game-context.ts";
import { useMarket } from "../market/going-prices.ts";
import { Button } from "../parts/action.tsx";
import { Awaiting } from "../parts/answer.tsx";
import { Choice, setterOf } from "../parts/choice.tsx";
import { SecondThought } from "../parts/second-thought.tsx";

interface Props {
  readonly animals: readonly AnimalView[];
  readonly estate: Estate;
}

/** One action for all the ticked animals. What cannot be taken back is confirmed first. */
export function BulkBar({ animals, estate }: Props): JSX.Element {
  const game = useGame();
  const chosen = useSignal(0);
  // What the player was asked about. Any change to it takes the question back.
  const asked = useSignal<string>();
  const isBusy = useSignal(false);
  const actions: readonly BulkAction[] = [...BULK_ACTIONS, ...estate.terrain.pens];
  const action = actions[chosen.value] ?? "feed";
  const market = useMarket(action === "sell" ? animals.map(({ type }) => type) : []);
  // Probation counts what is asked under the price in full health as a gift.
  const priceOf = (goods: Goods): number =>
    isOnProbation(game.home.renown.value) ? priceInFullHealth(goods) : goingPrice(goods.animal, goods.demand);
  const batch = planBatch(action, animals, estate, {
    priceOf: (animal) => priceOf(market.goodsOf(animal)),
    places: stallPlaces(game.home.rank.value) - game.home.offers.value.length,
    favourites: game.home.desk.value.favourites,
  });
  const { intentions, price } = batch;
  const caution = cautionOn(action, batch, animals, estate);
  const count = intentions.length;
  const options = actions.map((each, value) => ({
    value,
    text: typeof each === "string" ? t(`bulk.${each}`) : t("bulk.move", { pen: penName(each) }),
  }));

  const isFinal = action === "release" || action === "sell";
  const subject = `${chosen.value} ${animals.map(({ id }) => id)}`;

  async function apply(): Promise<void> {
    asked.value = undefined;
    isBusy.value = true;
    await game.actInTurn(intentions);
    isBusy.value = false;
  }

  const setAsked = setterOf(asked);
  if (asked.value === subject) {
    return (
      <div class="bulk">
        <SecondThought
          question={`${t(action === "sell" ? "bulk.askSell" : "bulk.askRelease", { count })} ${caution}`}
          yes={t("bulk.confirm", { count })}
          isBusy={false}
          onYes={() => void apply()}
          onNo={() => setAsked(undefined)}
        />
      </div>
    );
  }
  return (
    <div class="bulk">
      <p aria-live="polite">{!isBusy.value && caution}</p>
      {market.failure && <Awaiting answer={market} text="" />}
      <Choice label={t("bulk.action")} options={options} current={chosen.value} onChoose={setterOf(chosen)} />
      <Button
        label={t("bulk.apply", { count })}
        tone="primary"
        {...(price > 0 && { price })}
        disabled={count === 0 || market.isAwaited || market.failure !== undefined}
        isBusy={isBusy.value}
        onClick={() => (isFinal ? setAsked(subject) : void apply())}
      />
    </div>
  );
}
