import type { Point } from "@builazoo/shared/rules/geography";
import { Cover, coverAt, type Plot } from "@builazoo/shared/rules/plot";
import { type Container, Sprite } from "pixi.js";
import { drawKeeper, drawVisitor, POSE_FRAMES, type Pose, VISITOR_LOOKS } from "../art/people/people.ts";
import { once } from "../stage/pictures.ts";
import { Roster } from "../stage/roster.ts";
import { showFrame } from "../stage/textures.ts";
import type { Estate, PersonView } from "../state/views.ts";
import { Gait } from "./gait.ts";
import { footingOn } from "./tiles.ts";

const FRAMES_PER_SECOND: Record<Pose, number> = { stand: 1, walk: 8, act: 4 };
/** People keep to lanes this far from the middle of a path, so that they can pass each other. */
const SPREAD = 9;
const HEAD_HEIGHT = 30;

class PersonFigure extends Sprite {
  readonly gait: Gait;
  private readonly lane = { x: SPREAD * (2 * Math.random() - 1), y: SPREAD * (Math.random() - 0.8) };
  private seconds = Math.random();

  constructor(
    private person: PersonView,
    private readonly isKeeper: boolean,
  ) {
    super({ alpha: 0 });
    this.gait = new Gait(this.spotOf(person), 1);
  }

  /** A keeper whose way leads over a fence stops short of it, and vaults to the far side. */
  show(person: PersonView, plot: Plot): void {
    const isFence = ({ x, y }: PersonView): boolean => coverAt(plot, x, y) === Cover.fence;
    const wasAtFence = isFence(this.person);
    this.person = person;
    if (wasAtFence && !isFence(person)) this.gait.leapTo(this.spotOf(person));
    else if (!isFence(person)) this.gait.walkTo(this.spotOf(person));
  }

  update(seconds: number, pace: number): void {
    const { gait, person } = this;
    this.seconds += seconds;
    gait.advance(seconds, pace);
    this.position.set(gait.x, gait.y - gait.height);
    this.zIndex = gait.y + gait.height;
    this.alpha = Math.min(1, this.alpha + 3 * seconds);

    const atRest = person.is_busy ? "act" : "stand";
    const pose = gait.isWalking ? "walk" : atRest;
    const frame = Math.floor(this.seconds * FRAMES_PER_SECOND[pose]) % POSE_FRAMES[pose];
    const look = this.isKeeper ? "keeper" : person.look % VISITOR_LOOKS;
    const { facing } = gait;
    const draw = () => (look === "keeper" ? drawKeeper(pose, facing, frame) : drawVisitor(look, pose, facing, frame));
    showFrame(this, once(["person", look, pose, facing, frame], draw));
  }

  private spotOf(person: PersonView): Point {
    const { x, y } = footingOn(person);
    return { x: x + this.lane.x, y: y + this.lane.y };
  }
}

/** The figures of a zoo's visitors and keepers. */
export class Crowd {
  private readonly visitors: Roster<PersonFigure>;
  private readonly keepers: Roster<PersonFigure>;
  private isShown = false;

  constructor(
    layer: Container,
    private readonly onEntry: (overhead: Point) => void,
  ) {
    this.visitors = new Roster(layer);
    this.keepers = new Roster(layer);
  }

  show({ zoo: { visitors, keepers }, terrain: { plot } }: Estate): void {
    for (const [id, visitor] of Object.entries(visitors)) {
      const { x, y } = footingOn(visitor);
      if (this.isShown && !this.visitors.get(id)) this.onEntry({ x, y: y - HEAD_HEIGHT });
    }
    this.showPeople(this.visitors, visitors, plot);
    this.showPeople(this.keepers, keepers, plot);
    this.isShown = true;
  }

  update(seconds: number, pace: number): void {
    for (const figure of [...this.visitors.all, ...this.keepers.all]) figure.update(seconds, pace);
  }

  private showPeople(figures: Roster<PersonFigure>, people: Record<string, PersonView>, plot: Plot): void {
    figures.keepOnly((id) => id in people);
    for (const [id, person] of Object.entries(people)) {
      figures.ensure(id, () => new PersonFigure(person, figures === this.keepers)).show(person, plot);
    }
  }
}
