import { hash } from "@builazoo/shared/rules/hash";
import { tilesIn } from "@builazoo/shared/rules/land/area";
import { type Bitmap, createBitmap, type Rgb, setPixel, stamp } from "../../bitmap.ts";
import { rampOf } from "../../ramp.ts";
import { WHITE } from "../drawing/palette.ts";
import { assemble, shadow, sprite } from "../drawing/parts.ts";
import { Tone } from "../drawing/shading.ts";
import { box } from "../drawing/shapes.ts";
import { plates, smoothNoise } from "../land/noise.ts";
import { lilyPad } from "../land/pond.ts";
import { CELL, colorOf, layLawn, strewCell } from "../land/soil.ts";
import { fineNoise, mediumNoise, Relief } from "../land/textures.ts";
import { TERRAINS, WILD_STYLES, type WildStyle } from "./styles.ts";
import { EXTENT, GATE, type Valley } from "./valley.ts";

const DIRT = rampOf("#d2b080");
const LILY = sprite(lilyPad);
const CLIFF_SHADOW = assemble([shadow(box(0, 0, 1, 9)), shadow(box(0, 0, 1, 4))]);
/** Tall facets of rock. */
const facets = plates(11, 6, 11);
/** Stretched, so that its patches are larger than one period of a texture. */
const patchNoise = smoothNoise(9, 12, 12);
/** In pixels: the bare shore, and the green beyond it. */
const BANK = { shore: 6, oasis: 40 };
const PATCHES_FROM = 0.76;
/** All the water lies within the first, and the track within the second. */
const WETLAND: Area = { left: -340, top: EXTENT.top, width: 680, height: 10 - EXTENT.top };
const TRACK: Area = { left: GATE.x - 80, top: GATE.y - 90, width: 160, height: EXTENT.height / 2 };

type Area = typeof EXTENT;

/** The flat land of a reserve, with its cliff and its water, anchored at the middle of its meadow. */
export function drawWildGround(valley: Valley): Bitmap {
  const ground = createBitmap(EXTENT.width, EXTENT.height, -EXTENT.left, -EXTENT.top);
  const style = WILD_STYLES[valley.biome];
  layLawn(ground, TERRAINS[valley.biome]);
  layOasis(ground, valley, style);
  paint(ground, WETLAND, (x, y) => waterAt(valley, style, x, y));
  paint(ground, TRACK, (x, y) => trackAt(valley, x, y));
  raiseCliff(ground, valley, style);
  if (style.hasLilies) floatLilies(ground, valley);
  return ground;
}

function paint(ground: Bitmap, area: Area, colorAt: (x: number, y: number) => Rgb | undefined): void {
  for (let y = area.top; y < area.top + area.height; y++) {
    for (let x = area.left; x < area.left + area.width; x++) {
      const color = colorAt(x, y);
      if (color) setPixel(ground, x - EXTENT.left, y - EXTENT.top, color);
    }
  }
}

/** A cell at a time, since most are too far from any of it to need a look at their pixels. It strews the litter too. */
function layOasis(ground: Bitmap, valley: Valley, { oasis }: WildStyle): void {
  const cells = tilesIn({ x: 0, y: 0, width: EXTENT.width / CELL, height: EXTENT.height / CELL }).map(({ x, y }) => {
    const [left, top] = [EXTENT.left + x * CELL, EXTENT.top + y * CELL];
    return { left, top, width: CELL, height: CELL, lushness: lushnessAt(valley, left + CELL / 2, top + CELL / 2) };
  });
  for (const cell of cells.filter(({ lushness }) => lushness > -1.5 * CELL)) {
    paint(ground, cell, (x, y) => {
      const lushness = lushnessAt(valley, x, y) + 9 * (fineNoise(x, y) - 0.5);
      return lushness < 0 ? undefined : colorOf(oasis, lushness < 1.2 ? Relief.hollow : oasis.texture(x, y));
    });
  }
  for (const { left, top, lushness } of cells) {
    strewCell(ground, left - EXTENT.left, top - EXTENT.top, lushness > 0 ? oasis : TERRAINS[valley.biome]);
  }
}

