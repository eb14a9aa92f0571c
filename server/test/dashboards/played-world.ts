import { nativesOf } from "@builazoo/shared/catalog/species";
import { biomeOfWeek } from "@builazoo/shared/rules/market/reserves";
import { TICKS_PER_DAY } from "@builazoo/shared/rules/time";
import { enlistBots } from "../../src/bots/roster.ts";
import { BotRunner } from "../../src/bots/runner.ts";
import { signGuestBook } from "../../src/friends/guest-book.ts";
import { reportName } from "../../src/friends/name-reports.ts";
import { addTie } from "../../src/friends/ties.ts";
import { readGoingPrices } from "../../src/market/going-prices.ts";
import { watchVariant } from "../../src/market/studbook/watches.ts";
import { offerContract } from "../support/contracts.ts";
import { accepted } from "../support/dealers.ts";
import { ESTABLISHED } from "../support/world.ts";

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
  await list(seller, unsold, 40);

  // Day 10, by which the offer and the order are made to end.
  await world.rows(`update offers set expires_tick = ${world.now()} where status = 'open';
    update wanted set expires_tick = ${world.now()} where status = 'open'`);
  await world.expireAt(world.now() + 8 * TICKS_PER_DAY);
  const funnel = await funnelCoins(world);
  const supplier = await supplyCityAndReserve(world);
  const runner = new BotRunner(world.zoos);
  await enlistBots(runner, 2);
  for (let turn = 0; turn < 8; turn++) {
    world.wait(TICKS_PER_DAY / 4);
    await runner.playDue(10);
  }

  // Day 12 leaves trucks on the road, and deals of each kind open.
  await accepted(
    supplier.send({ type: "fill_contract", contract_id: supplier.contracts[1].id, animal_id: supplier.lions[1].id }),
  );
  await accepted(buyer.buy((await buyer.browse()).map(({ id, price }) => ({ offer_id: id, price }))[0]));
  await list(seller, unsold, 50);
  await buyer.want({ price: 16 });
  await haggle(world);
  await world.zoos.closeAll();
  return { seller, buyer, leaver, elder, funnel, supplier, lions: { traded, wanted, unsold, lost } };
}

/** Three spare accounts each pay 18 coins too much, and one of them is then deleted. */
async function funnelCoins(world) {
  const main = await world.newPlayer({ name: "Main", lions: [{}, {}, {}] });
  const going = (await readGoingPrices(world.db, world.now())).of(main.lions[0]);
  const spares = [];
  for (let count = 0; count < 3; count++) {
    const spare = await world.newPlayer({ name: "Spare" });
    await accepted(spare.buy(await main.sell(going + 18)));
    spares.push(spare);
  }
  await spares[0].erase();
  return { main, spares };
}

/** One animal goes to a city and one to the reserve. A second lion and its contract are left. */
async function supplyCityAndReserve(world) {
  const [native] = nativesOf(biomeOfWeek(world.zoos.context.world.mapSeed, 0));
  const supplier = await world.newPlayer({ name: "Supplier", lions: [{}, {}, { type: native.id }] });
  const contracts = [await offerContract(world, supplier), await offerContract(world, supplier)];
  await accepted(
    supplier.send({ type: "fill_contract", contract_id: contracts[0].id, animal_id: supplier.lions[0].id }),
  );
  await accepted(supplier.send({ type: "send_to_reserve", animal_id: supplier.lions[2].id }));
  world.wait(TICKS_PER_DAY / 24);
  await supplier.look();
  return { ...supplier, contracts };
}

/** A stud is hired and a gift accepted. A swap and an auction with a bid stay open, and one zoo is made its owner's own. */
async function haggle(world) {
  const friend = (name) => world.newPlayer({ ...ESTABLISHED, name, lions: [{}, {}, {}] });
  const [host, guest] = [await friend("Host"), await friend("Guest")];
  const [[stud, lot, asked], [mate, given]] = [host, guest].map(({ lions }) => lions.map(({ id }) => id));
  const propose = (terms) => guest.send({ type: "send_proposal", zoo_id: host.zooId, give_coins: 20, ...terms });
  await accepted(host.send({ type: "offer_stud", animal_id: stud, fee: 20 }));
  await accepted(guest.send({ type: "hire_stud", stud_id: stud, animal_id: mate, fee: 20 }));
  await accepted(host.send({ type: "accept_proposal", proposal_id: (await propose({})).proposal_id }));
  await accepted(propose({ give_animal_id: given, take_animal_id: asked }));
  const { auction_id } = await host.send({ type: "start_auction", animal_id: lot, price: 10 });
  await accepted(guest.send({ type: "place_bid", auction_id, coins: 30 }));
  for (const touch of [
    { type: "pair_animals", animal_id: stud, partner_id: asked },
    { type: "mark_favourite", animal_id: stud, is_favourite: true },
    { type: "tag_animal", animal_id: stud, tag: "Line A" },
    { type: "place_decoration", x: 2, y: 2, kind: "oak" },
    { type: "style_fences", x: 10, y: 8, width: 8, style: "picket" },
    { type: "name_pen", x: 14, y: 11, name: "Big cats" },
    { type: "choose_sign", board: "leaf", species: "lion" },
  ]) {
    await accepted(host.send(touch));
  }
  await world.db.transaction(async (tx) => {
    await addTie(tx, guest.zooId, host.zooId, "follow");
    await signGuestBook(tx, { zooId: guest.zooId, tick: world.now() }, host.zooId, "hello");
    await watchVariant(tx, guest.zooId, { species: "lion", color_id: 7 });
    await reportName(tx, guest.zooId, host.zooId);
  });
  for (const player of [host, guest]) await player.touch();
}
