import { hash } from "@builazoo/shared/rules/hash";
import { Cover, coverAt, type Plot } from "@builazoo/shared/rules/plot";
import { mix } from "../../../numbers.ts";
import { type Bitmap, type Rgb, setPixel, stamp } from "../../bitmap.ts";
import { jitter, pick } from "../drawing/chance.ts";
import { PERIOD } from "./noise.ts";
import { type Survey, TILE } from "./survey.ts";
import { TERRAINS, type Terrain } from "./terrains.ts";
import { fineNoise, Relief } from "./textures.ts";

/** Terrain is laid by quarter tiles, because it changes on a fence's centre line. */
const CELL = TILE / 2;

/** Counts cells from the plot's top left corner. */
type CellMap = (column: number, row: number) => Terrain;
type Corners = readonly [topLeft: Terrain, topRight: Terrain, bottomLeft: Terrain, bottomRight: Terrain];

interface Edge {
  /** The coverage at which the terrain begins: 0.5 is on the cell's border, and less spills over it. */
  readonly start: number;
  readonly roughness: number;
  /** The coverage taken up by the line along the edge. */
  readonly rim: number;
}

const WILD_EDGE: Edge = { start: 0.3, roughness: 0.2, rim: 0.07 };
const PATH_EDGE: Edge = { start: 0.5, roughness: 0.26, rim: 0.07 };
const KERB: Edge = { start: 0.2, roughness: 0, rim: 0.13 };
/** The coverage taken up by the darker grass just outside an edge. */
const VERGE = 0.06;

/** Covers the whole bitmap, whose anchor is the plot's top left corner, with terrain and its litter. */
export function laySoil(ground: Bitmap, plot: Plot, land: Survey): void {
  const cellAt = mapCells(plot, land);
  layLawn(ground);
  const firstColumn = -ground.anchorX / CELL - 1;
  const firstRow = -ground.anchorY / CELL - 1;
  // Each square spans the centres of four cells, so that it holds the whole of the borders between them.
  for (const step of [paintSquare, strewSquare]) {
    for (let row = firstRow; row <= firstRow + ground.height / CELL; row++) {
      for (let column = firstColumn; column <= firstColumn + ground.width / CELL; column++) {
        const corners: Corners = [
          cellAt(column, row),
          cellAt(column + 1, row),
          cellAt(column, row + 1),
          cellAt(column + 1, row + 1),
        ];
        step(ground, (column + 0.5) * CELL + ground.anchorX, (row + 0.5) * CELL + ground.anchorY, corners);
      }
    }
  }
}

/** Most of the ground is lawn, so one period of it is painted and the rest is copied. */
function layLawn(ground: Bitmap): void {
  const { width, height, pixels } = ground;
  const rowBytes = width * 4;
  paintTexture(ground, TERRAINS.lawn, 0, 0, PERIOD);
  for (let y = 0; y < Math.min(height, PERIOD); y++) {
    repeat(pixels.subarray(y * rowBytes, (y + 1) * rowBytes), PERIOD * 4);
  }
  repeat(pixels, PERIOD * rowBytes);
}

function repeat(bytes: Uint8ClampedArray, period: number): void {
  for (let start = period; start < bytes.length; start += period) bytes.copyWithin(start, 0, period);
}

function paintTexture(ground: Bitmap, terrain: Terrain, left: number, top: number, side: number): void {
  for (let y = top; y < top + side; y++) {
    for (let x = left; x < left + side; x++) setPixel(ground, x, y, colorOf(terrain, terrain.texture(x, y)));
  }
}

function mapCells(plot: Plot, { terrainAt }: Survey): CellMap {
  return (column, row) => {
    const x = column >> 1;
    const y = row >> 1;
    if (coverAt(plot, x, y) !== Cover.fence) return TERRAINS[terrainAt(x, y)];
    const besideX = column & 1 ? x + 1 : x - 1;
    const besideY = row & 1 ? y + 1 : y - 1;
    const facing = [terrainAt(x, besideY), terrainAt(besideX, y), terrainAt(besideX, besideY)];
    return TERRAINS[facing.find((key) => key !== "lawn" && key !== "path" && key !== "road") ?? "lawn"];
  };
}

function isUniform(corners: Corners): boolean {
  return corners.every((terrain) => terrain === corners[0]);
}

function colorOf(terrain: Terrain, relief: number): Rgb {
  const color = terrain.colors[relief];
  if (!color) throw new RangeError(`A terrain has no relief ${relief}`);
  return color;
}

function paintSquare(ground: Bitmap, left: number, top: number, corners: Corners): void {
  const [base, ...overlays] = [...new Set(corners)].sort((a, b) => layerOf(a) - layerOf(b));
  if (base && base !== TERRAINS.lawn) paintTexture(ground, base, left, top, CELL);
  for (const terrain of overlays) overlay(ground, left, top, corners, terrain);
}

/** Where terrains meet, the higher layer spreads over the lower. */
function layerOf(terrain: Terrain): number {
  if (terrain === TERRAINS.lawn) return 0;
  if (terrain === TERRAINS.path) return 1;
  return terrain === TERRAINS.road ? 3 : 2;
}

function edgeOf(terrain: Terrain): Edge {
  if (terrain === TERRAINS.road) return KERB;
  return terrain === TERRAINS.path ? PATH_EDGE : WILD_EDGE;
}

/** Blending the four corners rounds off every angle, and noise roughens what is left. */
function overlay(ground: Bitmap, left: number, top: number, corners: Corners, terrain: Terrain): void {
  const { start, roughness, rim } = edgeOf(terrain);
  const verge = corners.includes(TERRAINS.lawn) ? colorOf(TERRAINS.lawn, Relief.crevice) : undefined;
  const [topLeft = 0, topRight = 0, bottomLeft = 0, bottomRight = 0] = corners.map((at) => Number(at === terrain));
  for (let y = top; y < top + CELL; y++) {
    const down = (y - top + 0.5) / CELL;
    const west = mix(topLeft, bottomLeft, down);
    const east = mix(topRight, bottomRight, down);
    for (let x = left; x < left + CELL; x++) {
      const depth = mix(west, east, (x - left + 0.5) / CELL) + roughness * (fineNoise(x, y) - 0.5) - start;
      if (depth >= 0) setPixel(ground, x, y, colorOf(terrain, depth < rim ? Relief.crevice : terrain.texture(x, y)));
      else if (verge && depth > -VERGE) setPixel(ground, x, y, verge);
    }
  }
}

function strewSquare(ground: Bitmap, left: number, top: number, corners: Corners): void {
  const { litter, clutter } = corners[0];
  if (!isUniform(corners) || hash(left, top) >= clutter) return;
  const x = left + CELL / 2 + jitter(6, hash(left, top, 1));
  const y = top + CELL / 2 + jitter(6, hash(left, top, 2));
  stamp(ground, pick(litter, hash(left, top, 3))(), x, y);
}
