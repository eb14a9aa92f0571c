import type { Point } from "@builazoo/shared/rules/geography";
import { TRUCK_STOP } from "@builazoo/shared/rules/layout";
import { groundAt, type Terrain } from "@builazoo/shared/rules/terrain";
import { type Container, Graphics, type Rectangle } from "pixi.js";
import { Roster } from "../stage/roster.ts";
import { conditionOf } from "../state/condition.ts";
import type { AnimalView, Estate } from "../state/views.ts";
import { AnimalFigure } from "./animal-figure.ts";
import { footingOn } from "./tiles.ts";
import { Wardrobe } from "./wardrobe.ts";

/** The tallest animal's feet are this far outside the view when its bubble comes in. */
const OUT_OF_SIGHT = 96;

/** The figures of all a zoo's animals. */
export class Herd {
  readonly figures: Roster<AnimalFigure>;
  private readonly wardrobe = new Wardrobe();
  private readonly ring = new Graphics().ellipse(0, 0, 21, 10).stroke({ color: 0xfff3b0, width: 2 });
  private onTruck: ReadonlySet<string> = new Set();

  constructor(layer: Container) {
    this.figures = new Roster(layer);
    layer.addChild(this.ring);
  }

  show(estate: Estate): void {
    const { zoo, terrain } = estate;
    this.figures.keepOnly((id) => id in zoo.animals);
    for (const animal of estate.animals) {
      const from = this.onTruck.has(animal.id) ? footingOn(TRUCK_STOP) : undefined;
      const figure = this.figures.ensure(animal.id, () => new AnimalFigure(animal, this.wardrobe, from));
      figure.show(animal, conditionOf(animal, estate).troubles, wasCarried(figure.animal, animal, terrain));
    }
    this.onTruck = new Set(Object.values(zoo.office?.trips ?? {}).map((trip) => trip.animal.id));
  }

  /** `view` is the part of the world on screen. The animal of `ringedId` stands in a ring. */
  update(seconds: number, pace: number, view: Rectangle, ringedId: string | undefined): void {
    const inSight = view.clone().pad(OUT_OF_SIGHT);
    for (const figure of this.figures.all) {
      figure.gait.advance(seconds, pace);
      figure.visible = inSight.contains(figure.gait.x, figure.gait.y);
      if (figure.visible) figure.animate(seconds);
    }

    const ringed = ringedId === undefined ? undefined : this.figures.get(ringedId);
    this.ring.visible = ringed !== undefined;
    if (ringed) Object.assign(this.ring, { x: ringed.gait.x, y: ringed.gait.y, zIndex: ringed.gait.y - 1 });
  }

  nearest(point: Point, reach: number): AnimalFigure | undefined {
    const distanceTo = ({ heart }: AnimalFigure): number => Math.hypot(heart.x - point.x, heart.y - point.y);
    return this.figures.all
      .filter((figure) => distanceTo(figure) <= reach)
      .sort((a, b) => distanceTo(a) - distanceTo(b))[0];
  }

  destroy(): void {
    this.wardrobe.destroy();
  }
}

/** Whether it cannot have walked there. */
function wasCarried(before: AnimalView, after: AnimalView, terrain: Terrain): boolean {
  const penOf = ({ x, y }: AnimalView): unknown => groundAt(terrain, x, y)?.pen;
  return before.place !== after.place || penOf(before) !== penOf(after);
}
