import { type BiomeKey, biomeOf } from "@builazoo/shared/catalog/biomes";
import { hash } from "@builazoo/shared/rules/hash";
import type { Point } from "@builazoo/shared/rules/map/geography";

// The lie of a reserve's land, in pixels from the middle of its meadow. It is kept apart from what draws it, which only
// the worker loads, since the animals need it to know where they can walk.

/** All that is drawn. */
export const EXTENT = { left: -832, top: -608, width: 1664, height: 1184 };
/** The open ground between the cliff, the woods and the gate. */
const MEADOW = { x: 0, y: -10, across: 560, down: 250 };
export const GATE: Point = { x: 0, y: 250 };

const LARGE_LAKES: ReadonlySet<BiomeKey> = new Set(["marsh", "lagoon", "coast", "ice_floe", "salt_lake"]);
const CLIFF = { foot: -205, height: 84 };
/** Between the water or the rock and an animal's feet. */
const BERTH = 12;

/** A meadow under a cliff, from which a river falls into a lake. Each week's is a little different. */
export class Valley {
  readonly biome: BiomeKey;
  /** Where the river goes over the cliff. */
  readonly fall: { readonly x: number; readonly halfWidth: number };
  readonly lake: Point & { readonly across: number; readonly down: number };
  private readonly phase: number;

  constructor(
    biomeId: number,
    readonly week: number,
  ) {
    this.biome = biomeOf(biomeId).key;
    this.phase = 2 * Math.PI * hash(week, biomeId);
    const isLarge = LARGE_LAKES.has(this.biome);
    const side = week % 2 === 0 ? 1 : -1;
    this.fall = { x: side * 46, halfWidth: isLarge ? 24 : 16 };
    this.lake = { x: -side * 14, y: isLarge ? -112 : -124, across: isLarge ? 250 : 160, down: isLarge ? 78 : 58 };
  }

  /** The cliff curves forward on both sides, round the meadow. */
  footAt(x: number): number {
    const away = x - this.fall.x;
    const ragged = 13 * Math.sin(x / 83 + this.phase) + 6 * Math.sin(x / 29 + 2 * this.phase);
    return Math.round(CLIFF.foot + (away / 80) ** 2 + ragged * Math.min(1, Math.abs(away) / 120));
  }

  /** It sinks into the woods on both sides. */
  brinkAt(x: number): number {
    const height = CLIFF.height * Math.max(0, 1 - (x / 760) ** 4) * (1 + 0.14 * Math.sin(x / 61 + 3 * this.phase));
    return this.footAt(x) - Math.round(height);
  }

  /** Roughly in pixels from the shore, and below zero on land. */
  depthAt(x: number, y: number): number {
    const { lake, fall, phase } = this;
    if (y < CLIFF.foot - CLIFF.height / 2) {
      const upstream = Math.max(0, CLIFF.foot - CLIFF.height - y);
      const middle = fall.x + Math.min(1, upstream / 90) * 44 * Math.sin(upstream / 52 + phase);
      return fall.halfWidth + 2 * Math.sin(y / 9) - Math.abs(x - middle);
    }
    const [east, south] = [(x - lake.x) / lake.across, (y - lake.y) / lake.down];
    const shore = 1 + 0.09 * Math.sin(x / 41 + phase + 2 * south) + 0.04 * Math.sin(x / 17 - y / 13);
    const inLake = lake.down * (shore - Math.sqrt(east * east + south * south));
    const inPool = 40 - Math.sqrt(0.5 * (x - fall.x) ** 2 + (y - CLIFF.foot - 14) ** 2);
    // Blended, so that the two shores meet in a curve.
    return 9 * Math.log(Math.exp(inLake / 9) + Math.exp(inPool / 9));
  }

  /** From 0 in the middle of the meadow to 1 where the woods begin. */
  remotenessAt(x: number, y: number): number {
    return Math.hypot((x - MEADOW.x) / MEADOW.across, Math.max(0, y - MEADOW.y) / MEADOW.down);
  }

  /** Roughly in pixels from the edge of the track that leads to the gate, and below zero off it. */
  trackAt(x: number, y: number): number {
    const outward = y - GATE.y;
    const middle = GATE.x + Math.min(1, Math.max(0, outward) / 160) * 46 * Math.sin(outward / 90 + this.phase);
    return 22 + Math.min(0, outward + 20) * 0.4 - Math.abs(x - middle);
  }

  isOpen({ x, y }: Point): boolean {
    const isInside = y > this.footAt(x) + 2 * BERTH && y < GATE.y - 84 && this.remotenessAt(x, y) < 0.92;
    return isInside && this.depthAt(x, y) < -BERTH;
  }
}
