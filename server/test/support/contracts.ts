import { randomUUID } from "node:crypto";
import { catchmentOf } from "@builazoo/shared/rules/map/cities";
import { recordContracts } from "../../src/market/contracts/offering.ts";

/** For any lion, unless `changes` say otherwise. */
export function contractFor({ position, worldTick }, changes = {}) {
  const { name, x, y } = catchmentOf(position)[0].city;
  return {
    ...{ id: randomUUID(), kind: "species", species: "lion", color_id: null, least_rarity: 1, coins: 50, renown: 1 },
    ...{ city: { name, x, y }, offered_at: worldTick, expires_at: worldTick + 1000 },
    ...changes,
  };
}

/** Gives a player of a test world one more contract. */
export async function offerContract(world, player, changes) {
  const contract = contractFor(await player.look(), changes);
  await world.stage(player.zooId, async (zoo, tx) => {
    zoo.contracts.push(contract);
    await recordContracts(tx, zoo.id, [contract]);
  });
  return contract;
}
