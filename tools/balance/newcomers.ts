import type { SpeciesId } from "@builazoo/shared/catalog/species";
import { STARTING_PURSE, WORKS_PRICES } from "@builazoo/shared/economy";
import { stageOf } from "@builazoo/shared/rules/animals/animal";
import { marketValue } from "@builazoo/shared/rules/animals/worth";
import { terrainOf } from "@builazoo/shared/rules/land/terrain";
import { fairBid } from "@builazoo/shared/rules/market/wanted";
import { TICKS_PER_DAY, TICKS_PER_HOUR } from "@builazoo/shared/rules/time";
import type { Zoo } from "../../server/src/sim/zoo.ts";
import type { Arena, Script } from "./arena.ts";
import { Guest } from "./guest.ts";

// Each opens a zoo, tries one thing, and leaves. At normal pace a tick is a real second, and a game hour a real minute.

const NEVER = Number.POSITIVE_INFINITY;
const PATIENCE = 2 * TICKS_PER_DAY;
/** What a person is taken to need, to find the map or a button. */
const FUMBLING = 20;

/** In real minutes. */
export interface FirstSitting {
  readonly purchase: number;
  readonly onGrid: number;
  readonly upgrade: number;
  readonly birth: number;
}

/** Minutes from `since` until it is so. */
async function* until(
  arena: Arena,
  guest: Guest,
  isSo: (zoo: Zoo) => boolean,
  since = arena.tick,
  step = TICKS_PER_HOUR,
): Script<number> {
  while (!isSo(await guest.look())) {
    if (arena.tick - since >= PATIENCE) return NEVER;
    yield step;
  }
  return (arena.tick - since) / TICKS_PER_HOUR;
}

/** Buys the nearest offer that leaves enough for its pen, houses it, and upgrades the truck as soon as it can. */
export async function* firstSitting(arena: Arena, delay: number): Script<FirstSitting> {
  yield delay;
  const [guest, since] = [await Guest.join(arena, "Newcomer"), arena.tick];
  const soon = (isSo: (zoo: Zoo) => boolean): Script<number> => until(arena, guest, isSo, since, FUMBLING / 4);
  yield FUMBLING;
  const [offer] = await guest.browse({ sort: "nearest", max_price: STARTING_PURSE / 2 });
  const bought = offer && (await guest.buy(offer)).ok ? offer.animal.id : undefined;
  const purchase = yield* soon(({ deeds }) => deeds.purchases > 0);
  const onGrid = yield* soon(({ animals }) => animals.some(({ id }) => id === bought));
  yield FUMBLING;
  if (bought) await guest.send({ type: "build_pen", animal_id: bought });
  await guest.send({ type: "claim_goal", goal: "first_purchase" });
  do yield FUMBLING;
  while (arena.tick - since < PATIENCE && !(await guest.send({ type: "upgrade", facility: "truck" })).ok);
  const upgrade = yield* soon(({ levels }) => levels.truck > 1);
  const birth = yield* soon(({ deeds }) => deeds.births > 0);
  await guest.leave();
  return { purchase, onGrid, upgrade, birth };
}

/** Minutes to sell a starter at its value. */
export async function* firstOffer(arena: Arena, delay: number): Script<number> {
  yield delay;
  const guest = await Guest.join(arena, "Seller");
  yield TICKS_PER_HOUR;
  const [animal] = (await guest.look()).animals;
  if (animal) await guest.send({ type: "list_animal", animal_id: animal.id, price: marketValue(animal) });
  const minutes = yield* until(arena, guest, ({ deeds }) => deeds.sales > 0);
  await guest.leave();
  return minutes;
}

/** Minutes to have a fair order filled, for each of these species. */
export async function* wantedOrders(arena: Arena, species: readonly SpeciesId[]): Script<number[]> {
  const guest = await Guest.join(arena, "Buyer");
  const since = arena.tick;
  for (const type of species)
    await guest.send({ type: "post_wanted", species: type, least_rarity: 1, price: fairBid(1) });
  const minutes = new Map<SpeciesId, number>();
  yield* until(arena, guest, (zoo) => {
    const isFilled = (type: SpeciesId): boolean => !zoo.wanted.some((order) => order.species === type);
    for (const type of species.filter(isFilled))
      minutes.set(type, minutes.get(type) ?? (arena.tick - since) / TICKS_PER_HOUR);
    return zoo.wanted.length === 0;
  });
  await guest.leave();
  return species.map((type) => minutes.get(type) ?? NEVER);
}

/**
 * Coins paid for two unrelated animals of one species, neither old, and their pen. Its starters do not count.
 * It buys the cheapest animal on show and orders a mate. If none comes it tries again, and the first is money lost.
 */
export async function* breedingPair(arena: Arena, delay: number): Script<number> {
  yield delay;
  const guest = await Guest.join(arena, "Breeder");
  let [spent, hasPair] = [0, false];
  while (!hasPair && spent < STARTING_PURSE) {
    const offer = (await guest.browse()).find(({ animal }) => !["egg", "old"].includes(stageOf(animal)));
    if (!offer || !(await guest.buy(offer)).ok) break;
    const { id, type: species, colorId: color_id } = offer.animal;
    const price = fairBid(2);
    const order = await guest.send({ type: "post_wanted", species, color_id, least_rarity: 1, not_kin_to: id, price });
    if (!order.ok) break;
    hasPair = (yield* until(arena, guest, ({ wanted, trips }) => wanted.length + trips.length === 0)) < NEVER;
    const { coins, wanted } = await guest.look();
    for (const { id: wanted_id } of wanted) await guest.send({ type: "cancel_wanted", wanted_id });
    hasPair &&= (await guest.send({ type: "build_pen", animal_id: id })).ok;
    spent += offer.price + (hasPair ? price + coins - (await guest.look()).coins : 0);
  }
  await guest.leave();
  return hasPair ? spent : NEVER;
}

/** Minutes from an empty purse and an empty zoo to an animal of its own. */
export async function* wayBack(arena: Arena): Script<number> {
  const guest = await Guest.join(arena, "Ruined");
  const { animals, plot } = await guest.look();
  for (const { id } of animals) await guest.send({ type: "release_animal", animal_id: id });
  const [tile = { x: 0, y: 0 }] = terrainOf(plot).pens[0]?.tiles.slice(-1) ?? [];
  for (let spent = 0; spent < STARTING_PURSE; spent += WORKS_PRICES.feeder) {
    await guest.send({ type: "place_feeder", x: tile.x, y: tile.y });
    await guest.send({ type: "clear_area", x: tile.x, y: tile.y, width: 1, height: 1 });
  }
  if ((await guest.look()).coins > 0) throw new Error("The ruined player still has coins");

  const since = arena.tick;
  while (arena.tick - since < PATIENCE) {
    yield TICKS_PER_HOUR;
    const [[offer], { coins }] = [await guest.browse(), await guest.look()];
    if (offer && offer.price <= coins && (await guest.buy(offer)).ok) break;
  }
  const minutes = yield* until(arena, guest, (zoo) => zoo.animals.length > 0, since);
  await guest.leave();
  return minutes;
}
