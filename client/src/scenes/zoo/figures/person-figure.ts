import { Cover, coverAt, decorationAt, type Placed, type Plot, type Tile } from "@builazoo/shared/rules/land/plot";
import { DIRECTIONS } from "@builazoo/shared/rules/land/terrain";
import type { Point } from "@builazoo/shared/rules/map/geography";
import type { VisitorPose } from "../../../art/people/people.ts";
import { SEATS } from "../../../art/people/seats.ts";
import { footOf } from "../../../art/scenery/foothold.ts";
import { TILE } from "../../../art/scenery/ground.ts";
import { Animator } from "../../../render/figures/animator.ts";
import type { Outfit } from "../../../render/figures/frame-store.ts";
import { Gait } from "../../../render/figures/gait.ts";
import type { FrameView } from "../../../render/frame-view.ts";
import { prefersStillness } from "../../../render/motion.ts";
import type { SpriteBatch } from "../../../render/sprite-batch.ts";
import type { PersonView } from "../../../state/views.ts";
import { footingOn } from "../tiles.ts";
import { roomiest, type Spot, type Spotted } from "./spots.ts";

const FRAMES_PER_SECOND: Record<VisitorPose, number> = { stand: 1, walk: 8, act: 4, sit: 2, photograph: 3 };
const BUILD = { width: 15, height: 22 };
/** Where people can stand on a tile, from its footing. */
const PLACES = [-8, 8].flatMap((x) => [-14, 4].map((y) => ({ x, y })));
/** An audience spreads along the path by up to so many tiles. */
const SPILL = 2;
/** One who is about to sit stands this far in front of the seat. */
const BEFORE_A_SEAT = 3;

/** One visitor or keeper in the scene. */
export class PersonFigure {
  spot: Spot;
  private readonly gait: Gait;
  /** It keeps to this part of a path while that is clear. */
  private readonly lane = { x: 16 * (Math.random() - 0.5), y: 14 * (Math.random() - 0.8) };
  private readonly animator: Animator<VisitorPose>;
  private atRest: VisitorPose = "stand";
  /** What it looks at once it has stopped. */
  private sight: Point | undefined;
  private hips: Point | undefined;
  private alpha = 0;

  constructor(
    private person: PersonView,
    outfit: Outfit<VisitorPose>,
    private readonly crowd: ReadonlyMap<string, Spotted>,
  ) {
    this.spot = this.findSpot([person]);
    this.gait = new Gait(this.spot, 1);
    this.animator = new Animator(outfit, FRAMES_PER_SECOND);
  }

  /** A keeper whose way leads over a fence stops short of it, and vaults to the far side. */
  show(person: PersonView, plot: Plot): void {
    const before = this.person;
    this.person = person;
    const hasMoved = person.x !== before.x || person.y !== before.y;
    const isFence = ({ x, y }: Tile): boolean => coverAt(plot, x, y) === Cover.fence;
    const wasSeated = this.hips !== undefined;
    const hasStopped = person.is_busy && (!before.is_busy || person.pastime !== before.pastime);
    const decoration = person.pastime ? decorationAt(plot, { x: person.sight_x, y: person.sight_y }) : undefined;
    this.takeUp(decoration, plot);
    if (isFence(person)) return;

    if (hasStopped && !this.hips) this.spot = this.findSpot(decoration ? [person] : pathAround(person, plot));
    else if (!this.hips && (hasMoved || wasSeated)) this.spot = this.findSpot([person]);
    if (isFence(before)) this.gait.leapTo(this.spot);
    else this.gait.walkTo(this.spot);
  }

  draw(sprites: SpriteBatch, frameView: FrameView): void {
    const { gait } = this;
    gait.advance(frameView.seconds, frameView.pace);
    if (this.sight) gait.face(this.sight);
    const body = this.animator.play(gait.isWalking ? "walk" : this.atRest, gait, frameView);
    if (!body) return;
    this.alpha = Math.min(1, this.alpha + 3 * frameView.seconds);
    const { x, y } = (!gait.isWalking && this.hips) || gait;
    sprites.put(body, x, y - gait.height, gait.y + gait.height, this.alpha);
  }

  /** Sits on the decoration, takes its picture or looks at it. Without one, it cheers or works while it is busy. */
  private takeUp(decoration: Placed | undefined, plot: Plot): void {
    const { pastime, is_busy } = this.person;
    const foot = decoration && footOf(plot, decoration);
    const seats = (decoration && pastime === "sit" && SEATS[decoration.kind]) || [];
    const [east, south] = seats[this.person.look % seats.length] ?? [];
    this.sight = foot;
    this.hips = undefined;
    // A camera's flash is no sight for one who has asked for less motion.
    if (foot) this.atRest = pastime === "photograph" && !prefersStillness() ? "photograph" : "stand";
    else this.atRest = is_busy ? "act" : "stand";
    if (!foot || east === undefined || south === undefined) return;

    this.atRest = "sit";
    this.hips = { x: foot.x + east, y: foot.y + south };
    this.spot = { x: this.hips.x, y: foot.y + BEFORE_A_SEAT, ...BUILD };
    this.sight = { x: foot.x, y: foot.y + TILE };
  }

  /** On one of the tiles, and by choice on the first. */
  private findSpot(tiles: readonly [Tile, ...Tile[]]): Spot {
    const on = (tile: Tile, place: Point): Spot => {
      const { x, y } = footingOn(tile);
      return { x: x + place.x, y: y + place.y, width: BUILD.width, height: BUILD.height };
    };
    const others = tiles.flatMap((tile) => PLACES.map((place) => on(tile, place)));
    return roomiest([on(tiles[0], this.lane), ...others], this.crowd.values(), this);
  }
}

/** The tile, and the path that leads straight away from it. */
function pathAround(tile: Tile, plot: Plot): [Tile, ...Tile[]] {
  const tiles: [Tile, ...Tile[]] = [tile];
  for (const way of DIRECTIONS) {
    for (let steps = 1; steps <= SPILL; steps++) {
      const [x, y] = [tile.x + steps * way.x, tile.y + steps * way.y];
      if (coverAt(plot, x, y) !== Cover.path) break;
      tiles.push({ x, y });
    }
  }
  return tiles;
}
