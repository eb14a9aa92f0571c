import { DECORATIONS } from "@builazoo/shared/catalog/decorations";
import { derived } from "@builazoo/shared/rules/derived";
import { contains, inset } from "@builazoo/shared/rules/land/area";
import { footprintOf, GATES } from "@builazoo/shared/rules/land/layout";
import {
  Cover,
  coverAt,
  decorationAt,
  kingsMoves,
  type Placed,
  type Plot,
  type Tile,
  tileIndex,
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
  /** For each goal, the number of the way that comes next from each other way. */
  private readonly routes: (Uint16Array | undefined)[];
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
    this.routes = this.ways.map(() => undefined);
    this.paths = this.ways.filter(({ x, y }) => coverAt(plot, x, y) === Cover.path);
  }

  at(x: number, y: number): Way | undefined {
    return x >= 0 && x < this.width && y >= 0 ? this.byTile[y * this.width + x] : undefined;
  }

  /** The next tile of a shortest walk. */
  stepToward(from: Way, goal: Way): Way {
    const route = this.routes[goal.number] ?? this.findRouteTo(goal);
    return this.ways[route[from.number] as number] as Way;
  }

  /** The path from which a tile is best seen. */
  viewpointOf({ x, y }: Tile): Way {
    const index = y * this.width + x;
    this.viewpoints[index] ??= this.nearestPathTo(x, y);
    return this.viewpoints[index];
  }

  private nearestPathTo(x: number, y: number): Way {
    let [nearest, least] = [this.paths[0] as Way, Number.POSITIVE_INFINITY];
    for (const way of this.paths) {
      const remoteness = 100 * kingsMoves(way.x - x, way.y - y) + Math.abs(way.x - x) + Math.abs(way.y - y);
      if (remoteness >= least) continue;
      nearest = way;
      least = remoteness;
    }
    return nearest;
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

  /** Spreads out from the goal. Each way leads to the first of its neighbours that is nearer. */
  private findRouteTo(goal: Way): Uint16Array {
    const route = new Uint16Array(this.ways.length).fill(goal.number);
    // Counted from 1 at the goal, so that 0 can mean "not reached yet".
    const steps = new Uint16Array(this.ways.length);
    steps[goal.number] = 1;
    const reached = [goal];
    for (let place = 0; place < reached.length; place++) {
      const { number, neighbours } = reached[place] as Way;
      const left = steps[number] as number;
      for (let side = neighbours.length - 1; side >= 0; side--) {
        const next = neighbours[side] as Way;
        if (steps[next.number] === 0) {
          steps[next.number] = left + 1;
          reached.push(next);
        } else if (steps[next.number] === left - 1) route[number] = next.number;
      }
    }
    this.routes[goal.number] = route;
    return route;
  }
}

export const walkwaysOf = derived((plot: Plot): Walkways => new Walkways(plot));
