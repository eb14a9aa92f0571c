import { SPECIES } from "@builazoo/shared/catalog/species";
import { WORKS_PRICES } from "@builazoo/shared/economy";
import { stageOf } from "@builazoo/shared/rules/animals/animal";
import { terrainOf } from "@builazoo/shared/rules/land/terrain";
import { pick } from "../../../server/src/sim/dice.ts";
import { tallyOf } from "../../../server/src/sim/owner/progress.ts";
import type { Zoo } from "../../../server/src/sim/zoo.ts";
import { type Arena, DAY, HOUR, MINUTE, NEVER } from "../arena.ts";
import { playSittings, WORKERS_DAY } from "./careers.ts";
import { Guest } from "./guest.ts";
import { ROUTINE } from "./habits/routines.ts";
import { type Aim, newPlayer } from "./player.ts";
import { Sitting } from "./sitting.ts";

// Each opens a zoo, finds out one thing about the world, and leaves.

/** A worker's pace, for longer than the slowest of a newcomer's targets. */
const FIRST_SITTING = { ticks: 25 * MINUTE, commands: 100 };
const TICKS_BETWEEN_GLANCES = 5;
const LONGEST_WAIT_FOR_AN_ORDER = 30 * MINUTE;
const LONGEST_WAY_BACK = 7 * DAY;

/** In real minutes from the opening of the zoo. */
export type FirstSteps = Readonly<Record<"purchase" | "contract" | "upgrade" | "birth", number>>;

/** A worker's first sitting. A contract counts when its pay lands. */
export async function newcomer(arena: Arena, name: string): Promise<FirstSteps> {
  const player = await newPlayer(arena, name);
  const when = (isSo: (zoo: Zoo) => boolean) => () => minutesUntil(player.guest, isSo, FIRST_SITTING.ticks);
  const [purchase, contract, upgrade, birth] = await arena.together([
    when(({ deeds }) => deeds.purchases > 0),
    when(({ deeds }) => deeds.contracts > 0),
    when((zoo) => tallyOf(zoo).upgrades > 0),
    when(({ deeds }) => deeds.births > 0),
    async () => (await Sitting.begin(player, FIRST_SITTING)).play(ROUTINE),
  ]);
  await player.guest.deleteZoo();
  return { purchase, contract, upgrade, birth };
}

/** The coins that it has gained by `lastTick`, having opened a zoo and done nothing. */
export async function idler(arena: Arena, name: string, lastTick: number): Promise<number> {
  const guest = await Guest.join(arena, name);
  const opening = (await guest.look()).coins;
  await guest.closePage();
  let most = opening;
  while (arena.tick < lastTick) {
    await arena.waitUntil(Math.min(lastTick, arena.tick + DAY));
    most = Math.max(most, (await guest.look()).coins);
  }
  return most - opening;
}

/** Real hours, at a worker's sittings, from no coins and no animals to a contract filled. */
export async function ruinedPlayer(arena: Arena, lastTick: number): Promise<number> {
  const player = await newPlayer(arena, "Ruined");
  await squander(player.guest);
  const giveUpAt = Math.min(lastTick, arena.tick + LONGEST_WAY_BACK);
  const logs = await playSittings(player, ROUTINE, WORKERS_DAY, giveUpAt, (log) => log.hasFilledContract);
  await player.guest.deleteZoo();
  return ((logs.find((log) => log.hasFilledContract)?.day ?? NEVER) * DAY) / HOUR;
}

/** Real minutes to have an order filled at the going price, for a variant on a bot's stall: an unusual one if it can. */
export async function fairOrder(arena: Arena, name: string): Promise<number> {
  const guest = await Guest.join(arena, name);
  const [{ coins }, prices] = [await guest.look(), await guest.prices()];
  const orders = (await guest.offers({ sort: "nearest" }))
    .filter(({ seller, animal }) => seller.is_bot && !["egg", "old"].includes(stageOf(animal)))
    .map(({ animal }): Aim => ({ species: animal.type, color_id: animal.colorId, least_rarity: animal.rarity }))
    .filter(({ species, color_id, least_rarity }) => prices.ofVariant(species, color_id, least_rarity) <= coins);
  const unusual = orders.filter(({ species, color_id }) => color_id !== SPECIES[species].nativeBiome);
  const choices = unusual.length > 0 ? unusual : orders;
  const minutes = choices.length > 0 ? await minutesToFill(guest, pick(arena.diceFor(name), choices)) : NEVER;
  await guest.deleteZoo();
  return minutes;
}

/** If the going price rises meanwhile, the order is no longer fair. It is posted anew, and the wait goes on counting. */
async function minutesToFill(guest: Guest, { species, color_id, least_rarity }: Aim): Promise<number> {
  const { arena } = guest;
  for (
    const since = arena.tick;
    arena.tick < since + LONGEST_WAIT_FOR_AN_ORDER;
    await arena.wait(TICKS_BETWEEN_GLANCES)
  ) {
    const { wanted, deeds, coins } = await guest.look();
    if (deeds.purchases > 0) return (arena.tick - since) / MINUTE;
    const [order] = wanted;
    const price = Math.min(
      coins + (order?.price ?? 0),
      (await guest.prices()).ofVariant(species, color_id, least_rarity),
    );
    if (order && order.price >= price) continue;
    if (order) await guest.send({ type: "cancel_wanted", wanted_id: order.id });
    await guest.send({ type: "post_wanted", species, color_id: color_id ?? undefined, least_rarity, price });
  }
  return NEVER;
}

async function minutesUntil(guest: Guest, isSo: (zoo: Zoo) => boolean, patience: number): Promise<number> {
  const { arena } = guest;
  const since = arena.tick;
  while (!isSo(await guest.look())) {
    if (arena.tick - since >= patience) return NEVER;
    await arena.wait(TICKS_BETWEEN_GLANCES);
  }
  return (arena.tick - since) / MINUTE;
}

async function squander(guest: Guest): Promise<void> {
  const { animals, plot } = await guest.look();
  for (const { id } of animals) await guest.send({ type: "release_animal", animal_id: id });
  const { x, y } = terrainOf(plot).pens[0]?.tiles.at(-1) ?? { x: 0, y: 0 };
  const area = { x, y, width: 1, height: 1 };
  for (let { coins } = await guest.look(); coins > 0; { coins } = await guest.look()) {
    const reply = await guest.send(
      coins >= WORKS_PRICES.feeder ? { type: "place_feeder", x, y } : { type: "build_fence", ...area },
    );
    if (!reply.ok) throw new Error(`The ruined player cannot spend its coins: ${reply.message}`);
    await guest.send({ type: "clear_area", ...area });
  }
}
