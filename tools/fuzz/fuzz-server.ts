import { isDeepStrictEqual } from "node:util";
import type { SpeciesId } from "@builazoo/shared/catalog/species";
import type { OwnZooJson } from "@builazoo/shared/protocol/answers";
import { Aim } from "./aim.ts";
import { type Arena, openArena, type Template } from "./arena.ts";
import type { Chance } from "./chance.ts";
import type { Input, Scene, Target } from "./inputs.ts";
import { installJournal, takeChanges } from "./journal.ts";
import { Player } from "./player.ts";
import { roomTargets } from "./room-targets.ts";
import { routeTargets } from "./route-targets.ts";
import type { Tally } from "./tally.ts";

/** With the reads between them, they stay under a zoo's rate limit. */
const INPUTS_PER_TURN = 90;
/** Reading a live zoo costs more than a command does, so only these turns read it after each one. */
const PERCENT_THOROUGH = 20;

interface Named extends Input {
  readonly target: string;
}

export function allTargets(): Target[] {
  return [...routeTargets(), ...roomTargets()];
}

/** Takes a fresh world whenever its clock is about to tick, or half of its players have been deleted or banned. */
export async function fuzzServer(
  template: Template,
  chance: Chance,
  tally: Tally,
  inputs: number,
  targets: readonly Target[] = allTargets(),
): Promise<void> {
  for (const { name } of targets) tally.expect(name);
  const nextTarget = dealer(chance, targets);
  const goal = tally.inputs + inputs;
  const hasMore = (): boolean => tally.inputs < goal && !tally.isInterrupted;
  while (hasMore() && tally.faults.length === 0) {
    const arena = await openArena(template, {}, installJournal);
    try {
      const aim = new Aim(chance);
      const players = arena.guests.map((guest) => new Player(arena.caller, guest));
      await stockMarket(players, aim);
      // The first to ask for the week's reserve opens it, which is a change that no later read makes.
      await arena.caller.call({ method: "GET", path: "/api/reserves", token: arena.guests[0]?.token });
      while (hasMore() && arena.isStill() && players.length > arena.guests.length / 2) {
        const player = players.shift() as Player;
        if (await playTurn({ arena, chance, aim, player }, nextTarget, tally)) players.push(player);
      }
      await checkAftermath(arena, tally);
    } catch (error) {
      tally.fault("the server", String(error), arena.server.complaints());
    } finally {
      await arena.close();
    }
  }
}

/** Over the going price of any one-star animal, as probation asks. */
const AUCTIONS_OPEN_AT = 70;

/** Each zoo offers an animal, asks for one like its neighbour's, and proposes gifts. A large one has an auction and studs. */
async function stockMarket(players: readonly Player[], aim: Aim): Promise<void> {
  let species: SpeciesId = "lion";
  for (const [place, player] of players.entries()) {
    const [first, second, ...others] = (await player.look())?.animals ?? [];
    if (!first || !second) throw new Error("A staged zoo has too few animals");
    for (const { guest } of [...players, ...players].slice(place + 1, place + 3)) {
      const { proposal_id } = await player.order({ type: "send_proposal", zoo_id: guest.zoo_id, give_coins: 1 });
      if (proposal_id) aim.noteProposal(guest.zoo_id, proposal_id);
    }
    await player.order({ type: "list_animal", animal_id: first.id, price: first.value });
    await player.order({ type: "post_wanted", species, price: 12, least_rarity: 1 });
    const [lot, ...studs] = others.filter(({ stage, rarity }) => stage === "mature" && rarity === 1).slice(-3);
    if (lot) await player.order({ type: "start_auction", animal_id: lot.id, price: AUCTIONS_OPEN_AT });
    for (const { id } of studs) await player.order({ type: "offer_stud", animal_id: id, fee: 2 });
    species = second.type;
    const zoo = await player.look();
    if (zoo) aim.see(zoo);
  }
}

/** Each target once, so that even a short run misses none, and from then on by weight. */
function dealer(chance: Chance, targets: readonly Target[]): () => Target {
  const undealt = [...targets];
  const shares = targets.flatMap((target) => Array<Target>(target.weight).fill(target));
  return () => undealt.splice(chance.below(undealt.length || 1), 1)[0] ?? chance.pick(shares);
}

/**
 * The inputs that can change nothing go together, and the others one by one. After each step but an accepted change,
 * the database must be as it was, and so must the player's live zoo. False once the player is locked out.
 */
async function playTurn(scene: Scene, nextTarget: () => Target, tally: Tally): Promise<boolean> {
  const { arena, chance, aim, player } = scene;
  let before = await player.look();
  if (!before) return false;
  aim.see(before);
  await takeChanges(arena.db);

  const isThorough = chance.happens(PERCENT_THOROUGH);
  const targets = Array.from({ length: INPUTS_PER_TURN }, nextTarget);
  const inputs = targets.map((target): Named => ({ target: target.name, ...target.make(scene) }));
  const harmless = inputs.filter(({ mayChange }) => !mayChange);
  for (const step of [harmless, ...inputs.filter(({ mayChange }) => mayChange).map((input) => [input])]) {
    const target = step === harmless ? "reads and invalid inputs" : `${step[0]?.target}`;
    const isAccepted = (await Promise.all(step.map((input) => isAcceptedChange(input, tally)))).includes(true);
    if (isAccepted) await arena.sweep();
    const changes = await takeChanges(arena.db);
    const mayLockOut = isAccepted && !target.includes("command");
    if (isThorough || step === harmless || mayLockOut) {
      const after = await player.look();
      if (before) changes.push(...differences(before, after));
      if (!after && isAccepted) return false;
      before = after;
    }
    if (isAccepted && !isThorough) before = undefined;
    if (isAccepted || changes.length === 0) continue;
    const shown = step.map((input) => input.shown);
    tally.fault(target, `A refusal changed: ${changes.join("; ")}`, shown);
  }
  return true;
}

async function isAcceptedChange({ target, shown, mayChange, send }: Named, tally: Tally): Promise<boolean> {
  try {
    const verdict = await send();
    tally.count(target, verdict);
    return verdict === "accepted" && mayChange;
  } catch (error) {
    tally.fault(target, String(error), shown);
    return false;
  }
}

/** Any command ends an absence, and so brings its report. */
function differences(before: OwnZooJson, after: OwnZooJson | undefined): string[] {
  const keys = Object.keys(before) as (keyof OwnZooJson)[];
  return keys
    .filter((key) => key !== "report" && !isDeepStrictEqual(before[key], after?.[key]))
    .map((key) => `live ${key}`);
}

async function checkAftermath({ db, server, usage }: Arena, tally: Tally): Promise<void> {
  tally.serverSeconds += (await usage()).cpuSeconds;
  const { rows } = await db.query("select * from dashboard.violations");
  if (rows.length > 0) tally.fault("the audit", "A promise is broken", rows);
  for (const line of server.complaints().split("\n")) if (line) tally.fault("the server", "It logged an error", line);
}
