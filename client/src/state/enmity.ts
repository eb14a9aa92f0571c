import type { Natured } from "@builazoo/shared/catalog/natures";
import type { Intention } from "@builazoo/shared/protocol/commands";
import { type Enmity, worstEnmity } from "@builazoo/shared/rules/animals/friction";
import { derived } from "@builazoo/shared/rules/derived";
import { roomsOf } from "@builazoo/shared/rules/land/housing";
import { groundAt, type Pen } from "@builazoo/shared/rules/land/terrain";
import type { AnimalView, Estate } from "./views.ts";

/** One animal of each nature in each pen, so that a large herd costs no more than a small one. */
const castsOf = derived(({ terrain, animals }: Estate) => {
  const casts = roomsOf(terrain, animals).map(({ pen, dwellers }): [Pen | undefined, AnimalView[]] => [
    pen,
    [...new Map(dwellers.map((animal) => [animal.type + animal.quirks, animal])).values()],
  ]);
  return new Map(casts);
});

/** With whom it would get on worst in that pen. Where the host has turned clashes off, a fight is a quarrel. */
export function enmityIn(
  pen: Pen | undefined,
  animal: Natured,
  estate: Estate,
  newcomers: readonly AnimalView[] = [],
): Enmity<AnimalView> | undefined {
  const enmity = worstEnmity(animal, [...(castsOf(estate).get(pen) ?? []), ...newcomers]);
  return enmity?.friction === "fight" && !estate.zoo.has_clashes ? { ...enmity, friction: "quarrel" } : enmity;
}

export interface Move {
  readonly animal: AnimalView;
  readonly pen: Pen;
}

/** Those of these commands that would put an animal in another pen. */
export function movesIn(intentions: readonly Intention[], { terrain, zoo }: Estate): Move[] {
  return intentions.flatMap((intention) => {
    const animal = intention.type === "move_animal" && zoo.animals[intention.animal_id];
    const pen = animal && groundAt(terrain, intention.x, intention.y)?.pen;
    return pen && pen !== groundAt(terrain, animal.x, animal.y)?.pen ? [{ animal, pen }] : [];
  });
}

/** Moves of which at least one puts enemies in one pen. */
export type Mixing = readonly Move[];

export function mixingBy(intentions: readonly Intention[], estate: Estate): Mixing | undefined {
  const moves = movesIn(intentions, estate);
  return moves.some((move) => enmityOf(move, moves, estate)) ? moves : undefined;
}

/** With those who live in its new pen, and those who are moved there with it. */
export function enmityOf(
  { animal, pen }: Move,
  moves: readonly Move[],
  estate: Estate,
): Enmity<AnimalView> | undefined {
  const newcomers = moves.filter((move) => move.pen === pen).map((move) => move.animal);
  return enmityIn(pen, animal, estate, newcomers);
}
