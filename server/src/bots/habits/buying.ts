import { gradeOf } from "@builazoo/shared/catalog/facilities";
import { RARITIES } from "@builazoo/shared/rules/animal";
import { areKin } from "@builazoo/shared/rules/breeding";
import { fairBid, MAX_WANTED, wantedBand } from "@builazoo/shared/rules/wanted";
import { marketValue } from "@builazoo/shared/rules/worth";
import type { ShownOffer } from "../../market/browse.ts";
import { isFull } from "../../sim/capacity.ts";
import { roll } from "../../sim/dice.ts";
import { isBreedingStock, stockOf } from "../stock.ts";
import { type Appraisal, canSpare, type Habit, type Outlook } from "../strategy.ts";

const SHARE_FOR_A_MATE = 1.25;
/** Enough for an animal of one star more, too. */
const BID_OVER_FAIR = 1.5;
const CHANCE_OF_AMBITION = 0.3;
/** Each purchase from one player within a week takes this much off the next, so that a bot cannot be milked. */
const SATIETY = 0.1;

export const shop: Habit = {
  times: 3,
  decide(outlook) {
    const { zoo, tuning, recentSellers } = outlook;
    if (zoo.trips.length >= gradeOf(zoo.levels, "truck").slots || isFull(zoo)) return undefined;
    const tempting = outlook.offers.flatMap((offer) => {
      const appraisal = asMate(offer, outlook) ?? outlook.strategy.appraise(offer, outlook);
      if (!appraisal || !canSpare(outlook, offer.price)) return [];
      const sated = offer.seller.is_bot ? 0 : SATIETY * recentSellers.filter((id) => id === offer.seller.id).length;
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

function asMate({ animal }: ShownOffer, outlook: Outlook): Appraisal | undefined {
  const line = stockOf(outlook).lines.find(({ species, mate }) => !mate && isBreedingStock(animal, species));
  if (!line || (line.founder && areKin(line.founder, animal))) return undefined;
  return { share: SHARE_FOR_A_MATE, reason: `New blood for its ${animal.type} line` };
}

/** For the lines that have no pair, the emptiest first. Now and then, for a rarer mate in a line that it selects. */
export const order: Habit = {
  times: 2,
  decide(outlook) {
    const { zoo, tuning, dice } = outlook;
    const [line] = stockOf(outlook)
      .lines.filter(({ species }) => !zoo.wanted.some((wanted) => wanted.species === species.id))
      .filter(({ mate, isSelected }) => !mate || (isSelected && roll(dice) < CHANCE_OF_AMBITION))
      .sort((a, b) => Number(Boolean(a.mate)) - Number(Boolean(b.mate)) || a.herd.length - b.herd.length);
    const least_rarity = RARITIES.find((rarity) => rarity > (line?.mate?.rarity ?? 0));
    if (!line || !least_rarity || zoo.wanted.length >= MAX_WANTED || isFull(zoo)) return undefined;
    const price = Math.round((fairBid(least_rarity) * BID_OVER_FAIR * tuning.bid_percent) / 100);
    if (price < wantedBand(least_rarity).min || !canSpare(outlook, price)) return undefined;
    const { species, founder, mate } = line;
    const wish = { species: species.id, color_id: species.nativeBiome, least_rarity, not_kin_to: founder?.id };
    const reason = mate ? `A rarer mate for its ${species.id} line` : `Its ${species.id} line has no pair`;
    return { intention: { type: "post_wanted", ...wish, price }, reason };
  },
};
