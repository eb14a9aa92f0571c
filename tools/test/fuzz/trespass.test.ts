import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { Command } from "@builazoo/shared/protocol/commands";
import pg from "pg";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { offerContract } from "../../../server/test/support/contracts.ts";
import { serveScene } from "../../../server/test/support/served-world.ts";
import { hasPostgres } from "../../../server/test/support/storage.ts";
import { ESTABLISHED } from "../../../server/test/support/world.ts";
import { Chance } from "../../fuzz/chance.ts";
import { installJournal, takeChanges } from "../../fuzz/journal.ts";
import { fieldsOf, shapesOf, tagOf, valuesOf } from "../../fuzz/shapes.ts";

// Made from the commands' schema: a new command is tried with no change here, and a new kind of id fails until it is
// given what to aim at.

const COMMANDS = shapesOf(Command).map((shape) => ({ type: tagOf(shape), shape }));
const idsOf = (shape) =>
  fieldsOf(shape).flatMap(([name, { format }]) => (format === "uuid" && name !== "id" ? name : []));
const REFERENCES = COMMANDS.flatMap((command) => idsOf(command.shape).map((field) => ({ ...command, field })));

/** These have refusals of their own. Those that the market exists for are tried on terms that the other zoo has not offered. */
const DEALINGS = {
  "buy_offer offer_id": /offer_reserved/,
  "hold_offer offer_id": /offer_reserved/,
  "fill_wanted wanted_id": /not_as_wanted/,
  "place_bid auction_id": /bid_too_low/,
  "withdraw_stud animal_id": /stud_gone/,
};
const NOT_ITS_OWN = {
  animal_id: /unknown_animal/,
  partner_id: /unknown_animal/,
  not_kin_to: /unknown_animal/,
  offer_id: /offer_gone/,
  wanted_id: /wanted_gone/,
  contract_id: /contract_gone/,
  give_animal_id: /unknown_animal/,
  take_animal_id: /unknown_animal/,
  proposal_id: /proposal_gone/,
  counters: /proposal_gone/,
  stud_id: /stud_gone/,
  auction_id: /auction_gone/,
};
/** These name a zoo in order to send it something. */
const ADDRESSES = ["reserved_for", "zoo_id"];
const PRICE = 12;

