import { gradeOf } from "@builazoo/shared/catalog/facilities";
import { BOT_BUYING } from "@builazoo/shared/economy";
import { RARITIES, type Rarity } from "@builazoo/shared/rules/animals/animal";
import { areKin } from "@builazoo/shared/rules/animals/breeding";
import { marketValue } from "@builazoo/shared/rules/animals/worth";
import { fairBid, MAX_WANTED, wantedBand } from "@builazoo/shared/rules/market/wanted";
import type { ShownOffer } from "../../market/offers/browse.ts";
import { isFull } from "../../sim/animals/capacity.ts";
import { roll } from "../../sim/dice.ts";
import { isBreedingStock, type Line, stockOf } from "../stock.ts";
import { type Appraisal, canSpare, type Habit, type Situation } from "../strategy.ts";

const CHANCE_OF_AMBITION = 0.2;

export const shop: Habit = {
  times: 3,
  decide(situation) {
    const { zoo, tuning, recentSellers } = situation;
    if (zoo.trips.length >= gradeOf(zoo.levels, "truck").slots || isFull(zoo)) return undefined;
    const tempting = situation.offers.flatMap((offer) => {
      const appraisal = asMate(offer, situation) ?? situation.strategy.appraise(offer, situation);
      if (!appraisal || !canSpare(situation, offer.price)) return [];
      const sated = offer.seller.is_bot
        ? 0
        : BOT_BUYING.satiety * recentSellers.filter((id) => id === offer.seller.id).length;
      const limit = (marketValue(offer.animal) * (appraisal.share - sated) * tuning.bid_percent) / 100;
      return offer.price <= limit ? [{ offer, limit, reason: appraisal.reason }] : [];
    });
    const [best] = tempting.sort(
      (a, b) =>
        Number(a.offer.seller.is_bot) - Number(b.offer.seller.is_bot) || a.offer.pricedTick - b.offer.pricedTick,
    );
    if (!best) return undefined;
    const { id, price } = best.offer;
    const reason = `${best.reason}, at ${price} of at most ${Math.floor(best.limit)}`;
    return { intention: { type: "buy_offer", offer_id: id, price }, reason };
  },
};

function asMate({ animal }: ShownOffer, situation: Situation): Appraisal | undefined {
  const line = stockOf(situation).lines.find(({ species }) => isBreedingStock(animal, species));
  if (!line) return undefined;
  const isMate = !line.mate && !(line.founder && areKin(line.founder, animal));
  const isNeeded = isMate || (lacksCommons(line) && animal.rarity === 1);
  return isNeeded ? { share: BOT_BUYING.shares.mate, reason: `New blood for its ${animal.type} line` } : undefined;
}

export const order: Habit = {
  times: 2,
  decide(situation) {
    const { zoo, tuning } = situation;
    if (zoo.wanted.length >= MAX_WANTED || isFull(zoo)) return undefined;
    const [need] = stockOf(situation)
      .lines.filter(({ species }) => !zoo.wanted.some((wanted) => wanted.species === species.id))
      .flatMap((line) => needOf(line, situation) ?? [])
      .sort((a, b) => a.line.commons - b.line.commons);
    if (!need) return undefined;
    const { line, least_rarity, share, not_kin_to, reason } = need;
    const price = Math.round((fairBid(least_rarity) * share * tuning.bid_percent) / 100);
    if (price < wantedBand(least_rarity).min || !canSpare(situation, price)) return undefined;
    const wish = { species: line.species.id, color_id: line.species.nativeBiome, least_rarity, not_kin_to };
    return { intention: { type: "post_wanted", ...wish, price }, reason };
  },
};

interface Need extends Appraisal {
  readonly line: Line;
  readonly least_rarity: Rarity;
  readonly not_kin_to?: string;
}

function needOf(line: Line, { dice }: Situation): Need | undefined {
  const { species, founder, mate, isSelected } = line;
  if (lacksCommons(line))
    return { line, least_rarity: 1, share: BOT_BUYING.bids.forACommon, reason: `It has no common ${species.id}` };
  const forAMate = { line, not_kin_to: founder?.id, share: BOT_BUYING.bids.forAMate };
  if (!mate) return { ...forAMate, least_rarity: 1, reason: `Its ${species.id} line has no pair` };
  const rarer = RARITIES.find((rarity) => rarity > mate.rarity);
  if (!isSelected || !rarer || roll(dice) >= CHANCE_OF_AMBITION) return undefined;
  return { ...forAMate, least_rarity: rarer, reason: `A rarer mate for its ${species.id} line` };
}

function lacksCommons({ commons, isSelected }: Line): boolean {
  return commons === 0 && !isSelected;
}
