import { type Phrase, PITCHES } from "@builazoo/shared/catalog/phrases";
import { MARKET_BAND, PROBATION } from "@builazoo/shared/economy";
import type { StudbookEntry } from "@builazoo/shared/protocol/studbook";
import { limitOnGift } from "@builazoo/shared/rules/market/favours";
import { goingPrice } from "@builazoo/shared/rules/market/going-price";
import { isFarTooLow } from "@builazoo/shared/rules/market/prices";
import { PROPOSAL_LIMITS, PROPOSAL_TICKS } from "@builazoo/shared/rules/market/proposals";
import { feeOn } from "@builazoo/shared/rules/market/trade";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n/language.ts";
import { biomeName, speciesName } from "../../i18n/words.ts";
import { fetchEntry, fetchStudbook } from "../../net/dealing.ts";
import type { ProposalDraft } from "../../state/panels.ts";
import { type CardView, cardOf } from "../../state/views.ts";
import { useGame } from "../game-context.ts";
import { OptionalChoice } from "../market/choices.tsx";
import { useCanGive, useMarket } from "../market/going-prices.ts";
import { DetailSheet } from "../panels/detail-sheet.tsx";
import { AnimalSummary } from "../parts/animal-summary.tsx";
import { Awaiting, useAnswer, usePolled } from "../parts/answer.tsx";
import { Choice } from "../parts/choice.tsx";
import { Swatch } from "../parts/odds.tsx";
import { PriceField, priceIn } from "../parts/price-field.tsx";
import { SecondThought } from "../parts/second-thought.tsx";

const PAYMENTS = ["none", "give", "take"] as const;
type Payment = (typeof PAYMENTS)[number];

/** The other zoo's animals that the form offers to choose from. Any other is reached by a visit, or the studbook. */
const MOST_LISTED = 50;

export function ProposalForm({ draft }: { readonly draft: ProposalDraft }): JSX.Element {
  const { credentials } = useGame();
  const { zoo, takeAnimalId } = draft;
  const answer = useAnswer(zoo.id, async () => {
    const { items } = await fetchStudbook(credentials, { zoo_id: zoo.id, limit: MOST_LISTED });
    const isListed = !takeAnimalId || items.some(({ id }) => id === takeAnimalId);
    const entries: readonly StudbookEntry[] = isListed
      ? items
      : [await fetchEntry(credentials, takeAnimalId), ...items];
    return entries.filter(({ is_for_trade, auction_id }) => is_for_trade && !auction_id);
  });
  return (
    <DetailSheet title={t("proposal.title")}>
      {answer.value ? (
        <Fields draft={draft} theirs={answer.value} />
      ) : (
        <Awaiting answer={answer} text={t("studbook.loading")} />
      )}
    </DetailSheet>
  );
}

