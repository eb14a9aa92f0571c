import type { Point } from "@builazoo/shared/rules/geography";
import { TRUCK_STOP } from "@builazoo/shared/rules/layout";
import { groundAt, type Terrain } from "@builazoo/shared/rules/terrain";
import type { Container } from "pixi.js";
import { Roster } from "../stage/roster.ts";
import { conditionOf } from "../state/condition.ts";
import type { AnimalView, Estate } from "../state/views.ts";
import { AnimalFigure } from "./animal-figure.ts";
import { footingOn } from "./tiles.ts";

/** The figures of all a zoo's animals. */
export class Herd {
  readonly figures: Roster<AnimalFigure>;
  private onTruck: ReadonlySet<string> = new Set();

  constructor(layer: Container) {
    this.figures = new Roster(layer);
  }

  show(estate: Estate): void {
    const { zoo, terrain } = estate;
    this.figures.keepOnly((id) => id in zoo.animals);
    for (const animal of Object.values(zoo.animals)) {
      const from = this.onTruck.has(animal.id) ? footingOn(TRUCK_STOP) : undefined;
      const figure = this.figures.ensure(animal.id, () => new AnimalFigure(animal, from));
      figure.show(animal, conditionOf(animal, estate).troubles, wasCarried(figure.animal, animal, terrain));
    }
    this.onTruck = new Set(Object.values(zoo.office?.trips ?? {}).map((trip) => trip.animal.id));
  }

  nearest(point: Point, reach: number): AnimalFigure | undefined {
    const distanceTo = ({ heart }: AnimalFigure): number => Math.hypot(heart.x - point.x, heart.y - point.y);
    return this.figures.all
      .filter((figure) => distanceTo(figure) <= reach)
      .sort((a, b) => distanceTo(a) - distanceTo(b))[0];
  }
}

/** Whether it cannot have walked there. */
function wasCarried(before: AnimalView, after: AnimalView, terrain: Terrain): boolean {
  const penOf = ({ x, y }: AnimalView): unknown => groundAt(terrain, x, y)?.pen;
  return before.place !== after.place || penOf(before) !== penOf(after);
}
