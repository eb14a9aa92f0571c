import { hash } from "@builazoo/shared/rules/hash";
import type { Material, Paint, SkinPoint } from "../rig/model.ts";
import { dot, FULL_TURN, normalize, type Vector } from "../rig/space.ts";

/** An area of skin. */
export type Region = (point: SkinPoint) => boolean;
export type Layer = readonly [region: Region, material: Material];

/** The first layer that covers a point paints it, and `base` shows elsewhere. */
export function layered(base: Material, ...layers: readonly Layer[]): Paint {
  return (point) => {
    for (const layer of layers) if (layer[0](point)) return layer[1];
    return base;
  };
}

export function both(first: Region, second: Region): Region {
  return (point) => first(point) && second(point);
}

export function below(level: number): Region {
  return ({ direction }) => direction[1] < level;
}

export function above(level: number): Region {
  return ({ direction }) => direction[1] > level;
}

export function ahead(level: number): Region {
  return ({ direction }) => direction[0] > level;
}

export function behind(level: number): Region {
  return ({ direction }) => direction[0] < level;
}

/** A band along the spine, between two distances from it on either side. */
export function band(inner: number, outer: number): Region {
  return ({ direction }) => Math.abs(direction[2]) >= inner && Math.abs(direction[2]) < outer;
}

/** The end of a tube, from this share of its length. */
export function tip(from: number): Region {
  return ({ along }) => along > from;
}

/** A round patch on each side, `degrees` in radius. */
export function patch(toward: Vector, degrees: number): Region {
  const center = normalize(toward);
  const rim = Math.cos((degrees * FULL_TURN) / 360);
  return ({ direction }) => dot(center, [direction[0], direction[1], Math.abs(direction[2])]) > rim;
}

/** A thin line that crosses the middle of a face at `level`, and turns up at both ends. */
export function smile(level: number): Region {
  return ({ direction }) => Math.abs(direction[1] - level - 0.45 * direction[2] ** 2) < 0.05;
}

/** Stripes across a body or rings round a tube, one every `period` pixels, covering `share` of it. */
export function stripes(period: number, share = 0.4, slant = 0): Region {
  return ({ position }) => {
    const cycles = (position[0] + slant * position[1]) / period;
    return cycles - Math.floor(cycles) < share;
  };
}

/** Round spots about `spacing` pixels apart. */
export function spots(spacing: number, radius: number): Region {
  return ({ position }) => nearestSeeds(position, spacing)[0] < radius;
}

/** The net of lines between irregular plates, as on a giraffe or a shell. */
export function seams(spacing: number, width: number): Region {
  return ({ position }) => {
    const [nearest, next] = nearestSeeds(position, spacing);
    return next - nearest < width;
  };
}

export const PALE_BELLY: Paint = layered("coat", [below(-0.5), "belly"]);
export const PALE_CHEST: Paint = layered("coat", [patch([1, -0.45, 0], 48), "belly"], [below(-0.65), "belly"]);
export const PALE_FRONT: Paint = layered("coat", [ahead(0.58), "belly"]);
export const PALE_CHEEKS: Paint = layered("coat", [below(-0.22), "belly"]);
export const SOCKS: Paint = layered("coat", [tip(0.55), "marking"]);
/** The way that eyes face, for masks and patches. */
export const EYE: Vector = [0.8, 0.12, 0.54];

/** Each cell of a grid holds one seed. The offsets repeat every four cells, which no animal is big enough to show. */
const SEED_OFFSETS: Float32Array = Float32Array.from({ length: 64 * 3 }, (_, index) => 0.5 * hash(index, 0) - 0.25);

/** The distances to the nearest seed and to the next, in pixels. */
function nearestSeeds(position: Vector, spacing: number): readonly [nearest: number, next: number] {
  const x = position[0] / spacing;
  const y = position[1] / spacing;
  const z = position[2] / spacing;
  let nearest = Number.POSITIVE_INFINITY;
  let next = nearest;
  for (let corner = 0; corner < 8; corner++) {
    const cellX = Math.floor(x) + (corner & 1);
    const cellY = Math.floor(y) + ((corner >> 1) & 1);
    const cellZ = Math.floor(z) + (corner >> 2);
    const seed = 3 * ((cellX & 3) + 4 * (cellY & 3) + 16 * (cellZ & 3));
    const gapX = cellX + (SEED_OFFSETS[seed] ?? 0) - x;
    const gapY = cellY + (SEED_OFFSETS[seed + 1] ?? 0) - y;
    const gapZ = cellZ + (SEED_OFFSETS[seed + 2] ?? 0) - z;
    const squared = gapX * gapX + gapY * gapY + gapZ * gapZ;
    next = Math.min(next, Math.max(nearest, squared));
    nearest = Math.min(nearest, squared);
  }
  return [Math.sqrt(nearest) * spacing, Math.sqrt(next) * spacing];
}