function Fields({ draft, theirs }: { draft: ProposalDraft; theirs: readonly StudbookEntry[] }): JSX.Element {
  const game = useGame();
  const { zoo, counters, coins: firstCoins = 0 } = draft;
  const [giveId, setGiveId] = useState(draft.giveAnimalId);
  const [takeId, setTakeId] = useState(draft.takeAnimalId);
  const [payment, setPayment] = useState<Payment>(firstCoins === 0 ? "none" : firstCoins > 0 ? "give" : "take");
  const [typed, setTyped] = useState(String(Math.abs(firstCoins) || 10));
  const [phrase, setPhrase] = useState<Phrase>();
  const [doubted, setDoubted] = useState<string>();
  const open = usePolled(game.proposals.open).value ?? [];

  const mine = game.home.animals.value.filter(({ listable_at }) => listable_at === 0);
  const given = mine.find(({ id }) => id === giveId);
  const asked = theirs.find(({ animal }) => animal.id === takeId)?.animal;
  const taken = asked && cardOf(asked);
  const coins = payment === "none" ? 0 : priceIn(typed, MARKET_BAND);
  const [give_coins, take_coins] = payment === "give" ? [coins ?? 0, 0] : [0, coins ?? 0];
  const market = useMarket([given ?? [], taken ?? []].flat().map(({ type }) => type));
  const canGive = useCanGive();
  const sides = [
    { coins: give_coins, goods: given && market.goodsOf(given) },
    { coins: take_coins, goods: taken && market.goodsOf(taken) },
  ] as const;
  const [worthGiven = 0, worthAsked = 0] = sides.map(
    ({ coins, goods }) => coins + (goods ? goingPrice(goods.animal, goods.demand) : 0),
  );
  const worthTaken = worthAsked - (take_coins > 0 ? feeOn(take_coins) : 0);
  const isPriced = !market.isAwaited && !market.failure;

  /** Why the server would refuse, in words. */
  function barToSending(): string | undefined {
    const { coins: purse, affairs } = game.home;
    const out = affairs.value?.deposits.filter(({ kind }) => kind === "proposal").length ?? 0;
    const isCapped = canGive !== undefined && !zoo.is_bot && isPriced;
    const limit = isCapped && limitOnGift(...sides, canGive, Number.POSITIVE_INFINITY);
    if ((giveId && !given) || (takeId && !taken)) return t("proposal.unavailable");
    if (coins === undefined) return t("sell.band", MARKET_BAND);
    if (!given && give_coins === 0) return t("proposal.giveSomething");
    if (out >= PROPOSAL_LIMITS.sent) return t("proposal.tooMany", { most: PROPOSAL_LIMITS.sent });
    if (open.filter(({ to_zoo_id }) => to_zoo_id === zoo.id).length >= PROPOSAL_LIMITS.sentToOne)
      return t("proposal.tooManyToOne", { most: PROPOSAL_LIMITS.sentToOne });
    if (give_coins > purse.value) return t("map.short", { count: give_coins - purse.value });
    if (limit) return t("proposal.limit.giving", { ...limit, rank: PROBATION.untilRank });
    return taken && !given && affairs.value?.is_full ? t("refusal.zoo_full") : undefined;
  }
  const bar = barToSending();
  const balance = isPriced ? t("proposal.balance", { given: worthGiven, received: worthTaken }) : "";
  const isBusy = game.isPending({ type: "send_proposal" });

  const terms = `${giveId} ${give_coins} ${takeId} ${take_coins}`;

  function submit(event: Event): void {
    event.preventDefault();
    if (bar || isBusy || market.isAwaited) return;
    if (!isPriced || isFarTooLow(worthTaken, worthGiven)) setDoubted(terms);
    else void send();
  }

  async function send(): Promise<void> {
    const animals = { ...(given && { give_animal_id: given.id }), ...(taken && { take_animal_id: taken.id }) };
    const extras = { ...(phrase && { phrase }), ...(counters && { counters }) };
    const isSent = await game.act({
      type: "send_proposal",
      zoo_id: zoo.id,
      give_coins,
      take_coins,
      ...animals,
      ...extras,
    });
    if (isSent) game.showMap({ kind: "proposals" });
  }

  return (
    <form class="sell" noValidate onSubmit={submit}>
      <strong>{t("proposal.to", { zoo: zoo.name })}</strong>
      <AnimalChoice label={t("proposal.youGive")} cards={mine} chosenId={giveId} onChoose={setGiveId} />
      <AnimalChoice
        label={t("proposal.youGet")}
        cards={theirs.map(({ animal }) => cardOf(animal))}
        chosenId={takeId}
        onChoose={setTakeId}
      />
      <Choice
        label={t("score.coins")}
        options={PAYMENTS.map((value) => ({ value, text: t(`proposal.payment.${value}`) }))}
        current={payment}
        onChoose={setPayment}
      />
      {payment !== "none" && <PriceField label={t("score.coins")} typed={typed} band={MARKET_BAND} onType={setTyped} />}
      <OptionalChoice<Phrase>
        label={t("proposal.word")}
        none={t("proposal.noWord")}
        values={PITCHES}
        textOf={(each) => t(`phrase.${each}`)}
        current={phrase}
        onChoose={setPhrase}
      />
      <small>{t("proposal.escrow", { time: game.home.timeFor(PROPOSAL_TICKS) })}</small>
      <div class="footing">
        {doubted === terms && !bar ? (
          <SecondThought
            question={`${balance} ${t("proposal.doubt")}`}
            yes={t("proposal.sendAnyway")}
            isBusy={isBusy}
            onYes={() => void send()}
            onNo={() => setDoubted(undefined)}
          />
        ) : (
          <>
            <p class={bar ? "warning" : ""} aria-live="polite">
              {bar ?? balance}
            </p>
            <button
              type="submit"
              class="button primary"
              disabled={bar !== undefined || market.isAwaited}
              aria-busy={isBusy}
            >
              {t("proposal.send")}
            </button>
          </>
        )}
      </div>
    </form>
  );
}

interface ChoiceProps {
  readonly label: string;
  readonly cards: readonly CardView[];
  readonly chosenId: string | undefined;
  readonly onChoose: (animalId: string | undefined) => void;
}

function AnimalChoice({ label, cards, chosenId, onChoose }: ChoiceProps): JSX.Element {
  const chosen = cards.find(({ id }) => id === chosenId);
  const textOf = ({ type, rarity, color_id, name }: CardView): string =>
    `${speciesName(type)} ${rarity}★, ${biomeName(color_id)}: ${name}`;
  const texts = new Map(cards.map((card) => [card.id, textOf(card)]));
  // It stays in the menu, so that the player can choose "no animal" in its place.
  if (chosenId && !chosen) texts.set(chosenId, t("proposal.noLonger"));
  return (
    <div class="side">
      <h3>{label}</h3>
      <OptionalChoice
        label={label}
        none={t("proposal.noAnimal")}
        values={[...texts].sort(([, a], [, b]) => a.localeCompare(b)).map(([id]) => id)}
        textOf={(id) => texts.get(id) ?? ""}
        current={chosenId}
        onChoose={onChoose}
      />
      {chosen && (
        <AnimalSummary card={chosen}>
          <Swatch colorId={chosen.color_id} />
        </AnimalSummary>
      )}
    </div>
  );
}
