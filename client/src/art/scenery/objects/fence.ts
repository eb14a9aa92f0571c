import type { BiomeKey } from "@builazoo/shared/catalog/biomes";
import type { Season } from "@builazoo/shared/rules/time";
import { remembered } from "../../../remembered.ts";
import type { Bitmap } from "../../bitmap.ts";
import { type Ramp, rampOf } from "../../ramp.ts";
import { BARK, PALE_WOOD, PLASTER, SNOW, STONE, TEAL, WOOD } from "../drawing/palette.ts";
import { assemble, flat, merged, type Part, patch, shadow, solid } from "../drawing/parts.ts";
import { boarded, coursed, cylindrical, type Shading, Tone } from "../drawing/shading.ts";
import { box, dots, oval, stencil, stroke, union, within } from "../drawing/shapes.ts";
import { exposed, weathered } from "../drawing/snow.ts";
import { TILE } from "../ground.ts";

export interface FenceDesign {
  readonly post: () => Part[];
  /** What runs east. Its outline stops on that of the next post, so the two props may be drawn in either order. */
  readonly span: () => Part[];
  /** What runs south, seen from above. */
  readonly run: () => Part[];
}

export const SPAN = TILE - 8;
const BAMBOO: Ramp = rampOf("#c9c45a");
const ROPE: Ramp = rampOf("#ecd29c");
const CLAY: Ramp = rampOf("#f3d9ac");
const TERRACOTTA: Ramp = rampOf("#d9764c");

function woodenPost(wood: Ramp, top: Ramp): Part[] {
  return [
    solid(box(-3, -18, 6, 20, 1.8), wood, cylindrical),
    exposed(3, patch(box(-3, -18, 6, 3, 1.8), top)),
    flat(box(-2, -15, 5, 1), wood[Tone.shadow]),
  ];
}

function pillar(stone: Ramp, shading: Shading, cap: Ramp): Part[] {
  return [solid(box(-3, -15, 6, 17), stone, shading), exposed(3, solid(box(-4, -18, 8, 4, 1), cap))];
}

function rails(wood: Ramp): Part[] {
  return [
    exposed(1, solid(box(4, -14, SPAN, 3), wood)),
    solid(box(4, -5, SPAN, 3), wood),
    flat(union(box(9, -13, 4, 1), box(19, -4, 5, 1)), wood[Tone.shade]),
    flat(dots([5, -13, 26, -13, 5, -4, 26, -4]), wood[Tone.shadow]),
  ];
}

function beam(material: Ramp): () => Part[] {
  return () => [merged(box(-1, -9, 3, SPAN), material)];
}

const STYLES = {
  timber: { post: () => woodenPost(WOOD, PALE_WOOD), span: () => rails(WOOD), run: beam(WOOD) },
  logs: { post: () => woodenPost(BARK, PALE_WOOD), span: () => rails(BARK), run: beam(BARK) },
  frosted: {
    post: () => woodenPost(rampOf("#7f94c4"), SNOW),
    span: () => [
      ...rails(rampOf("#7f94c4")),
      patch(
        stencil(
          4,
          -14,
          "######################## ###.####..#####.###..### .#...##....#.#...#....#. .....#.......#..........",
        ),
        SNOW,
      ),
    ],
    run: beam(SNOW),
  },
  picket: {
    post: () => woodenPost(PLASTER, SNOW),
    span: () => [
      solid(box(4, -8, SPAN, 2), PLASTER),
      ...[7, 14, 21].map((x) => merged(union(box(x, -12, 4, 13), box(x + 1, -13, 2, 1)), PLASTER)),
    ],
    run: beam(PLASTER),
  },
  bamboo: {
    post: () => [
      exposed(2, solid(box(-3, -19, 6, 21, 1), BAMBOO, cylindrical)),
      flat(union(box(-3, -13, 6, 2), box(-3, -5, 6, 2)), BARK[Tone.base]),
    ],
    span: () => [
      solid(within(union(stroke([4, -11, 28, -1], 2), stroke([4, -1, 28, -11], 2)), box(4, -14, SPAN, 16)), BAMBOO),
      exposed(1, solid(box(4, -14, SPAN, 3), BAMBOO, boarded("upright", 8))),
    ],
    run: beam(BAMBOO),
  },
  rope: {
    post: () => [...woodenPost(rampOf("#a88f7c"), PLASTER), patch(union(box(-3, -13, 6, 3), box(-3, -6, 6, 2)), ROPE)],
    span: () =>
      [-12, -5].map((y) => merged(within(stroke([3, y, 10, y + 3, 22, y + 3, 29, y], 2), box(4, -14, SPAN, 16)), ROPE)),
    run: beam(ROPE),
  },
  drystone: {
    post: () => pillar(STONE, coursed(4, 4), STONE),
    span: () => [
      exposed(2, solid(box(4, -5, SPAN, 6), STONE, coursed(6, 3))),
      exposed(1, solid(box(4, -12, SPAN, 2), WOOD)),
    ],
    run: beam(STONE),
  },
  adobe: {
    post: () => pillar(CLAY, cylindrical, TERRACOTTA),
    span: () => [
      solid(box(4, -8, SPAN, 9), CLAY),
      flat(dots([9, -4, 15, -4, 21, -4], 2), TEAL[Tone.base]),
      exposed(2, solid(box(4, -10, SPAN, 3), TERRACOTTA, boarded("upright", 4))),
    ],
    run: beam(CLAY),
  },
} satisfies Record<string, FenceDesign>;

const STYLE_OF_BIOME: Readonly<Record<BiomeKey, keyof typeof STYLES>> = {
  outback: "adobe",
  desert: "adobe",
  savanna: "timber",
  steppe: "timber",
  meadow: "picket",
  forest: "logs",
  jungle: "bamboo",
  marsh: "bamboo",
  lagoon: "rope",
  coast: "rope",
  ice_floe: "frosted",
  taiga: "frosted",
  mountain: "drystone",
  moor: "drystone",
  salt_lake: "picket",
};

/** A post with its rails to the east and south. Its other neighbours bring their own. */
export interface FenceSection {
  /** That of the pen which it encloses, if any. */
  readonly biome: BiomeKey | undefined;
  readonly joinsEast: boolean;
  readonly joinsSouth: boolean;
}

const drawn = new Map<string, Bitmap>();

export function drawFence(section: FenceSection, season: Season): Bitmap {
  const style = section.biome ? STYLE_OF_BIOME[section.biome] : "timber";
  const key = [style, section.joinsEast, section.joinsSouth, season === "winter"].join();
  return remembered(drawn, key, () => assembleFence(STYLES[style], section, season));
}

export function assembleFence({ post, span, run }: FenceDesign, section: FenceSection, season: Season): Bitmap {
  const eastward = section.joinsEast ? [shadow(box(5, 1, SPAN, 3)), ...span()] : [];
  const southward = section.joinsSouth ? [shadow(box(3, 4, 3, TILE - 4)), ...run()] : [];
  return assemble(weathered([shadow(oval(2, 2, 6, 3)), ...eastward, ...post(), ...southward], season));
}
