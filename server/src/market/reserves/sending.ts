import { biomeOf } from "@builazoo/shared/catalog/biomes";
import { nativesOf } from "@builazoo/shared/catalog/species";
import { type Refusal, refuse } from "@builazoo/shared/protocol/refusals";
import { lineOf } from "@builazoo/shared/rules/animals/breeding";
import { and, eq } from "drizzle-orm";
import { onlyRow, type Sql } from "../../db/database.ts";
import { startDelivery } from "../../sim/deliveries/deliveries.ts";
import { awardTrophy } from "../../sim/deliveries/trophies.ts";
import { grantDelivery } from "../deals/delivery.ts";
import type { Granted, RequestOf, Trader } from "../deals/kind.ts";
import { currentReserve } from "./opening.ts";
import { readProspects } from "./prospects.ts";
import { reserveResidents, reserves } from "./table.ts";

/** The place is taken as the truck sets off. The reserve is the thing claimed, so it is locked after the zoo. */
export async function takeIntoReserve(
  tx: Sql,
  sender: Trader,
  { dealId, animal }: RequestOf<"reserve", "send">,
): Promise<Granted | Refusal> {
  const { week } = await currentReserve(tx, sender.tick);
  const isIt = eq(reserves.week, week);
  const reserve = onlyRow(await tx.select().from(reserves).where(isIt).for("no key update"));
  const { closure, animals } = await readProspects(tx, reserve, sender, [animal]);
  const [worth] = animals;
  if (!worth) return refuseSpecies(reserve.biome);
  if (closure) return refuse(`reserve_${closure}`);

  const { points, renown } = worth;
  const to = { kind: "reserve" as const, name: biomeOf(reserve.biome).key, x: reserve.x, y: reserve.y };
  const delivery = startDelivery(sender.zoo, { dealId, to, animal, coins: 0, renown });
  awardTrophy(sender.zoo, reserve);
  const sent = await tx.$count(
    reserveResidents,
    and(eq(reserveResidents.zooId, sender.zooId), eq(reserveResidents.week, week)),
  );
  await tx
    .update(reserves)
    .set({ points: reserve.points + points, animals: reserve.animals + 1, zoos: reserve.zoos + (sent === 0 ? 1 : 0) })
    .where(isIt);
  await tx.insert(reserveResidents).values({
    ...{ week, points, renown },
    animalId: animal.id,
    zooId: sender.zooId,
    kinIds: lineOf(animal),
    arrivalTick: delivery.dueAt,
    adultTick: delivery.dueAt + Math.max(0, animal.adultAge - animal.age),
  });
  return grantDelivery(sender, delivery, { kind: "reserve", transfers: [], letters: [] });
}

function refuseSpecies(biomeId: number): Refusal {
  const species = nativesOf(biomeId).map(({ id }) => id);
  return refuse("not_as_asked", `This week's reserve asks for one of these species: ${species.join(", ")}.`);
}
