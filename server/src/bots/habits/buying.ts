import { SPECIES } from "@builazoo/shared/catalog/species";
import { BOT_BUYING } from "@builazoo/shared/economy";
import { hasVariant } from "@builazoo/shared/rules/animals/album";
import { bestPenFor } from "@builazoo/shared/rules/land/housing";
import { terrainOf } from "@builazoo/shared/rules/land/terrain";
import { isFull } from "../../sim/animals/capacity.ts";
import { isTruckFull } from "../../sim/deliveries/deliveries.ts";
import { roll } from "../../sim/dice.ts";
import type { SeenOffer } from "../market-view.ts";
import { needsOf } from "../needs.ts";
import { isEndangered } from "../stock.ts";
import { type Appraisal, canSpare, type Decision, type Habit, type Situation } from "../strategy.ts";

export const reclaim: Habit = {
  times: 2,
  decide(situation) {
    for (const { fits, reason } of needsOf(situation)) {
      const own = situation.zoo.offers.find(({ animal }) => fits(animal));
      if (own) return { intention: { type: "cancel_offer", offer_id: own.id }, reason };
    }
    return undefined;
  },
};

export const buyWhatItNeeds: Habit = {
  times: 3,
  decide(situation) {
    if (!canFetch(situation)) return undefined;
    for (const need of needsOf(situation)) {
      const fitting = situation.offers.filter(
        ({ animal, price }) => animal.type === need.wish.species && price <= need.mostCoins && need.fits(animal),
      );
      const decision = buyCheapest(fitting, () => need, situation);
      if (decision) return decision;
    }
    return undefined;
  },
};

/** So that a player always has a buyer. The bot sells the animal on. */
export const buyFromPlayers: Habit = {
  times: 1,
  decide(situation) {
    const appraisal = { share: BOT_BUYING.shares.fromAPlayer, reason: "A fair offer, to sell on" };
    return indulge(({ seller }) => (seller.isBot ? undefined : appraisal), BOT_BUYING.shareOfPurse.toSellOn, situation);
  },
};

export const browse: Habit = {
  times: 1,
  decide(situation) {
    const { strategy, dice } = situation;
    if (roll(dice) >= strategy.curiosity) return undefined;
    // The first of these reasons that any offer gives it.
    for (const appraise of [forTheReserve, strategy.appraise, forTheGates, forTheAlbum]) {
      const decision = indulge((offer) => appraise(offer, situation), BOT_BUYING.shareOfPurse.forItself, situation);
      if (decision) return decision;
    }
    return undefined;
  },
};

function forTheReserve({ animal }: SeenOffer, { reserveBiome }: Situation): Appraisal | undefined {
  const isAskedFor = SPECIES[animal.type].nativeBiome === reserveBiome && animal.rarity === 1;
  return isAskedFor ? { share: BOT_BUYING.shares.reserve, reason: "For the reserve" } : undefined;
}

function forTheGates({ animal }: SeenOffer, { zoo }: Situation): Appraisal | undefined {
  const isNew = !hasVariant(zoo.shown, animal.type, animal.colorId);
  return isNew && bestPenFor(terrainOf(zoo.plot), animal, zoo.animals)
    ? { share: BOT_BUYING.shares.novelty, reason: "A novelty for its visitors" }
    : undefined;
}

function forTheAlbum({ animal }: SeenOffer, { zoo }: Situation): Appraisal | undefined {
  return hasVariant(zoo.album, animal.type, animal.colorId)
    ? undefined
    : { share: BOT_BUYING.shares.novelty, reason: "Missing from its album" };
}

type Appraiser = (offer: SeenOffer) => Appraisal | undefined;

/** A purchase that it could do without, which it makes with a part of its purse only. */
function indulge(appraise: Appraiser, shareOfPurse: number, situation: Situation): Decision | undefined {
  if (!canFetch(situation)) return undefined;
  const { zoo, tuning, offers } = situation;
  const affordable = offers.filter(
    ({ price, animal, seller }) =>
      price <= (zoo.coins - tuning.reserve) * shareOfPurse && !(seller.isBot && isEndangered(animal.type, situation)),
  );
  return buyCheapest(affordable, appraise, situation);
}

/** Less for a player who has sold to bots lately, or they would empty every stall before another player saw it. */
function sharePaidTo({ seller }: SeenOffer, share: number, { zoo, payments, activePlayers }: Situation): number {
  const paid = payments.get(seller.id);
  if (!paid) return share;
  const { pauseTicks, rivalsForAPause, shares, satiety } = BOT_BUYING;
  const pause = pauseTicks * Math.min(1, (activePlayers - 1) / rivalsForAPause);
  const appetite = Math.min(1, (satiety.until - paid.coins) / (satiety.until - satiety.from));
  return appetite * (zoo.worldTick < paid.lastTick + pause ? Math.min(share, shares.bargain) : share);
}

function buyCheapest(offers: readonly SeenOffer[], appraise: Appraiser, situation: Situation): Decision | undefined {
  const tempting = offers.flatMap((offer) => {
    const appraisal = appraise(offer);
    if (!appraisal || !canSpare(situation, offer.price)) return [];
    const limit = limitFor(offer, sharePaidTo(offer, appraisal.share, situation), situation);
    return offer.price <= limit
      ? [{ offer, reason: `${appraisal.reason}, at ${offer.price} of at most ${limit}` }]
      : [];
  });
  const [best] = tempting.sort((a, b) => a.offer.price - b.offer.price);
  return (
    best && { intention: { type: "buy_offer", offer_id: best.offer.id, price: best.offer.price }, reason: best.reason }
  );
}

/** It never buys back an animal that it has sold, nor lets a player gain much by carrying one from stall to stall. */
function limitFor(
  { animal, seller, earlierSales }: SeenOffer,
  share: number,
  { zoo, prices, tuning }: Situation,
): number {
  if (earlierSales.some(({ sellerId }) => sellerId === zoo.id)) return 0;
  const limit = (prices.of(animal) * share * tuning.bid_percent) / 100;
  const lastSale = seller.isBot ? undefined : earlierSales.at(-1);
  return Math.floor(lastSale ? Math.min(limit, lastSale.price * BOT_BUYING.markup) : limit);
}

function canFetch({ zoo }: Situation): boolean {
  return !isTruckFull(zoo) && !isFull(zoo);
}