/** Above zero on the oasis and its patches, and roughly in pixels from their edge. */
function lushnessAt(valley: Valley, x: number, y: number): number {
  const inPatch = 150 * (patchNoise((x >> 2) + 37 * valley.week, y >> 2) - PATCHES_FROM);
  return Math.max(inPatch, valley.depthAt(x, y) + BANK.oasis) + 26 * (mediumNoise(x, y) - 0.5);
}

function waterAt(valley: Valley, { water, rock }: WildStyle, x: number, y: number): Rgb | undefined {
  const depth = valley.depthAt(x, y) + 2 * (fineNoise(x, y) - 0.5);
  if (depth < -BANK.shore * (0.4 + 1.2 * mediumNoise(x, y))) return undefined;
  if (depth < 0) return rock[depth > -1.6 ? Tone.base : Tone.light];
  // The far bank shades the water under it, and foam lines the rest.
  if (depth < 3 && valley.depthAt(x, y - 3) < depth - 1.5) return water[Tone.shadow];
  if (depth < 1.4) return WHITE;
  const wavy = depth + 14 * (mediumNoise(x, 2 * y) - 0.5);
  if (wavy < 9) return water[Tone.light];
  return water[wavy < 30 ? Tone.base : Tone.shade];
}

function trackAt(valley: Valley, x: number, y: number): Rgb | undefined {
  const inside = valley.trackAt(x, y) + 6 * (fineNoise(x, y) - 0.5);
  if (inside < 0) return undefined;
  const isRut = Math.abs(inside - 10) < 2 && hash(x, y >> 2) < 0.7;
  if (inside < 1.4 || isRut) return DIRT[Tone.shade];
  return DIRT[mediumNoise(x, y) > 0.66 ? Tone.light : Tone.base];
}

function raiseCliff(ground: Bitmap, valley: Valley, style: WildStyle): void {
  const turf = TERRAINS[valley.biome];
  for (let column = 0; column < ground.width; column++) {
    const x = column + EXTENT.left;
    const [brink, foot] = [valley.brinkAt(x), valley.footAt(x) + Math.round(7 * facets(x, 0))];
    if (brink >= valley.footAt(x)) continue;
    const hem = brink + 1 + Math.round(7 * fineNoise(x, 0) ** 2);
    stamp(ground, CLIFF_SHADOW, column, foot - EXTENT.top);
    for (let y = brink; y < foot; y++) {
      const color =
        y < hem
          ? colorOf(turf, y < hem - 1 ? Relief.crest : Relief.crevice)
          : style.rock[rockToneAt(x, y, y - hem, foot - y)];
      setPixel(ground, column, y - EXTENT.top, color);
    }
  }
}

/** Each facet is lit on its left and its top, and the face darkens toward its foot. */
function rockToneAt(x: number, y: number, underHem: number, overFoot: number): Tone {
  const facet = facets(x, y);
  if (overFoot <= 1) return Tone.outline;
  if (underHem < 2 || facets(x + 1, y) !== facet || facets(x, y + 1) !== facet) return Tone.shadow;
  if (facets(x + 4, y) !== facet || overFoot < 6 + 14 * facet) return Tone.shade;
  if (facets(x - 2, y) !== facet || facets(x, y - 3) !== facet) return Tone.light;
  const isStratum = (y + Math.round(40 * facet)) % 11 === 0 && fineNoise(x, y) > 0.4;
  return isStratum || facet < 0.2 ? Tone.shade : Tone.base;
}

function floatLilies(ground: Bitmap, valley: Valley): void {
  const { lake, week } = valley;
  for (let number = 0; number < lake.across / 4; number++) {
    const x = Math.round(lake.x + lake.across * (2 * hash(number, week, 1) - 1));
    const y = Math.round(lake.y + lake.down * (2 * hash(number, week, 2) - 1));
    const depth = valley.depthAt(x, y);
    if (depth > 7 && depth < 24) stamp(ground, LILY(), x - EXTENT.left, y - EXTENT.top);
  }
}
