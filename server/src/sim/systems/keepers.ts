import { SPECIES } from "@builazoo/shared/catalog/species";
import { KEEPER_PAY } from "@builazoo/shared/economy";
import { CARE_PRICES } from "@builazoo/shared/rules/animals/care";
import { KEEPERS } from "@builazoo/shared/rules/land/keepers";
import { KEEPERS_POST } from "@builazoo/shared/rules/land/layout";
import { Cover, coverAt, type Plot, type Tile, tilesApart } from "@builazoo/shared/rules/land/plot";
import { giveCare, hasRations, serveRation } from "../animals/care.ts";
import { dirtOn, sweep } from "../land/grounds.ts";
import type { Moment } from "../moment.ts";
import { canAfford, spend } from "../owner/purse.ts";
import type { Chore, Keeper, Resident, Zoo } from "../zoo.ts";
import { effectsInPen } from "./needs.ts";

const TICKS_BETWEEN_ROUNDS = 10;
const TICKS_OF_WORK = { feed: 3, heal: 4, clean: 12 };
/** Well before a tile is dirty enough to make an animal ill. */
const CLEAN_ABOVE_DIRT = 25;
const BROOM_RANGE = 5;

export function postOf(keeperNumber: number): Tile {
  return { x: KEEPERS_POST.x + keeperNumber, y: KEEPERS_POST.y };
}

/** Keepers walk a tile a tick, by the shortest way to their chore: no fence stops them. */
export function workKeepers(zoo: Zoo, moment: Moment): void {
  for (let number = 0; number < zoo.keepers.length; number++) {
    const keeper = zoo.keepers[number] as Keeper;
    if (keeper.busyFor > 0) keeper.busyFor--;
    else if (keeper.chore) attendTo(zoo, keeper, keeper.chore, moment);
    else if ((zoo.tick + number) % TICKS_BETWEEN_ROUNDS === 0)
      keeper.chore = drawWage(zoo, keeper) ? nextChore(zoo, moment) : null;
    else stepToward(keeper, postOf(number), zoo.plot);
  }
}

function drawWage(zoo: Zoo, keeper: Keeper): boolean {
  if (zoo.tick < keeper.paidUntil) return true;
  if (!canAfford(zoo, KEEPER_PAY.wage)) return false;
  spend(zoo, KEEPER_PAY.wage, "wages");
  // A shift follows on from the last, unless the keeper has gone unpaid for a whole one.
  const start = zoo.tick - keeper.paidUntil < KEEPER_PAY.shiftTicks ? keeper.paidUntil : zoo.tick;
  keeper.paidUntil = start + KEEPER_PAY.shiftTicks;
  return true;
}

/** The weakest animal first, then the hungriest, then the one on the dirtiest tile; none that another keeper is seeing to. */
function nextChore(zoo: Zoo, moment: Moment): Chore | null {
  const { feed, clean, heal_under } = zoo.orders;
  if (heal_under > 0 && canAfford(zoo, CARE_PRICES.heal)) {
    const patient = neediest(zoo, (animal) => needOfHealing(animal, heal_under, moment));
    if (patient) return { kind: "heal", animalId: patient.id };
  }
  if (feed && hasRations(zoo)) {
    const hungry = neediest(zoo, ({ hunger }) => hunger - KEEPERS.feedFromHunger);
    if (hungry) return { kind: "feed", animalId: hungry.id };
  }
  const soiled = clean ? neediest(zoo, (animal) => dirtOn(zoo, animal) - CLEAN_ABOVE_DIRT) : undefined;
  return soiled ? { kind: "clean", animalId: soiled.id } : null;
}

function needOfHealing(animal: Resident, healUnder: number, moment: Moment): number {
  if (animal.isIll) return 100;
  if (animal.health >= healUnder || animal.place !== "pen") return 0;
  // With nobody to remove the cause, treatments would empty the purse. The shelter will take it, for nothing.
  const { health } = effectsInPen(animal, SPECIES[animal.type].idealTemperature, moment.groundUnder(animal), moment);
  return moment.sheltering && health < 0 ? 0 : healUnder - animal.health;
}

/** Of those whose need is above 0. */
function neediest(zoo: Zoo, needOf: (animal: Resident) => number): Resident | undefined {
  let found: Resident | undefined;
  let greatest = 0;
  for (const animal of zoo.animals) {
    const need = needOf(animal);
    if (need <= greatest || animal.place !== "pen") continue;
    if (isSeenTo(zoo, animal)) continue;
    found = animal;
    greatest = need;
  }
  return found;
}

function isSeenTo({ keepers }: Zoo, { id }: Resident): boolean {
  return keepers.some(({ chore }) => chore?.animalId === id);
}

function attendTo(zoo: Zoo, keeper: Keeper, { kind, animalId }: Chore, { groundUnder }: Moment): void {
  const animal = zoo.animals.find(({ id, place }) => id === animalId && place === "pen");
  if (animal && tilesApart(keeper, animal) > 1) {
    stepToward(keeper, animal, zoo.plot);
    return;
  }

  keeper.chore = null;
  if (!animal) return;
  keeper.busyFor = TICKS_OF_WORK[kind];
  if (kind === "clean")
    sweep(zoo, groundUnder(animal).pen?.tiles.filter((tile) => tilesApart(tile, animal) <= BROOM_RANGE) ?? []);
  else if (kind === "feed" && hasRations(zoo)) serveRation(zoo, animal);
  else if (kind === "heal" && canAfford(zoo, CARE_PRICES.heal)) giveCare(zoo, animal, kind);
}

/** Round a building, where that makes the walk no longer. */
export function stepToward(keeper: Keeper, { x, y }: Tile, plot: Plot): void {
  const [across, down] = [Math.sign(x - keeper.x), Math.sign(y - keeper.y)];
  const isClearAcross = across !== 0 && coverAt(plot, keeper.x + across, keeper.y) !== Cover.building;
  const isClearDown = down !== 0 && coverAt(plot, keeper.x, keeper.y + down) !== Cover.building;
  const goesAcross = isClearAcross === isClearDown ? Math.abs(x - keeper.x) > Math.abs(y - keeper.y) : isClearAcross;
  if (goesAcross) keeper.x += across;
  else keeper.y += down;
}
