import { BOT_BUYING } from "@builazoo/shared/economy";
import { stockOf } from "../stock.ts";
import type { Strategy } from "../strategy.ts";

const STAR_FROM = 3;
const STARS = 4;

/** Shows the rarest animals that it can get, in the grandest park. */
export const showman: Strategy = {
  prize: ({ rarity }) => (rarity >= STAR_FROM ? rarity : 0),
  treasures: STARS,
  selectedLines: 0,
  appraise({ animal }, situation) {
    const coming = situation.zoo.trips.map((trip) => trip.animal);
    const asRare = [...stockOf(situation).kept, ...coming].filter(({ rarity }) => rarity >= animal.rarity);
    return animal.rarity >= STAR_FROM && asRare.length < STARS
      ? { share: BOT_BUYING.shares.star, reason: "A star for the show" }
      : undefined;
  },
  offers: 2,
  upgrades: ["reception", "shop", "plot", "reception", "shop", "truck", "nursery", "reception", "shop", "plot"],
  eggs: { kind: "exotic", chance: 0.1 },
};
