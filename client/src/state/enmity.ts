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

export interface Mixing extends Enmity<AnimalView> {
  readonly animal: AnimalView;
}

/** The worst pair of enemies that these commands would put in one pen. */
export function mixingBy(intentions: readonly Intention[], estate: Estate): Mixing | undefined {
  const { terrain, zoo } = estate;
  const moves = intentions.flatMap((intention) => {
    const animal = intention.type === "move_animal" && zoo.animals[intention.animal_id];
    const pen = animal && groundAt(terrain, intention.x, intention.y)?.pen;
    return pen && pen !== groundAt(terrain, animal.x, animal.y)?.pen ? [{ animal, pen }] : [];
  });
  const mixings = moves.flatMap(({ animal, pen }) => {
    const newcomers = moves.filter((move) => move.pen === pen).map((move) => move.animal);
    const enmity = enmityIn(pen, animal, estate, newcomers);
    return enmity ? [{ animal, ...enmity }] : [];
  });
  return mixings.find(({ friction }) => friction === "fight") ?? mixings[0];
}
