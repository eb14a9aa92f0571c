/** The side of a chunk, in map units. */
export const MAP_CHUNK = 512;
/** Map units for each pixel of the map's art. */
export const MAP_PIXEL = 2;
export const CHUNK_PIXELS = MAP_CHUNK / MAP_PIXEL;
/** Landmarks that stand up to this many pixels outside a chunk may lean into it. */
export const OVERHANG = 40;

/** All that the land's look depends on. */
export interface Country {
  readonly mapSeed: number;
  readonly frontier: number;
}
