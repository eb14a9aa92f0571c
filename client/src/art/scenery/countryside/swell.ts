import { hash } from "@builazoo/shared/rules/hash";
import { mix } from "../../../numbers.ts";

/** A value in [0, 1) for each point of the map. */
export type Swell = (x: number, y: number) => number;

/** Smooth hills about `size` map units across. Unlike a zoo's textures, they never repeat. */
export function swell(size: number, seed: number): Swell {
  // Neighbouring pixels mostly share a cell, so its corners are kept from one call to the next.
  let [column, row] = [Number.NaN, Number.NaN];
  let [northWest, northEast, southWest, southEast] = [0, 0, 0, 0];
  return (x, y) => {
    // The grid is turned, so that no hill lines up with the screen.
    const across = (0.8 * x + 0.6 * y) / size;
    const down = (0.8 * y - 0.6 * x) / size;
    if (Math.floor(across) !== column || Math.floor(down) !== row) {
      column = Math.floor(across);
      row = Math.floor(down);
      northWest = hash(column, row, seed);
      northEast = hash(column + 1, row, seed);
      southWest = hash(column, row + 1, seed);
      southEast = hash(column + 1, row + 1, seed);
    }
    const eastward = eased(across - column);
    return mix(mix(northWest, northEast, eastward), mix(southWest, southEast, eastward), eased(down - row));
  };
}

/** Hills with smaller ones on their sides. */
export function ruggedSwell(size: number, seed: number): Swell {
  const [broad, medium, fine] = [swell(size, seed), swell(size / 2.7, seed + 1), swell(size / 7, seed + 2)];
  return (x, y) => 0.66 * broad(x, y) + 0.25 * medium(x, y) + 0.09 * fine(x, y);
}

function eased(share: number): number {
  return share * share * (3 - 2 * share);
}
