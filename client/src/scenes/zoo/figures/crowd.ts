import { Cover, coverAt, type Plot } from "@builazoo/shared/rules/land/plot";
import type { Point } from "@builazoo/shared/rules/map/geography";
import type { Pose } from "../../../art/people/people.ts";
import { remembered } from "../../../remembered.ts";
import { Animator } from "../../../render/figures/animator.ts";
import type { FrameStore, Outfit } from "../../../render/figures/frame-store.ts";
import { Gait } from "../../../render/figures/gait.ts";
import type { FrameView } from "../../../render/frame-view.ts";
import type { SpriteBatch } from "../../../render/sprite-batch.ts";
import type { Estate, PersonView } from "../../../state/views.ts";
import { footingOn } from "../tiles.ts";

const FRAMES_PER_SECOND: Record<Pose, number> = { stand: 1, walk: 8, act: 4 };
/** People keep to lanes this far from the middle of a path, so that they can pass each other. */
const SPREAD = 9;
const HEAD_HEIGHT = 30;

class PersonFigure {
  private readonly gait: Gait;
  private readonly lane = { x: SPREAD * (2 * Math.random() - 1), y: SPREAD * (Math.random() - 0.8) };
  private readonly animator: Animator<Pose>;
  private alpha = 0;

  constructor(
    private person: PersonView,
    outfit: Outfit<Pose>,
  ) {
    this.gait = new Gait(this.spotOf(person), 1);
    this.animator = new Animator(outfit, FRAMES_PER_SECOND);
  }

  /** A keeper whose way leads over a fence stops short of it, and vaults to the far side. */
  show(person: PersonView, plot: Plot): void {
    const isFence = ({ x, y }: PersonView): boolean => coverAt(plot, x, y) === Cover.fence;
    const wasAtFence = isFence(this.person);
    this.person = person;
    if (wasAtFence && !isFence(person)) this.gait.leapTo(this.spotOf(person));
    else if (!isFence(person)) this.gait.walkTo(this.spotOf(person));
  }

  draw(sprites: SpriteBatch, frameView: FrameView): void {
    const { gait, person } = this;
    gait.advance(frameView.seconds, frameView.pace);
    const atRest = person.is_busy ? "act" : "stand";
    const body = this.animator.play(gait.isWalking ? "walk" : atRest, gait, frameView);
    if (!body) return;
    this.alpha = Math.min(1, this.alpha + 3 * frameView.seconds);
    sprites.put(body, gait.x, gait.y - gait.height, gait.y + gait.height, this.alpha);
  }

  private spotOf(person: PersonView): Point {
    const { x, y } = footingOn(person);
    return { x: x + this.lane.x, y: y + this.lane.y };
  }
}

/** The figures of a zoo's visitors and keepers. */
export class Crowd {
  private readonly visitors = new Map<string, PersonFigure>();
  private readonly keepers = new Map<string, PersonFigure>();
  private isShown = false;

  constructor(
    private readonly frameStore: FrameStore,
    private readonly onEntry: (overhead: Point) => void,
  ) {}

  show({ zoo: { visitors, keepers }, terrain: { plot } }: Estate): void {
    for (const [id, visitor] of Object.entries(visitors)) {
      const { x, y } = footingOn(visitor);
      if (this.isShown && visitor.has_ticket && !this.visitors.has(id)) this.onEntry({ x, y: y - HEAD_HEIGHT });
    }
    this.showPeople(this.visitors, visitors, plot);
    this.showPeople(this.keepers, keepers, plot);
    this.isShown = true;
  }

  draw(sprites: SpriteBatch, frameView: FrameView): void {
    for (const figure of this.visitors.values()) figure.draw(sprites, frameView);
    for (const figure of this.keepers.values()) figure.draw(sprites, frameView);
  }

  private showPeople(figures: Map<string, PersonFigure>, people: Record<string, PersonView>, plot: Plot): void {
    for (const id of figures.keys()) if (!(id in people)) figures.delete(id);
    for (const [id, person] of Object.entries(people)) {
      const look = figures === this.keepers ? "keeper" : person.look;
      remembered(figures, id, () => new PersonFigure(person, this.frameStore.forPerson(look))).show(person, plot);
    }
  }
}
