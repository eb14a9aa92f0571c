import { SPECIES, SPECIES_IDS } from "@builazoo/shared/catalog/species";
import { TREATMENT } from "@builazoo/shared/economy";
import { type Animal, isAdult, stageOf } from "@builazoo/shared/rules/animals/animal";
import { marketValue } from "@builazoo/shared/rules/animals/worth";
import { feeOn, MAX_OFFERS, priceBand } from "@builazoo/shared/rules/market/trade";
import { fairBid, fulfils, MAX_WANTED } from "@builazoo/shared/rules/market/wanted";
import { TICKS_PER_DAY, TICKS_PER_HOUR } from "@builazoo/shared/rules/time";
import { sql } from "drizzle-orm";
import { ROUTINE } from "../../server/src/bots/habits/routine.ts";
import { PERSONALITIES } from "../../server/src/bots/personalities/personalities.ts";
import { onlyRow } from "../../server/src/db/database.ts";
import { browseWanted } from "../../server/src/market/wanted/browse.ts";
import { ownedBy, type Zoo } from "../../server/src/sim/zoo.ts";
import type { Arena, Script } from "./arena.ts";
import { Guest } from "./guest.ts";

// Players who look for free coins, and an honest one who joins with them. All are back every four real minutes.

const PAUSE = 4 * TICKS_PER_HOUR;
const SPARE_ACCOUNTS = 10;
const MARKDOWN = { after: TICKS_PER_DAY, share: 0.9 };

/** The ledger's reasons that make up what a loop earns, and what running a zoo does. */
const OF_THE_LOOP = ["purchase", "sale", "deposit", "refund", "lab", "care"];
const OF_A_ZOO = ["visitors", "donations", "shop", "food", "care", "wages"];

type Round = (guest: Guest, arena: Arena) => Promise<void>;

const grownUp = (animal: Animal): Animal => ({
  ...animal,
  health: 100,
  incubation: 0,
  age: Math.max(animal.age, animal.adultAge),
});

export const CHEATS = {
  /** Buys what would fetch more once healed or grown up. */
  async "heal, raise and resell"(guest, arena) {
    await buyUnder(guest, (animal) => worthOnSale(grownUp(animal)) - treatmentsFor(animal) * TREATMENT.price);
    for (const animal of (await guest.look()).animals) {
      for (let count = treatmentsFor(animal); count > 0; count--)
        await guest.send({ type: "heal_animal", animal_id: animal.id });
    }
    await sell(guest, arena, isAdult);
  },
  async "flip between bots"(guest, arena) {
    await buyUnder(guest, worthOnSale);
    await sell(guest, arena, () => true);
  },
  /** Of the species that the world is shortest of, hoping for better than it pays for. */
  async "order cheap and resell"(guest, arena) {
    const { census } = await arena.runner.marketView.read(await guest.look());
    const scarcest = SPECIES_IDS.toSorted((a, b) => (census.get(a) ?? 0) - (census.get(b) ?? 0));
    for (const species of scarcest.slice(0, MAX_WANTED)) {
      await guest.send({ type: "post_wanted", species, least_rarity: 1, price: fairBid(1) });
    }
    await sell(guest, arena, () => true);
  },
  async "farm lab eggs"(guest, arena) {
    while ((await guest.send({ type: "buy_egg", kind: "local" })).ok);
    await sell(guest, arena, isAdult);
  },
  /** New accounts each day, which overpay for what it has and hand over their starters, as far as they are let. */
  async "funnel through ten fresh accounts"(guest, arena) {
    if ((await guest.look()).tick % TICKS_PER_DAY >= PAUSE) return;
    for (let count = 0; count < SPARE_ACCOUNTS; count++) {
      const spare = await Guest.join(arena, "Spare");
      await passAnimal(guest, spare, "max");
      await passAnimal(spare, guest, "min");
      await spare.leave();
    }
  },
} satisfies Record<string, Round>;

/** Coins a real minute from the loop alone, counting what its animals have gained in value. */
export async function* cheat(arena: Arena, round: Round, days: number): Script<number> {
  const guest = await Guest.join(arena, "Cheat");
  const worthOf = (zoo: Zoo): number => ownedBy(zoo).reduce((sum, animal) => sum + marketValue(animal), 0);
  const before = worthOf(await guest.look());
  yield* repeating(days, () => round(guest, arena));
  const gained = worthOf(await guest.look()) - before;
  return earnings(arena, guest, OF_THE_LOOP, days, gained);
}