describe.skipIf(!hasPostgres)("another player", () => {
  const chance = new Chance(1);
  let scene;
  let db;
  let victim;
  let rival;
  let visit;

  beforeAll(async () => {
    scene = await serveScene(async (world) => {
      const newPlayer = () => world.newPlayer({ ...ESTABLISHED, gift: 1000, lions: Array(6).fill({}) });
      const [victim, rival, third] = [await newPlayer(), await newPlayer(), await newPlayer()];
      const shown = await victim.sell(PRICE);
      const reserved = await victim.sell(PRICE, { reserved_for: third.zooId });
      const bought = await third.sell(PRICE);
      await victim.buy(bought);
      const [, , lot, stud] = victim.lions;
      await victim.send({ type: "offer_stud", animal_id: stud.id, fee: PRICE, reserved_for: third.zooId });
      const { auction_id } = await victim.send({ type: "start_auction", animal_id: lot.id, price: PRICE });
      const propose = async (from, { zooId }) =>
        (await from.send({ type: "send_proposal", zoo_id: zooId, give_coins: 1 })).proposal_id;
      const proposals = [await propose(victim, third), await propose(third, victim)];
      for (const player of [victim, third]) await player.look();
      const hidden = [reserved.offer_id];
      const animals = [victim.lions.at(-1).id, shown.animal_id, bought.animal_id];
      const theirs = {
        animal_id: animals,
        partner_id: animals,
        not_kin_to: animals,
        offer_id: [shown.offer_id, ...hidden],
        wanted_id: [await victim.want({ species: "zebra" })],
        contract_id: [(await offerContract(world, victim)).id],
        give_animal_id: animals,
        take_animal_id: animals,
        proposal_id: proposals,
        counters: proposals,
        stud_id: [stud.id],
        auction_id: [auction_id],
        zoo_id: [victim.zooId],
      };
      // With these in its other fields, only the id under test stands in the way.
      const usable = {
        animal_id: rival.lions[0].id,
        wanted_id: await third.want(),
        contract_id: (await offerContract(world, rival)).id,
        price: PRICE,
        partner_id: rival.lions[1].id,
        name: "Mine",
        tag: "Mine",
        zoo_id: third.zooId,
        fee: PRICE,
        coins: 1,
      };
      return { victim, rival, theirs, hidden, usable };
    });
    [victim, rival] = [scene.victim, scene.rival].map(scene.server.as);
    visit = await rival.join({ room: "zoo", zoo_id: victim.zooId });
    db = new pg.Client(scene.location.DATABASE_URL);
    await db.connect();
    await installJournal(db);
  });
  afterAll(() => db.end());

  function commandOf(shape, changes = {}) {
    const required = Object.entries(chance.draw(valuesOf(shape))).filter(([name]) => shape.required.includes(name));
    return Command.parse({
      ...Object.fromEntries(required.map(([name, value]) => [name, scene.usable[name] ?? value])),
      ...(tagOf(shape) === "send_proposal" && { give_coins: 1 }),
      ...changes,
      id: randomUUID(),
    });
  }

  /** Waits out the rate limit. */
  async function answerTo(send) {
    const reply = await send();
    return reply.code === "too_frequent" ? sleep(200).then(() => answerTo(send)) : reply;
  }

  async function expectNoChange(during) {
    const holdings = async () => {
      const { coins, animals, offers, wanted, contracts, deposits, studs, pens } = await answerTo(victim.zoo);
      return { coins, animals, offers, wanted, contracts, deposits, studs, pens };
    };
    const before = await holdings();
    await during();
    expect(await holdings()).toEqual(before);
    expect(await takeChanges(db)).toEqual([]);
  }

  it("can send no command in a zoo's room, nor name the zoo over HTTP", () =>
    expectNoChange(async () => {
      for (const { type, shape } of COMMANDS) {
        const theirs = Object.fromEntries(idsOf(shape).map((field) => [field, scene.theirs[field]?.[0]]));
        const command = commandOf(shape, theirs);
        expect(await answerTo(() => visit.request("command", command)), type).toMatchObject({ code: "not_owner" });
        if ("zoo_id" in command) continue;
        const named = await answerTo(async () => (await rival.send({ ...command, zoo_id: victim.zooId })).body);
        expect(named, type).toMatchObject({ code: "invalid_request" });
      }
      expect(await answerTo(() => visit.request("touch"))).toMatchObject({ code: "not_owner" });
    }));

  it.each(REFERENCES.filter(({ field }) => !ADDRESSES.includes(field)))(
    "is refused $type with their $field",
    ({ type, shape, field }) =>
      expectNoChange(async () => {
        const dealing = DEALINGS[`${type} ${field}`];
        for (const id of dealing && field === "offer_id" ? scene.hidden : scene.theirs[field]) {
          const reply = await answerTo(async () => (await rival.send(commandOf(shape, { [field]: id }))).body);
          expect(reply.code).toMatch(dealing ?? NOT_ITS_OWN[field]);
        }
      }),
  );

  it("changes nothing of a zoo by addressing a deal to it, or by any command that names nothing", async () => {
    const before = await answerTo(victim.zoo);
    const send = (command) => answerTo(async () => (await rival.send(command)).body);
    for (const [place, { shape, field }] of REFERENCES.filter(({ field }) => ADDRESSES.includes(field)).entries()) {
      const own = idsOf(shape).includes("animal_id") && { animal_id: scene.rival.lions[place].id };
      expect(await send(commandOf(shape, { [field]: victim.zooId, ...own }))).toMatchObject({ ok: true });
    }
    for (const { shape } of COMMANDS.filter(({ shape }) => idsOf(shape).length === 0)) await send(commandOf(shape));
    // It is only told that an offer and a proposal await it.
    expect(await answerTo(victim.zoo)).toEqual({ ...before, unread_notices: before.unread_notices + 2 });
  });
});
