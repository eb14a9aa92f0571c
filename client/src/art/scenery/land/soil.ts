import { hash } from "@builazoo/shared/rules/hash";
import { Cover, coverAt, type Plot } from "@builazoo/shared/rules/land/plot";
import { mix } from "../../../numbers.ts";
import { type Bitmap, type Rgb, setPixel, stamp } from "../../bitmap.ts";
import { jitter, pick } from "../drawing/chance.ts";
import { TILE } from "../ground.ts";
import { PERIOD } from "./noise.ts";
import type { Survey } from "./survey.ts";
import type { Terrain, TerrainKey, Terrains } from "./terrains.ts";
import { fineNoise, mediumNoise, Relief } from "./textures.ts";

/** Terrain is laid by quarter tiles, because it changes on a fence's centre line. */
export const CELL = TILE / 2;

/** Counts cells from the plot's top left corner. */
type CellMap = (column: number, row: number) => TerrainKey;
type Corners = readonly [topLeft: TerrainKey, topRight: TerrainKey, bottomLeft: TerrainKey, bottomRight: TerrainKey];

/** It spans the centres of four cells, so that it holds the whole of the borders between them. */
interface Square {
  readonly left: number;
  readonly top: number;
  readonly corners: Corners;
}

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
/** Drifts lie where the noise is higher than this. */
const DRIFT_LINE = 0.63;

/** Covers the whole bitmap, whose anchor is the plot's top left corner, with terrain and its litter. */
export function laySoil(ground: Bitmap, plot: Plot, land: Survey, terrains: Terrains): void {
  const cellAt = mapCells(plot, land);
  layLawn(ground, terrains.lawn);
  const firstColumn = -ground.anchorX / CELL - 1;
  const firstRow = -ground.anchorY / CELL - 1;
  for (const step of [paintSquare, strewSquare]) {
    for (let row = firstRow; row <= firstRow + ground.height / CELL; row++) {
      for (let column = firstColumn; column <= firstColumn + ground.width / CELL; column++) {
        const corners: Corners = [
          cellAt(column, row),
          cellAt(column + 1, row),
          cellAt(column, row + 1),
          cellAt(column + 1, row + 1),
        ];
        const [left, top] = [(column + 0.5) * CELL + ground.anchorX, (row + 0.5) * CELL + ground.anchorY];
        step(ground, { left, top, corners }, terrains);
      }
    }
  }
}

/** Most of the ground is lawn, so one period of it is painted and the rest is copied. */
export function layLawn(ground: Bitmap, lawn: Terrain): void {
  const { width, height, pixels } = ground;
  const rowBytes = width * 4;
  paintTexture(ground, lawn, 0, 0, PERIOD);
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
    if (coverAt(plot, x, y) !== Cover.fence) return terrainAt(x, y);
    const besideX = column & 1 ? x + 1 : x - 1;
    const besideY = row & 1 ? y + 1 : y - 1;
    const facing = [terrainAt(x, besideY), terrainAt(besideX, y), terrainAt(besideX, besideY)];
    return facing.find((key) => key !== "lawn" && key !== "path" && key !== "road") ?? "lawn";
  };
}

function isUniform(corners: Corners): boolean {
  return corners.every((key) => key === corners[0]);
}

export function colorOf(terrain: Terrain, relief: number): Rgb {
  const color = terrain.colors[relief];
  if (!color) throw new RangeError(`A terrain has no relief ${relief}`);
  return color;
}

function paintSquare(ground: Bitmap, square: Square, terrains: Terrains): void {
  const [base, ...overlays] = [...new Set(square.corners)].sort((a, b) => layerOf(a) - layerOf(b));
  if (base && base !== "lawn") paintTexture(ground, terrains[base], square.left, square.top, CELL);
  for (const key of overlays) overlay(ground, square, key, terrains);
}

/** Where terrains meet, the higher layer spreads over the lower. */
function layerOf(key: TerrainKey): number {
  if (key === "lawn") return 0;
  if (key === "path") return 1;
  return key === "road" ? 3 : 2;
}

function edgeOf(key: TerrainKey): Edge {
  if (key === "road") return KERB;
  return key === "path" ? PATH_EDGE : WILD_EDGE;
}

/** Blending the four corners rounds off every angle, and noise roughens what is left. */
function overlay(ground: Bitmap, { left, top, corners }: Square, key: TerrainKey, terrains: Terrains): void {
  const terrain = terrains[key];
  const { start, roughness, rim } = edgeOf(key);
  const verge = corners.includes("lawn") ? colorOf(terrains.lawn, Relief.crevice) : undefined;
  const [topLeft = 0, topRight = 0, bottomLeft = 0, bottomRight = 0] = corners.map((at) => Number(at === key));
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

function strewSquare(ground: Bitmap, { left, top, corners }: Square, terrains: Terrains): void {
  if (isUniform(corners)) strewCell(ground, left, top, terrains[corners[0]]);
}

export function strewCell(ground: Bitmap, left: number, top: number, { litter, clutter, drifts }: Terrain): void {
  const isDrift = drifts !== undefined && mediumNoise(Math.floor(left / 3), Math.floor(top / 3)) > DRIFT_LINE;
  if (!isDrift && hash(left, top) >= clutter) return;
  const x = left + CELL / 2 + jitter(6, hash(left, top, 1));
  const y = top + CELL / 2 + jitter(6, hash(left, top, 2));
  stamp(ground, pick(isDrift ? drifts : litter, hash(left, top, 3))(), x, y);
}
