import { type Bitmap, createBitmap, setPixel } from "../bitmap.ts";
import { CHUNK_PIXELS, type Country, MAP_CHUNK, MAP_PIXEL } from "./countryside/chunk.ts";
import { lieOfChunk } from "./countryside/lie.ts";
import { surveyRoads } from "./countryside/roadbed.ts";
import { scatterLandmarks } from "./countryside/scatter.ts";
import { washFor } from "./countryside/wash.ts";

/** One square of the world's land. Each pixel depends only on its place in the world, so chunks join without seams. */
export function drawMapChunk(country: Country, column: number, row: number): Bitmap {
  const chunk = createBitmap(CHUNK_PIXELS, CHUNK_PIXELS);
  const corner = { x: column * MAP_CHUNK, y: row * MAP_CHUNK };
  const lieAt = lieOfChunk(country.mapSeed, corner);
  const toRoad = surveyRoads(corner, country.frontier);
  const wash = washFor(country);
  for (let down = 0; down < CHUNK_PIXELS; down++) {
    for (let across = 0; across < CHUNK_PIXELS; across++) {
      const x = corner.x + across * MAP_PIXEL;
      const y = corner.y + down * MAP_PIXEL;
      setPixel(chunk, across, down, wash(x, y, lieAt(x, y), toRoad(across, down)));
    }
  }
  scatterLandmarks(chunk, country.mapSeed, corner, lieAt, toRoad);
  return chunk;
}
