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
import { mostPaidFor } from "../paying.ts";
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
      const [decision] = purchasesAmong(fitting, () => need, situation);
      if (decision) return decision;
    }
    return undefined;
  },
};

/** So that a player always has a buyer. It takes the dearest, which players are slowest to buy, and sells it on. */
export const buyFromPlayers: Habit = {
  times: 1,
  decide(situation) {
    const appraisal = { share: BOT_BUYING.shares.fromAPlayer, reason: "A fair offer, to sell on" };
    const appraise: Appraiser = ({ seller }) => (seller.isBot ? undefined : appraisal);
    return indulge(appraise, BOT_BUYING.shareOfPurse.toSellOn, situation).at(-1);
  },
};

export const browse: Habit = {
  times: 1,
  decide(situation) {
    const { strategy, dice } = situation;
    if (roll(dice) >= strategy.curiosity) return undefined;
    // The first of these reasons that any offer gives it.
    for (const appraise of [forTheReserve, strategy.appraise, forTheGates, forTheAlbum, forAChange]) {
      const [decision] = indulge((offer) => appraise(offer, situation), BOT_BUYING.shareOfPurse.forItself, situation);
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

/** Keeps the map moving once albums are full. Players' offers are left to players. */
function forAChange({ animal, seller }: SeenOffer, { zoo }: Situation): Appraisal | undefined {
  const isChange = seller.isBot && !zoo.animals.some(({ type }) => type === animal.type);
  return isChange && bestPenFor(terrainOf(zoo.plot), animal, zoo.animals)
    ? { share: BOT_BUYING.shares.change, reason: "A change for its visitors" }
    : undefined;
}

type Appraiser = (offer: SeenOffer) => Appraisal | undefined;

/** Purchases that it could do without, which it makes with a part of its purse only. */
function indulge(appraise: Appraiser, shareOfPurse: number, situation: Situation): Decision[] {
  if (!canFetch(situation)) return [];
  const { zoo, tuning, offers } = situation;
  const affordable = offers.filter(
    ({ price, animal, seller }) =>
      price <= (zoo.coins - tuning.reserve) * shareOfPurse && !(seller.isBot && isEndangered(animal.type, situation)),
  );
  return purchasesAmong(affordable, appraise, situation);
}

/** Those that it would make, the cheapest first. */
function purchasesAmong(offers: readonly SeenOffer[], appraise: Appraiser, situation: Situation): Decision[] {
  const tempting = offers.flatMap((offer) => {
    const appraisal = appraise(offer);
    if (!appraisal || !canSpare(situation, offer.price)) return [];
    const limit = mostPaidFor(offer, appraisal.share, situation);
    return offer.price <= limit
      ? [{ offer, reason: `${appraisal.reason}, at ${offer.price} of at most ${limit}` }]
      : [];
  });
  return tempting
    .sort((a, b) => a.offer.price - b.offer.price)
    .map(({ offer, reason }) => ({ intention: { type: "buy_offer", offer_id: offer.id, price: offer.price }, reason }));
}

function canFetch({ zoo }: Situation): boolean {
  return !isTruckFull(zoo) && !isFull(zoo);
}
