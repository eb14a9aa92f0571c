import { BIOMES } from "@builazoo/shared/catalog/biomes";
import { ALL_SPECIES } from "@builazoo/shared/catalog/species";
import { FOUNDER_STARS } from "@builazoo/shared/economy";
import { type Animal, RARITIES } from "@builazoo/shared/rules/animals/animal";
import { marketValue } from "@builazoo/shared/rules/animals/worth";
import { SOCIETY_AUCTION_EVERY_TICKS } from "@builazoo/shared/rules/market/auctions";
import type { GoingPrices } from "@builazoo/shared/rules/market/going-price";
import { oddsOf } from "@builazoo/shared/rules/odds";
import { eq } from "drizzle-orm";
import type { Database } from "../../db/database.ts";
import { escrows } from "../../db/schema.ts";
import { createEgg } from "../../sim/animals/loot.ts";
import { type Dice, diceFrom, draw, pick, rollId } from "../../sim/dice.ts";
import type { World } from "../../world/world.ts";
import { readGoingPrices } from "../going-prices.ts";
import { auctionRow } from "./starting.ts";
import { auctions } from "./table.ts";

/** Opens this half day's auction, unless it is open already. Its id follows from the time, so processes cannot double it. */
export async function openSocietysAuction(db: Database, world: World): Promise<void> {
  const tick = world.clock.now();
  const dice = diceFrom(world.seedFor(`auction ${Math.floor(tick / SOCIETY_AUCTION_EVERY_TICKS)}`));
  const id = rollId(dice);
  if ((await db.sql.$count(escrows, eq(escrows.id, id))) > 0) return;
  const animal = drawFounder(dice, await readGoingPrices(db, tick));
  await db.transaction(async (tx) => {
    const { rowCount } = await tx
      .insert(escrows)
      .values({ id, kind: "auction", coins: 0, animal })
      .onConflictDoNothing();
    if (rowCount === 1) await tx.insert(auctions).values(auctionRow(id, animal, marketValue(animal), tick));
  });
}

/** A young adult, kin to none, of a variant of which the world has none, or else as few as of any. */
function drawFounder(dice: Dice, prices: GoingPrices): Animal {
  const variants = ALL_SPECIES.flatMap((species) =>
    BIOMES.map(({ id }) => ({ species, colorId: id, alive: prices.demandFor(species.id, id).alive })),
  );
  const fewest = Math.min(...variants.map(({ alive }) => alive));
  const { species, colorId } = pick(
    dice,
    variants.filter(({ alive }) => alive === fewest),
  );
  const rarity = draw(dice, oddsOf(RARITIES.map((stars) => [stars, FOUNDER_STARS[stars]])));
  const egg = createEgg({ dice, idDice: dice }, species, rarity, colorId);
  return { ...egg, incubation: 0, age: egg.adultAge };
}
