import { MARKET_BAND, PROBATION } from "@builazoo/shared/economy";
import { RARITIES } from "@builazoo/shared/rules/animals/animal";
import { goingBid, typical } from "@builazoo/shared/rules/market/going-price";
import { WANTED_TICKS } from "@builazoo/shared/rules/market/wanted";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n/language.ts";
import type { WantedDraft } from "../../state/panels.ts";
import { useGame } from "../game-context.ts";
import { Button } from "../parts/action.tsx";
import { Awaiting } from "../parts/answer.tsx";
import { useFocus } from "../parts/focus.ts";
import { PriceField, priceIn } from "../parts/price-field.tsx";
import { ColorChoice, OptionalChoice, RarityChoice, SpeciesChoice } from "./choices.tsx";
import { useCanGive, useMarket } from "./going-prices.ts";
import { Quote } from "./quote.tsx";

interface Props {
  readonly draft: WantedDraft;
  readonly onDone: () => void;
}

export function WantedForm({ draft, onDone }: Props): JSX.Element {
  const game = useGame();
  const [species, setSpecies] = useState(draft.species);
  const [color_id, setColor] = useState(draft.color_id);
  const [least_rarity = 1, setRarity] = useState(RARITIES.find((rarity) => rarity === draft.least_rarity));
  const [strangerId, setStranger] = useState<string>();
  const market = useMarket(species ? [species] : []);
  const demands = species && market.demandsFor(species);
  const going = demands && goingBid(demands, color_id, least_rarity);
  const canGive = useCanGive();
  const highest = going === undefined || canGive === undefined ? undefined : going + canGive;
  const [chosen, setTyped] = useState<string>();
  const typed = chosen ?? (market.failure ? "" : String(going ?? typical(least_rarity).value));

  const own = game.home.animals.value.filter(({ type }) => type === species);
  const not_kin_to = own.find(({ id }) => id === strangerId)?.id;
  const band = { ...MARKET_BAND, max: Math.min(MARKET_BAND.max, highest ?? MARKET_BAND.max) };
  const price = priceIn(typed, band);
  const shortfall = (price ?? 0) - game.home.coins.value;
  const isFull = game.home.affairs.value?.is_full;
  const isPriced = price !== undefined && shortfall <= 0 && (chosen !== undefined || !market.isAwaited);
  const isReady = species !== undefined && isPriced && !isFull;
  const isBusy = game.isPending({ type: "post_wanted" });

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (!isReady || isBusy) return;
    const terms = { species, least_rarity, price, ...(color_id !== undefined && { color_id }) };
    if (await game.act({ type: "post_wanted", ...terms, ...(not_kin_to && { not_kin_to }) })) onDone();
  }

  return (
    <form class="sell" noValidate tabIndex={-1} ref={useFocus()} onSubmit={(event) => void submit(event)}>
      <h3>{t("wanted.new")}</h3>
      <SpeciesChoice none={t("search.chooseSpecies")} current={species} onChoose={setSpecies} />
      <div class="fields">
        <ColorChoice current={color_id} onChoose={setColor} />
        <RarityChoice current={least_rarity} onChoose={setRarity} />
      </div>
      {own.length > 0 && (
        <OptionalChoice
          label={t("wanted.kin")}
          none={t("wanted.anyKin")}
          values={own.map(({ id }) => id)}
          textOf={(id) => t("wanted.notKin", { name: own.find((animal) => animal.id === id)?.name ?? "" })}
          current={not_kin_to}
          onChoose={setStranger}
        />
      )}
      <PriceField typed={typed} band={band} onType={setTyped} />
      <p class={price === undefined || shortfall > 0 ? "warning" : ""} aria-live="polite">
        {price === undefined && `${t("sell.band", band)} `}
        {shortfall > 0 && `${t("map.short", { count: shortfall })} `}
        {going && <Quote going_price={going} alive={color_id === undefined ? undefined : demands[color_id]?.alive} />}{" "}
        {highest && t("probation.bidding", { rank: PROBATION.untilRank, most: highest })}
      </p>
      {market.failure && <Awaiting answer={market} text="" />}
      {isFull && <p class="warning">{t("refusal.zoo_full")}</p>}
      <small>{t("wanted.escrow", { time: game.home.timeFor(WANTED_TICKS) })}</small>
      <div class="choice">
        <Button label={t("action.cancel")} onClick={onDone} />
        <button type="submit" class="button primary" disabled={!isReady} aria-busy={isBusy}>
          {t("wanted.post")}
        </button>
      </div>
    </form>
  );
}
