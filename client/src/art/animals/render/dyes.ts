import { BIOMES } from "@builazoo/shared/catalog/biomes";
import { clamp } from "../../../numbers.ts";
import { remembered } from "../../../remembered.ts";
import { type Oklab, oklabOf, rgbOf } from "../../ramp.ts";
import { add, lengthOf, subtract, times, type Vector } from "../rig/space.ts";

// A dye starts as its biome's swatch. Dyes then push one another apart in Oklab, and all give way to the natural coat.

/** A darker dye hides eyes and markings, and a lighter one passes for white. */
const DARKEST = 0.55;
const LIGHTEST = 0.91;
/** In chroma. A duller dye looks natural, and a brighter one leaves no room for shading. */
const DULLEST = 0.12;
const BRIGHTEST = 0.185;
/** In radians. A dye must keep the name of its swatch. */
const WIDEST_HUE_DRIFT = 0.2;
const GAP_BETWEEN_DYES = 0.16;
const GAP_FROM_NATURE = 0.19;
const ROUNDS = 12;
/** The share of a missing gap that a dye makes up in one round. */
const PUSH = 0.35;

const dyeSets = new Map<string, readonly Vector[]>();

/** The colour of a species' coat in a biome other than its own. */
export function dyeOf(colorId: number, naturalCoat: Oklab, nativeBiome: number): Oklab {
  const natural = vectorOf(naturalCoat);
  const dyes = remembered(dyeSets, [natural, nativeBiome].join(), () => spreadDyes(natural, nativeBiome));
  const [l, a, b] = dyes[colorId] ?? natural;
  return { l, a, b };
}

function spreadDyes(natural: Vector, nativeBiome: number): Vector[] {
  const swatches = BIOMES.map(({ swatch }) => vectorOf(oklabOf(swatch)));
  let coats = swatches.map((swatch, id) => (id === nativeBiome ? natural : wearable(swatch, swatch)));
  for (let round = 0; round < ROUNDS; round++) {
    coats = coats.map((coat, id, all) =>
      id === nativeBiome ? coat : wearable(pushedAway(coat, all, natural), swatches[id] ?? coat),
    );
  }
  return coats;
}

function pushedAway(dye: Vector, coats: readonly Vector[], natural: Vector): Vector {
  return coats.reduce((moved, other) => {
    const away = subtract(dye, other);
    const gap = lengthOf(away);
    const missing = (other === natural ? GAP_FROM_NATURE : GAP_BETWEEN_DYES) - gap;
    return gap > 0 && missing > 0 ? add(moved, times(away, (PUSH * missing) / gap)) : moved;
  }, dye);
}

/** A colour near this one that a screen can show, within the limits above. */
function wearable([lightness, a, b]: Vector, [, swatchA, swatchB]: Vector): Vector {
  const drift = Math.atan2(swatchA * b - swatchB * a, swatchA * a + swatchB * b);
  const hue = Math.atan2(swatchB, swatchA) + clamp(drift, -WIDEST_HUE_DRIFT, WIDEST_HUE_DRIFT);
  const chroma = clamp(Math.hypot(a, b), DULLEST, BRIGHTEST);
  const channels = rgbOf({
    l: clamp(lightness, DARKEST, LIGHTEST),
    a: chroma * Math.cos(hue),
    b: chroma * Math.sin(hue),
  });
  return vectorOf(oklabOf(`#${channels.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`));
}

function vectorOf({ l, a, b }: Oklab): Vector {
  return [l, a, b];
}
