import { BIOMES, type Biome } from "@builazoo/shared/catalog/biomes";
import { type TrophyKind, trophyOf } from "@builazoo/shared/catalog/decorations";
import { rampOf } from "../../../ramp.ts";
import { block } from "../../buildings/masonry.ts";
import { GLOW, GOLD, IRON } from "../../drawing/palette.ts";
import { flat, groundShadow, moved, type Part, patch, solid } from "../../drawing/parts.ts";
import { cylindrical } from "../../drawing/shading.ts";
import { mirrored, oval, stencil, stroke, union, within } from "../../drawing/shapes.ts";
import { exposed } from "../../drawing/snow.ts";
import { BIOME_EMBLEMS } from "./biome-emblems.ts";
import { pedestal } from "./forms.ts";

const RIM = -27;

/** A cup enamelled in the biome's colour, out of which its emblem rises. */
function trophy({ key, swatch }: Biome): Part[] {
  const enamel = rampOf(swatch);
  const bowl = within(oval(0, RIM, 8.4, 11), block(9, RIM, 0));
  return [
    groundShadow(12),
    ...pedestal(8, 11, 4, IRON),
    patch(block(5, -7, -1), GOLD),
    patch(block(4, -6, -2), enamel),
    ...moved(0, RIM, BIOME_EMBLEMS[key]()),
    solid(mirrored(stroke([7, RIM + 2.5, 11, RIM + 1.5, 12, RIM + 4, 10, RIM + 7, 5, RIM + 9], 1.8)), GOLD),
    solid(union(block(1, -17, -12), block(3, -13, -12), block(5, -12, -10)), GOLD, cylindrical),
    solid(bowl, enamel, cylindrical),
    flat(stencil(-2, RIM + 4, ".##. #### #### .##."), GLOW),
    exposed(1, solid(block(9, RIM - 1, RIM + 2, 1), GOLD)),
  ];
}

export const TROPHIES = Object.fromEntries(
  BIOMES.map((biome) => [trophyOf(biome.key), { parts: () => trophy(biome) }]),
) as Record<TrophyKind, { parts: () => Part[] }>;
