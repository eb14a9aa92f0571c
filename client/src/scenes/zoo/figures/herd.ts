import { TRUCK_STOP } from "@builazoo/shared/rules/land/layout";
import { pondsByPen } from "@builazoo/shared/rules/land/ponds";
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
import { type AnimalView, type Estate, pedigreeOf } from "../../../state/views.ts";
import { footingOn } from "../tiles.ts";
import { AnimalFigure } from "./animal-figure.ts";
import { couplesIn } from "./couples.ts";
import { putHearts } from "./dance.ts";

/** The tallest animal's feet are this far outside the view when its bubble comes in. */
const OUT_OF_SIGHT = 96;
const DUST = { framesPerSecond: 9, raisedWithin: 3.5 * TILE, alpha: 0.85 };

/** The figures of all a zoo's animals. */
export class Herd {
  readonly figures = new Map<string, AnimalFigure>();
  private onTruck: ReadonlySet<string> = new Set();
  private couples: ReadonlyMap<string, AnimalView> = new Map();
  private isShown = false;

  constructor(private readonly frameStore: FrameStore) {}

  show(estate: Estate): void {
    const { zoo, terrain } = estate;
    const { figures, frameStore } = this;
    const ponds = pondsByPen(terrain);
    this.couples = couplesIn(estate);
    for (const id of figures.keys()) if (!(id in zoo.animals)) figures.delete(id);
    for (const animal of estate.animals) {
      const pond = ponds.get(groundAt(terrain, animal.x, animal.y)?.pen);
      const create = (): AnimalFigure => new AnimalFigure(animal, frameStore, figures, pond, this.originOf(animal));
      const figure = remembered(figures, animal.id, create);
      figure.show(animal, {
        troubles: conditionOf(animal, estate).troubles,
        wasCarried: wasCarried(figure.animal, animal, terrain),
        pond,
        sweetheart: this.couples.get(animal.id),
      });
    }
    this.onTruck = new Set(Object.values(zoo.office?.trips ?? {}).map((trip) => trip.animal.id));
    this.isShown = true;
  }

  draw(sprites: SpriteBatch, frameView: FrameView): void {
    const inSight = frameView.view.clone().pad(OUT_OF_SIGHT);
    const clock = performance.now() / 1000;
    for (const figure of this.figures.values()) {
      figure.gait.advance(frameView.seconds, frameView.pace);
      if (inSight.contains(figure.gait.x, figure.gait.y)) figure.draw(sprites, frameView, clock);
      if (figure.animal.foe_id > figure.animal.id) this.raiseDust(sprites, figure, clock);
    }
    for (const [id, sweetheart] of this.couples)
      if (id < sweetheart.id) this.showLove(sprites, id, sweetheart.id, clock);
  }

  /** Where a newcomer leaps in from: the truck, or the side of a parent. */
  private originOf(animal: AnimalView): Point | undefined {
    if (this.onTruck.has(animal.id)) return footingOn(TRUCK_STOP);
    if (!this.isShown || animal.stage !== "baby" || animal.age_days > 0) return undefined;
    const parent = pedigreeOf(animal).find(({ line, id }) => line.length === 1 && this.figures.has(id));
    return this.figures.get(parent?.id ?? "")?.spot;
  }

  private showLove(sprites: SpriteBatch, id: string, otherId: string, clock: number): void {
    const [one, other] = [this.figures.get(id), this.figures.get(otherId)];
    if (!one?.isDancing || !other?.isDancing) return;
    const [x, y] = [(one.gait.x + other.gait.x) / 2, (one.gait.y + other.gait.y) / 2];
    putHearts(sprites, { x, y: Math.min(one.crown, other.crown) + 4 }, y, clock);
  }

  /** Between the two, once they are near enough to come to blows. */
  private raiseDust(sprites: SpriteBatch, { animal, gait }: AnimalFigure, clock: number): void {
    const foe = this.figures.get(animal.foe_id)?.gait;
    if (!foe || Math.hypot(foe.x - gait.x, foe.y - gait.y) > DUST.raisedWithin) return;
    const frame = prefersStillness() ? 0 : Math.floor(clock * DUST.framesPerSecond);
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
