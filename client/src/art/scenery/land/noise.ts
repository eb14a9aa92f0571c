import { hash } from "@builazoo/shared/rules/hash";
import { mix } from "../../../numbers.ts";

/** A value for every whole pixel of the plane, negative coordinates included. */
export type Field = (x: number, y: number) => number;

/** Fields repeat every 256 pixels, which lets a million pixels of ground be looked up instead of computed. */
export const PERIOD = 256;
const WRAP = PERIOD - 1;

/** Repeats one period of a field whose values are never negative, computing each pixel at most once. */
export function tiled(field: Field): Field {
  const known = new Float32Array(PERIOD * PERIOD).fill(-1);
  return (x, y) => {
    const index = (y & WRAP) * PERIOD + (x & WRAP);
    if ((known[index] ?? -1) < 0) known[index] = field(x & WRAP, y & WRAP);
    return known[index] ?? 0;
  };
}

/** Random values in [0, 1) on a grid that wraps round. */
function lattice(columns: number, rows: number, seed: number): Field {
  const values = Float32Array.from({ length: columns * rows }, (_, index) => hash(index, seed));
  return (column, row) => values[((row + rows) % rows) * columns + ((column + columns) % columns)] ?? 0;
}

function ease(amount: number): number {
  return amount * amount * (3 - 2 * amount);
}

/** Smooth hills in [0, 1), so many across and down each period. */
export function smoothNoise(columns: number, rows: number, seed: number): Field {
  const heightAt = lattice(columns, rows, seed);
  return tiled((x, y) => {
    const across = (x * columns) / PERIOD;
    const down = (y * rows) / PERIOD;
    const column = Math.floor(across);
    const row = Math.floor(down);
    const eastward = ease(across - column);
    const upper = mix(heightAt(column, row), heightAt(column + 1, row), eastward);
    const lower = mix(heightAt(column, row + 1), heightAt(column + 1, row + 1), eastward);
    return mix(upper, lower, ease(down - row));
  });
}

/** Breaks the plane into irregular plates, and gives each pixel the number in [0, 1) of its plate. */
export function plates(columns: number, rows: number, seed: number): Field {
  const heartX = lattice(columns, rows, seed);
  const heartY = lattice(columns, rows, seed + 1);
  return tiled((x, y) => {
    const across = (x * columns) / PERIOD;
    const down = (y * rows) / PERIOD;
    let nearest = Number.POSITIVE_INFINITY;
    let plate = 0;
    for (let row = Math.floor(down) - 1; row <= down + 1; row++) {
      for (let column = Math.floor(across) - 1; column <= across + 1; column++) {
        const dx = column + 0.15 + 0.7 * heartX(column, row) - across;
        const dy = row + 0.15 + 0.7 * heartY(column, row) - down;
        if (dx * dx + dy * dy >= nearest) continue;
        nearest = dx * dx + dy * dy;
        plate = heartX(column, row);
      }
    }
    return plate;
  });
}