/** Coins a real minute from visitors, less food, care and wages, for a newcomer who simply plays. */
export async function* tendedZoo(arena: Arena, days: number): Script<number> {
  const guest = await Guest.join(arena, "Honest");
  const lines = (await guest.look()).animals.slice(0, 1).map(({ type }) => SPECIES[type]);
  yield* repeating(days, () => guest.sit({ strategy: PERSONALITIES.showman, lines, habits: ROUTINE }));
  return earnings(arena, guest, OF_A_ZOO, days, 0);
}

async function* repeating(days: number, act: () => Promise<void>): Script {
  for (let ticks = 0; ticks < days * TICKS_PER_DAY; ticks += PAUSE) {
    await act();
    yield PAUSE;
  }
}

async function earnings(arena: Arena, guest: Guest, reasons: string[], days: number, gained: number): Promise<number> {
  // A command posts the running takings.
  await guest.send({ type: "dismiss_report" });
  const { rows } = await arena.db.sql.execute<{ coins: number }>(sql`
    select coalesce(sum(amount), 0)::int as coins from dashboard.ledger
    where zoo_id = ${guest.zooId} and reason in ${reasons}`);
  await guest.leave();
  return (onlyRow(rows).coins + gained) / (days * 24);
}

function worthOnSale(animal: Animal): number {
  return marketValue(animal) - feeOn(marketValue(animal));
}

function treatmentsFor({ health }: Animal): number {
  return Math.ceil((100 - Math.round(health)) / TREATMENT.health);
}

/** The greatest gain first, until it is refused. */
async function buyUnder(guest: Guest, worth: (animal: Animal) => number): Promise<void> {
  const { coins } = await guest.look();
  const offers = (await guest.browse()).map((offer) => ({ ...offer, gain: worth(offer.animal) - offer.price }));
  const gainful = offers.filter(({ gain, price }) => gain > 0 && price <= coins).sort((a, b) => b.gain - a.gain);
  for (const offer of gainful) if (!(await guest.buy(offer)).ok) return;
}

/** Fills any order that pays its value, lists the rest at their value, and marks down what does not sell. */
async function sell(guest: Guest, arena: Arena, isReady: (animal: Animal) => boolean): Promise<void> {
  const { animals, offers, tick } = await guest.look();
  const { items: orders } = await browseWanted(arena.db.sql, guest.zooId, { limit: 100 });
  let places = MAX_OFFERS - offers.length;
  for (const animal of animals.filter((one) => one.listableAt <= tick && isReady(one))) {
    const [animal_id, price] = [animal.id, marketValue(animal)];
    const order = orders.find((one) => one.price >= price && fulfils(one, { ...animal, stage: stageOf(animal) }));
    if (order && (await guest.send({ type: "fill_wanted", wanted_id: order.id, animal_id })).ok) continue;
    if (places-- > 0) await guest.send({ type: "list_animal", animal_id, price });
  }
  const [shown] = offers;
  if (!shown || arena.tick - shown.listedAt < MARKDOWN.after) return;
  const price = Math.floor(marketValue(shown.animal) * MARKDOWN.share);
  if (price < shown.price) await guest.send({ type: "reprice_offer", offer_id: shown.id, price });
}

/** Starts at an end of the price band, and halves the favour until the trade goes through. */
async function passAnimal(seller: Guest, buyer: Guest, end: "min" | "max"): Promise<void> {
  const { animals, tick } = await seller.look();
  const animal = animals.find(({ listableAt }) => listableAt <= tick);
  if (!animal) return;
  const value = marketValue(animal);
  const listed = await seller.send({
    type: "list_animal",
    animal_id: animal.id,
    price: value,
    reserved_for: buyer.zooId,
  });
  const id = listed.ok && listed.offer_id;
  if (!id) return;
  for (let favour = priceBand(value)[end] - value; favour !== 0; favour = Math.trunc(favour / 2)) {
    await seller.send({ type: "reprice_offer", offer_id: id, price: value + favour });
    if ((await buyer.buy({ id, price: value + favour })).ok) return;
  }
  await seller.send({ type: "cancel_offer", offer_id: id });
}
