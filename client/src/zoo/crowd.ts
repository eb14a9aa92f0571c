import type { Point } from "@builazoo/shared/rules/geography";
import { type Container, Sprite } from "pixi.js";
import { drawKeeper, drawVisitor, POSE_FRAMES, type Pose, VISITOR_LOOKS } from "../art/people/people.ts";
import { once } from "../stage/pictures.ts";
import { Roster } from "../stage/roster.ts";
import { showFrame } from "../stage/textures.ts";
import type { PersonView, ZooView } from "../state/views.ts";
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

  show(person: PersonView): void {
    this.person = person;
    this.gait.walkTo(this.spotOf(person));
  }

  update(seconds: number, pace: number): void {
    const { gait, person } = this;
    this.seconds += seconds;
    gait.advance(seconds, pace);
    this.position.set(gait.x, gait.y);
    this.zIndex = gait.y;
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

  show({ visitors, keepers }: ZooView): void {
    for (const [id, visitor] of Object.entries(visitors)) {
      const { x, y } = footingOn(visitor);
      if (this.isShown && !this.visitors.get(id)) this.onEntry({ x, y: y - HEAD_HEIGHT });
    }
    showPeople(this.visitors, visitors, false);
    showPeople(this.keepers, keepers, true);
    this.isShown = true;
  }

  update(seconds: number, pace: number): void {
    for (const figure of [...this.visitors.all, ...this.keepers.all]) figure.update(seconds, pace);
  }
}

function showPeople(figures: Roster<PersonFigure>, people: Record<string, PersonView>, areKeepers: boolean): void {
  figures.keepOnly((id) => id in people);
  for (const [id, person] of Object.entries(people)) {
    figures.ensure(id, () => new PersonFigure(person, areKeepers)).show(person);
  }
}
