import type { Plot } from "@builazoo/shared/rules/land/plot";
import { type Pond, pondsOf, type WetBiome } from "@builazoo/shared/rules/land/ponds";
import { remembered } from "../../../remembered.ts";
import { type Bitmap, stamp } from "../../bitmap.ts";
import { rampOf, rgbOf } from "../../ramp.ts";
import { PINK, WHITE, YOUNG_LEAF } from "../drawing/palette.ts";
import { assemble, flat, moved, type Part, patch } from "../drawing/parts.ts";
import { Tone } from "../drawing/shading.ts";
import { box, capOf, oval, polygon, type Shape, stencil, union, without } from "../drawing/shapes.ts";
import { TILE } from "../ground.ts";

interface Waters {
  readonly shore: string;
  readonly shallows: string;
  readonly depths: string;
  readonly lilies?: boolean;
}

const WATERS: Readonly<Record<WetBiome, Waters>> = {
  marsh: { shore: "#55866f", shallows: "#5dbcae", depths: "#45a9a2", lilies: true },
  lagoon: { shore: "#bfe4cc", shallows: "#8ceae0", depths: "#5cd8dc" },
  coast: { shore: "#90aabf", shallows: "#86cdf4", depths: "#5fb2ee" },
  ice_floe: { shore: "#f4faff", shallows: "#6fa8ee", depths: "#528de4" },
  taiga: { shore: "#e6e6fb", shallows: "#7f9ce0", depths: "#6480d2" },
  salt_lake: { shore: "#fff3f4", shallows: "#f8a4c2", depths: "#f18bb2" },
};

/** Where the water catches the light, as shares of its half width and half height. */
const GLINTS = [
  { x: -0.55, y: -0.2 },
  { x: -0.2, y: 0.4 },
  { x: 0.05, y: -0.45 },
  { x: 0.45, y: 0.1 },
] as const;
const SHORE_WIDTH = 5;
const BANK_POINTS = 64;
/** Between an oval, at 1, and a box, at 0: full enough that an animal on a corner tile is in the water. */
const ROUNDNESS = 0.72;

const drawn = new Map<string, Bitmap>();

export function digPonds(ground: Bitmap, plot: Plot): void {
  for (const pond of pondsOf(plot)) {
    const { x, y, width, height, biome } = pond;
    const picture = remembered(drawn, [biome, width, height].join(), () => drawPond(pond));
    // Feet are in front of the middle of their tile, and so is the water.
    stamp(ground, picture, ground.anchorX + (x + width / 2) * TILE, ground.anchorY + (y + height / 2) * TILE + 6);
  }
}

/** Anchored at its centre. */
function drawPond({ width, height, biome }: Pond): Bitmap {
  const { shore, shallows, depths, lilies } = WATERS[biome];
  const [across, down] = [(width * TILE) / 2 + 4, (height * TILE) / 2 + 1];
  const bank = (inset: number): Shape => bankOf(across - inset, down - 0.8 * inset, biome.length);
  const water = bank(0);
  const glints = GLINTS.map(({ x, y }) => box(Math.round(x * across), Math.round(y * down), 6, 1));
  return assemble([
    flat(bank(-SHORE_WIDTH), rgbOf(shore)),
    flat(water, rgbOf(shallows)),
    flat(bank(11), rgbOf(depths)),
    flat(without(water, bank(1.5)), WHITE, 90),
    flat(capOf(water, 2), rampOf(depths)[Tone.shade]),
    flat(union(...glints), WHITE, 170),
    ...(lilies ? [...moved(-22, 6, lilyPad()), ...moved(18, -14, lilyPad()), ...moved(9, 20, lilyPad())] : []),
  ]);
}

function bankOf(across: number, down: number, phase: number): Shape {
  const filledOut = (share: number): number => Math.sign(share) * Math.abs(share) ** ROUNDNESS;
  const corners = Array.from({ length: BANK_POINTS }, (_, index) => {
    const angle = (2 * Math.PI * index) / BANK_POINTS;
    const wobble = 1 + 0.05 * Math.sin(3 * angle + phase) + 0.04 * Math.sin(5 * angle + 2 * phase);
    return [across * wobble * filledOut(Math.cos(angle)), down * wobble * filledOut(Math.sin(angle))];
  });
  return polygon(corners.flat());
}

export function lilyPad(): Part[] {
  return [patch(without(oval(0, 0, 5, 3), box(1, 0, 4, 1)), YOUNG_LEAF), patch(stencil(-2, -3, "#.# ### .#."), PINK)];
}
