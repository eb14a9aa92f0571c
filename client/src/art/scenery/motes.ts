import type { Season } from "@builazoo/shared/rules/time";
import { type Ramp, rampOf } from "../ramp.ts";
import { GLASS, GLOW, GOLD, INK, LIME, ORANGE, PINK, RED, SNOW, STEEL, WHITE } from "./drawing/palette.ts";
import { flat, merged, patch, type Sprite, sprite } from "./drawing/parts.ts";
import { Tone } from "./drawing/shading.ts";
import { box, mirrored, oval, stencil } from "./drawing/shapes.ts";

/** What drifts through the air: a season's own, or the fireflies of a mild night. */
export type MoteKind = Season | "firefly";

/** It flutters between two frames. */
export type Mote = readonly [Sprite, Sprite];

function petal(ramp: Ramp): Mote {
  const frame = (picture: string): Sprite =>
    sprite(() => [flat(stencil(-2, -1, picture), PINK[Tone.shadow]), patch(stencil(-2, -2, picture), ramp)]);
  return [frame("..### ##### ####. .##.."), frame("###.. ##### ..##.")];
}

function butterfly(ramp: Ramp): Mote {
  const frame = (wing: string): Sprite =>
    sprite(() => [merged(mirrored(stencil(0, -3, wing)), ramp), flat(box(-1, -2, 2, 4), INK, 200)]);
  return [frame("..## #### ###. ##.. .##."), frame(".# ## ## ## #.")];
}

function leaf(ramp: Ramp): Mote {
  const frame = (picture: string): Sprite => sprite(() => [merged(stencil(-2, -2, picture), ramp)]);
  return [frame("..### .#### ####. ###.."), frame("###.. ##### ..###")];
}

/** Its grey underside keeps it in sight over a snowy lawn. */
function flake(picture: string): Mote {
  const frame = sprite(() => [flat(stencil(0, 0, picture), STEEL[Tone.base]), flat(stencil(-1, -1, picture), WHITE)]);
  return [frame, frame];
}

function firefly(): Mote {
  const frame = (halo: number): Sprite =>
    sprite(() => [flat(oval(0, 0, halo), LIME[Tone.light], 70), flat(oval(0, 0, 1), GLOW)]);
  return [frame(3.6), frame(2.2)];
}

export const MOTES: Readonly<Record<MoteKind, readonly Mote[]>> = {
  spring: [petal(rampOf("#ffb8d2")), petal(rampOf("#ffdbe6"))],
  summer: [butterfly(GOLD), butterfly(SNOW), butterfly(GLASS), butterfly(ORANGE)],
  autumn: [leaf(ORANGE), leaf(RED), leaf(GOLD)],
  winter: [flake("## ##"), flake(".#. ### .#."), flake(".##. #### #### .##.")],
  firefly: [firefly()],
};
