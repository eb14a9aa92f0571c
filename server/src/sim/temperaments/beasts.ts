import { natureOf } from "@builazoo/shared/catalog/natures";
import { withinGauge } from "@builazoo/shared/rules/animals/needs";
import type { Tile } from "@builazoo/shared/rules/land/plot";
import { DIRECTIONS, groundAt } from "@builazoo/shared/rules/land/terrain";
import type { Moment } from "../moment.ts";
import type { Resident, Zoo } from "../zoo.ts";
import type { Chance, Fighter } from "./fighter.ts";
import { evenTemper, type Temper } from "./state.ts";

// Where the rules of temper meet an animal's body: its place, its activity and its gauges.

const TILES_OF_A_BOLT = 5;

export interface Scene extends Chance {
  readonly zoo: Zoo;
  readonly moment: Moment;
}

export interface Beast extends Fighter {
  readonly spot: Resident;
}

export function temperOf(animal: Resident): Temper {
  animal.temper ??= evenTemper();
  return animal.temper;
}

export function beastOf({ moment }: Scene, animal: Resident, role: Fighter["role"] = "bystander"): Beast {
  const nature = natureOf(animal);
  const { weapon, hide } = nature;
  const { pen } = moment.groundUnder(animal);
  return {
    role,
    nature,
    temper: temperOf(animal),
    spot: animal,
    weapon,
    armour: [hide],
    wear: { [hide.id]: animal.scars },
    canStandOn: ({ x, y }) => groundAt(moment.terrain, x, y)?.pen === pen,
  };
}

/** It does nothing of its own accord for so long. */
export function keepStill(animal: Resident, ticks: number, activity: "idle" | "sleep" = "idle"): void {
  animal.activity = activity;
  animal.busyFor = ticks;
  animal.stepsLeft = 0;
}

export function lieDown({ tick }: Chance, { spot, temper }: Beast): void {
  keepStill(spot, temper.unconsciousUntil - tick, "sleep");
}

/** It sets off on a long stroll, in the open direction that leads furthest from the source. */
export function bolt(beast: Beast, source: Tile): void {
  const { spot } = beast;
  const gains = DIRECTIONS.map(({ x, y }) => {
    const next = { x: spot.x + x, y: spot.y + y };
    return beast.canStandOn(next) ? Math.hypot(next.x - source.x, next.y - source.y) : -1;
  });
  Object.assign(spot, { activity: "walk", busyFor: 1, stepsLeft: TILES_OF_A_BOLT });
  spot.heading = gains.indexOf(Math.max(...gains));
}

export function upset(animal: Resident, stress: number): void {
  animal.stress = withinGauge(animal.stress + stress);
}
