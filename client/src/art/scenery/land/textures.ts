import { hash } from "@builazoo/shared/rules/hash";
import { type Field, plates, smoothNoise, tiled } from "./noise.ts";

/** A texture gives each pixel one of these places in a terrain's colours. */
export const Relief = { crevice: 0, hollow: 1, level: 2, crest: 3 } as const;
export type Relief = (typeof Relief)[keyof typeof Relief];

const broadNoise: Field = smoothNoise(4, 6, 1);
export const mediumNoise: Field = smoothNoise(12, 18, 2);
export const fineNoise: Field = smoothNoise(52, 52, 3);
const streakNoise: Field = smoothNoise(8, 56, 4);

const crust: Field = plates(10, 14, 5);
const floes: Field = plates(5, 7, 7);
const cobbles: Field = plates(24, 32, 9);

function reliefOf(height: number): Relief {
  if (height < 0.39) return Relief.hollow;
  return height < 0.61 ? Relief.level : Relief.crest;
}

function swell(x: number, y: number): number {
  return 0.62 * broadNoise(x, y) + 0.38 * mediumNoise(x, y);
}

function isSeam(plateAt: Field, x: number, y: number): boolean {
  return plateAt(x, y) !== plateAt(x, y + 1) || plateAt(x, y) !== plateAt(x + 1, y);
}

function earth(x: number, y: number): Relief {
  return reliefOf(swell(x, y) + 0.12 * (fineNoise(x, y) - 0.5));
}

/** Plates with a dark seam and a lit upper edge. Where `swell` is below `buriedBelow`, soil hides them. */
function cracked(plateAt: Field, buriedBelow: number): Field {
  return tiled((x, y) => {
    if (swell(x, y) < buriedBelow) return earth(x, y);
    if (isSeam(plateAt, x, y)) return Relief.crevice;
    if (isSeam(plateAt, x, y - 1)) return Relief.crest;
    return plateAt(x, y) < 0.3 ? Relief.hollow : Relief.level;
  });
}

/** Wind-blown ridges `wavelength` pixels apart, lit on one side and shaded on the other. */
function ridged(wavelength: number): Field {
  return tiled((x, y) => {
    const phase = ((y + x / 4 + 34 * broadNoise(x, y) + 5 * mediumNoise(x, y)) / wavelength) % 1;
    const lee = 0.55 * mediumNoise(x + 90, y + 40) - 0.06;
    if (phase < lee) return phase * wavelength < 1 && lee > 0.22 ? Relief.crevice : Relief.hollow;
    return phase > 0.92 - 0.5 * lee ? Relief.crest : Relief.level;
  });
}

export const TEXTURES = {
  earth: tiled(earth),
  /** Each column of pixels slides up or down, which frays the patches into blades. */
  grass: tiled((x, y) => earth(x, y + Math.floor(4 * hash(x, y >> 3)))),
  windswept: tiled((x, y) => reliefOf(0.5 * swell(x, y) + 0.5 * streakNoise(x, y + Math.floor(3 * hash(x, y >> 3))))),
  straw: tiled((x, y) => reliefOf(0.75 * swell(x, y) + 0.25 * hash((x + 3 * y) >> 2, y))),
  gravel: tiled((x, y) => reliefOf(0.5 + 0.3 * (swell(x, y) - 0.5) + 0.24 * (hash(x >> 1, y) - 0.5))),
  dunes: ridged(32),
  ripples: ridged(64 / 5),
  parched: cracked(crust, 0.52),
  slabs: cracked(crust, 0.42),
  floes: cracked(floes, 0),
  shingle: cracked(cobbles, 0.52),
  paving: cracked(cobbles, 0),
  /** Salt dries into plates with raised white rims. */
  saltPan: tiled((x, y) => {
    if (isSeam(crust, x, y)) return Relief.crest;
    return isSeam(crust, x, y - 1) || swell(x, y) < 0.38 ? Relief.hollow : Relief.level;
  }),
} as const satisfies Record<string, Field>;
