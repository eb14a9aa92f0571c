import { hash } from "@builazoo/shared/rules/hash";
import type { Season } from "@builazoo/shared/rules/time";
import { type Ramp, rampOf } from "../../../ramp.ts";
import { GOLD, STONE } from "../../drawing/palette.ts";
import { flat, merged, moved, type Part, patch, solid } from "../../drawing/parts.ts";
import { boarded, dimmed, leafy, type Shading, Tone } from "../../drawing/shading.ts";
import { blob, dots, oval, type Shape, stencil } from "../../drawing/shapes.ts";
import { exposed } from "../../drawing/snow.ts";

export const SOIL: Ramp = rampOf("#7a5240");
export const SAND: Ramp = rampOf("#f0d49a");
export const TERRACOTTA: Ramp = rampOf("#d9764c");
export const MARBLE: Ramp = rampOf("#e9e2dc");
export const MOSS: Ramp = rampOf("#79b545");

export type Spot = readonly [x: number, y: number];
export type Clump = readonly [x: number, y: number, radiusX: number, radiusY: number];

/** Earth, sand or gravel. */
export const grainy: Shading = (shape, x, y) => {
  if (!shape.has(x, y - 1)) return Tone.shadow;
  const grain = hash(x, y);
  if (grain < 0.16) return Tone.shade;
  return grain > 0.88 ? Tone.light : Tone.base;
};

/** A round bed with a kerb, which tells what was planted from what grew by itself. */
export function bed(radius: number, filling: Ramp = SOIL, kerb: Ramp = STONE): Part[] {
  const depth = radius * 0.42;
  return [
    solid(oval(0, 0, radius, depth + 1), kerb, boarded("upright", 4)),
    exposed(2 * depth, patch(oval(0, -1, radius - 2, depth - 1), filling, grainy)),
  ];
}

/** `leafy`, with the tip of a leaf picked out here and there. */
const dappled: Shading = (shape, x, y) => {
  const row = Math.floor(y / 4);
  const column = Math.floor((x + 3 * row) / 6);
  const [across, down] = [x + 3 * row - 6 * column, y - 4 * row];
  const isTip = (down === 2 && (across === 1 || across === 4)) || (down === 3 && (across === 2 || across === 3));
  return (isTip && hash(column, row) < 0.7 ? dimmed(leafy) : leafy)(shape, x, y);
};

export function foliage(leaves: Ramp, clumps: readonly Clump[], shading: Shading = dappled): Part[] {
  return clumps.map(([x, y, across, down]) =>
    exposed(Math.ceil(down * 0.7), merged(blob(x, y, across, down, down < 4 ? 4 : 6), leaves, shading)),
  );
}

/** Spots spread evenly over an oval, as the seeds of a sunflower are. */
export function spread([x, y, across, down]: Clump, count: number): Spot[] {
  return Array.from({ length: count }, (_, index): Spot => {
    const [reach, angle] = [Math.sqrt((index + 0.5) / count), index * 2.4 + x];
    return [Math.round(x + across * reach * Math.cos(angle)), Math.round(y + down * reach * Math.sin(angle))];
  }).sort((a, b) => a[1] - b[1]);
}

export function speckles(area: Clump, count: number, size = 1): Shape {
  return dots(spread(area, count).flat(), size);
}

export function at(spots: readonly Spot[], draw: (index: number) => readonly Part[]): Part[] {
  return spots.flatMap(([x, y], index) => moved(x, y, draw(index)));
}

/** The item at `index`, starting over at the end. */
export function inTurn<Item>(items: readonly [Item, ...Item[]], index: number): Item {
  return items[index % items.length] ?? items[0];
}

/** Four petals, for flowers that are seen in a mass. */
export function floret(petals: Ramp, heart: Ramp = GOLD): Part[] {
  return [
    flat(stencil(-1, 0, "..# #.# .#."), petals[Tone.shadow]),
    flat(stencil(-1, -1, ".#. ### .#."), petals[Tone.base]),
    flat(dots([0, 0]), heart[Tone.light]),
  ];
}

export function rose(petals: Ramp): Part[] {
  return [
    merged(stencil(-2, -2, ".###. ##### ##### ##### .###."), petals),
    flat(stencil(-1, -1, "##. ..# ##."), petals[Tone.shadow]),
  ];
}

export function butterfly(wings: Ramp): Part[] {
  return [solid(stencil(-2, -2, "##.## ##### .#.#."), wings), flat(dots([0, -1]), wings[Tone.outline])];
}

export const THAWED: readonly Season[] = ["spring", "summer", "autumn"];

/** What is only there in these seasons. */
export function during(season: Season, seasons: readonly Season[], parts: readonly Part[]): readonly Part[] {
  return seasons.includes(season) ? parts : [];
}

export function seasonal(spring: string, summer: string, autumn: string, winter: string): Record<Season, Ramp> {
  return { spring: rampOf(spring), summer: rampOf(summer), autumn: rampOf(autumn), winter: rampOf(winter) };
}

export const HEDGE: Readonly<Record<Season, Ramp>> = seasonal("#5cb44e", "#48a44e", "#86a644", "#448c66");

/** Small leaves, cut to a flat face. */
export const clipped: Shading = (_shape, x, y) => {
  const row = Math.floor(y / 2);
  const leaf = hash(Math.floor((x + row) / 2), row);
  if (leaf < 0.2) return Tone.shade;
  return leaf > 0.66 && y % 2 === 0 ? Tone.light : Tone.base;
};
