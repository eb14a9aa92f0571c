import { TICKS_PER_DAY } from "@builazoo/shared/rules/time";
import { expect } from "vitest";
import { enlistBots } from "../../src/bots/roster.ts";
import { BotRunner } from "../../src/bots/runner.ts";
import { ESTABLISHED } from "../support/world.ts";

const accepted = async (reply) => expect(await reply).toMatchObject({ ok: true });

/** Some of everything, by the game's own commands. An egg is worth 10, and a grown lion 12. */
export async function play(world) {
  const rich = { ...ESTABLISHED, gift: 1000 };
  const seller = await world.newPlayer({ ...rich, name: "Seller", lions: [{}, {}, {}, {}] });
  const buyer = await world.newPlayer({ ...rich, name: "Buyer" });
  const leaver = await world.newPlayer({ ...rich, name: "Leaver" });
  const elder = await world.newPlayer({ name: "Elder", lions: [{ age: 9990, lifespan: 10_000 }] });
  const [traded, wanted, unsold, lost] = seller.lions;
  const list = async (player, { id }, price) => {
    const { offer_id } = await player.send({ type: "list_animal", animal_id: id, price });
    return { offer_id, price };
  };

  // Day 1.
  const withdrawn = await list(seller, traded, 30);
  world.wait(10);
  await accepted(seller.send({ type: "cancel_offer", offer_id: withdrawn.offer_id }));
  const offer = await list(seller, traded, 18);
  world.wait(90);
  await accepted(buyer.buy(offer));
  await accepted(seller.fill(await buyer.want({ price: 12 }), wanted));
  await accepted(buyer.send({ type: "cancel_wanted", wanted_id: await buyer.want({ price: 13 }) }));
  await buyer.want({ price: 14 });
  await elder.look();

  // Day 2: a zoo is deleted with an animal on its truck, one on offer and an order in escrow.
  world.wait(TICKS_PER_DAY);
  await accepted(buyer.send({ type: "release_animal", animal_id: traded.id }));
  await accepted(leaver.buy(await list(seller, lost, 9)));
  await leaver.sell(10);
  await leaver.want({ price: 15 });
  await leaver.erase();
  // Until it has heard of that sale, the seller would queue its next offer behind the sold one.
  await seller.look();
  await list(seller, unsold, 40);

  // Day 10.
  await world.expireAt(world.now() + 8 * TICKS_PER_DAY);
  const funnel = await funnelCoins(world);
  const runner = new BotRunner(world.zoos);
  await enlistBots(runner, 2);
  for (let turn = 0; turn < 8; turn++) {
    world.wait(TICKS_PER_DAY / 4);
    await runner.playDue(10);
  }

  // Day 12 leaves a truck on the road, and offers and an order open.
  await accepted(buyer.buy((await buyer.browse()).map(({ id, price }) => ({ offer_id: id, price }))[0]));
  await list(seller, unsold, 50);
  await buyer.want({ price: 16 });
  await world.zoos.closeAll();
  return { seller, buyer, leaver, elder, funnel, lions: { traded, wanted, unsold, lost } };
}

/** Three spare accounts each pay 18 coins too much, and one of them is then deleted. */
async function funnelCoins(world) {
  const main = await world.newPlayer({ name: "Main", lions: [{}, {}, {}] });
  const spares = [];
  for (let count = 0; count < 3; count++) {
    const spare = await world.newPlayer({ name: "Spare" });
    await accepted(spare.buy(await main.sell(30)));
    spares.push(spare);
  }
  await spares[0].erase();
  return { main, spares };
}
