import { DECORATIONS } from "@builazoo/shared/catalog/decorations";
import { derived } from "@builazoo/shared/rules/derived";
import { contains, inset } from "@builazoo/shared/rules/land/area";
import { footprintOf, GATES } from "@builazoo/shared/rules/land/layout";
import {
  Cover,
  coverAt,
  decorationAt,
  type Placed,
  type Plot,
  type Tile,
  tileIndex,
  tilesApart,
} from "@builazoo/shared/rules/land/plot";
import { neighboursOf } from "@builazoo/shared/rules/land/terrain";

/** Visitors this near to the shop pass it. */
const SHOP_RANGE = 2;

/** A tile of path or road that visitors can reach from the gates. */
export interface Way extends Tile {
  readonly number: number;
  readonly neighbours: Way[];
  readonly passesShop: boolean;
  /** The decorations on it or beside it at which a visitor may stop. */
  readonly attractions: readonly Placed[];
}

/** Where visitors can walk. Routes and viewpoints are worked out when first asked for, and then only looked up. */
export class Walkways {
  /** Those that are worth a stroll: all but the road. */
  readonly paths: readonly Way[];
  private readonly width: number;
  private readonly ways: Way[] = [];
  private readonly byTile: (Way | undefined)[];
  private readonly stepsByGoal: (Uint16Array | undefined)[];
  private readonly viewpoints: (Way | undefined)[];

  constructor(private readonly plot: Plot) {
    this.width = plot.width;
    this.byTile = plot.covers.map(() => undefined);
    this.viewpoints = plot.covers.map(() => undefined);
    // The road joins the two gates, so one of them leads everywhere.
    this.add(GATES.west);
    for (const way of this.ways) {
      const walkable = neighboursOf(way).filter((tile) => this.isWalkable(tile));
      way.neighbours.push(...walkable.map((tile) => this.at(tile.x, tile.y) ?? this.add(tile)));
    }
    this.stepsByGoal = this.ways.map(() => undefined);
    this.paths = this.ways.filter(({ x, y }) => coverAt(plot, x, y) === Cover.path);
  }

  at(x: number, y: number): Way | undefined {
    return x >= 0 && x < this.width && y >= 0 ? this.byTile[y * this.width + x] : undefined;
  }

  /** The next tile of a shortest walk. */
  stepToward(from: Way, goal: Way): Way {
    const steps = this.stepsByGoal[goal.number] ?? this.measureStepsTo(goal);
    const left = steps[from.number] ?? 0;
    for (const next of from.neighbours) if ((steps[next.number] ?? 0) < left) return next;
    return from;
  }

  /** The path from which a tile is best seen. */
  viewpointOf(tile: Tile): Way {
    const index = tileIndex(this.plot, tile.x, tile.y);
    const remoteness = (way: Way): number =>
      100 * tilesApart(way, tile) + Math.abs(way.x - tile.x) + Math.abs(way.y - tile.y);
    this.viewpoints[index] ??= this.paths.reduce((best, way) => (remoteness(way) < remoteness(best) ? way : best));
    return this.viewpoints[index];
  }

  private isWalkable({ x, y }: Tile): boolean {
    const cover = coverAt(this.plot, x, y);
    return cover === Cover.path || cover === Cover.road;
  }

  private add({ x, y }: Tile): Way {
    const passesShop = this.plot.buildings.some(
      (building) => building.kind === "shop" && contains(inset(footprintOf(building), -SHOP_RANGE), { x, y }),
    );
    const near = new Set([{ x, y }, ...neighboursOf({ x, y })].flatMap((tile) => decorationAt(this.plot, tile) ?? []));
    const attractions = [...near].filter(({ kind }) => DECORATIONS[kind].pastime);
    const way: Way = { x, y, number: this.ways.length, neighbours: [], passesShop, attractions };
    this.ways.push(way);
    this.byTile[tileIndex(this.plot, x, y)] = way;
    return way;
  }

  /** Counted from 1 at the goal, so that 0 can mean "not reached yet". */
  private measureStepsTo(goal: Way): Uint16Array {
    const steps = new Uint16Array(this.ways.length);
    steps[goal.number] = 1;
    const reached = [goal];
    for (const way of reached) {
      for (const next of way.neighbours) {
        if (steps[next.number] !== 0) continue;
        steps[next.number] = (steps[way.number] ?? 0) + 1;
        reached.push(next);
      }
    }
    this.stepsByGoal[goal.number] = steps;
    return steps;
  }
}

export const walkwaysOf = derived((plot: Plot): Walkways => new Walkways(plot));
