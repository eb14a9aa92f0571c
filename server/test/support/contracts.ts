import { contractFor } from "../../../tools/staging/deliveries.ts";
import { recordContracts } from "../../src/market/contracts/offering.ts";

/** Gives a player of a test world one more contract. */
export async function offerContract(world, player, changes) {
  const contract = contractFor(await player.look(), changes);
  await world.stage(player.zooId, async (zoo, tx) => {
    zoo.contracts.push(contract);
    await recordContracts(tx, zoo.id, [contract]);
  });
  return contract;
}
