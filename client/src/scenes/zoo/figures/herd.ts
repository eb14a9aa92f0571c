import { TRUCK_STOP } from "@builazoo/shared/rules/land/layout";
import { groundAt, type Terrain } from "@builazoo/shared/rules/land/terrain";
import type { Point } from "@builazoo/shared/rules/map/geography";
import { DUST_CLOUD } from "../../../art/scenery/dust.ts";
import { TILE } from "../../../art/scenery/ground.ts";
import { remembered } from "../../../remembered.ts";
import type { FrameStore } from "../../../render/figures/frame-store.ts";
import type { FrameView } from "../../../render/frame-view.ts";
import { prefersStillness } from "../../../render/motion.ts";
import type { SpriteBatch } from "../../../render/sprite-batch.ts";
import { conditionOf } from "../../../state/condition.ts";
import type { AnimalView, Estate } from "../../../state/views.ts";
import { footingOn } from "../tiles.ts";
import { AnimalFigure } from "./animal-figure.ts";

/** The tallest animal's feet are this far outside the view when its bubble comes in. */
const OUT_OF_SIGHT = 96;
const DUST = { framesPerSecond: 9, raisedWithin: 3.5 * TILE, alpha: 0.85 };

/** The figures of all a zoo's animals. */
export class Herd {
  readonly figures = new Map<string, AnimalFigure>();
  private onTruck: ReadonlySet<string> = new Set();

  constructor(private readonly frameStore: FrameStore) {}

  show(estate: Estate): void {
    const { zoo, terrain } = estate;
    for (const id of this.figures.keys()) if (!(id in zoo.animals)) this.figures.delete(id);
    for (const animal of estate.animals) {
      const from = this.onTruck.has(animal.id) ? footingOn(TRUCK_STOP) : undefined;
      const figure = remembered(this.figures, animal.id, () => new AnimalFigure(animal, this.frameStore, from));
      figure.show(animal, conditionOf(animal, estate).troubles, wasCarried(figure.animal, animal, terrain));
    }
    this.onTruck = new Set(Object.values(zoo.office?.trips ?? {}).map((trip) => trip.animal.id));
  }

  draw(sprites: SpriteBatch, frameView: FrameView): void {
    const inSight = frameView.view.clone().pad(OUT_OF_SIGHT);
    for (const figure of this.figures.values()) {
      figure.gait.advance(frameView.seconds, frameView.pace);
      if (inSight.contains(figure.gait.x, figure.gait.y)) figure.draw(sprites, frameView);
      if (figure.animal.foe_id > figure.animal.id) this.raiseDust(sprites, figure);
    }
  }

  /** Between the two, once they are near enough to come to blows. */
  private raiseDust(sprites: SpriteBatch, { animal, gait }: AnimalFigure): void {
    const foe = this.figures.get(animal.foe_id)?.gait;
    if (!foe || Math.hypot(foe.x - gait.x, foe.y - gait.y) > DUST.raisedWithin) return;
    const frame = prefersStillness() ? 0 : Math.floor((performance.now() / 1000) * DUST.framesPerSecond);
    const cloud = DUST_CLOUD[frame % DUST_CLOUD.length];
    if (cloud)
      sprites.put(cloud(), (gait.x + foe.x) / 2, (gait.y + foe.y) / 2, Math.max(gait.y, foe.y) + 1, DUST.alpha);
  }

  nearest(point: Point, reach: number): AnimalFigure | undefined {
    const distanceTo = ({ heart }: AnimalFigure): number => Math.hypot(heart.x - point.x, heart.y - point.y);
    return [...this.figures.values()]
      .filter((figure) => distanceTo(figure) <= reach)
      .sort((a, b) => distanceTo(a) - distanceTo(b))[0];
  }
}

/** Whether it cannot have walked there. */
function wasCarried(before: AnimalView, after: AnimalView, terrain: Terrain): boolean {
  const penOf = ({ x, y }: AnimalView): unknown => groundAt(terrain, x, y)?.pen;
  return before.place !== after.place || penOf(before) !== penOf(after);
}
