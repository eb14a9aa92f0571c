import {
  DECORATION_KINDS,
  DECORATIONS,
  type DecorationKind,
  FENCE_STYLES,
  type FenceStyle,
  PATH_STYLES,
} from "@builazoo/shared/catalog/decorations";
import type { SpeciesId } from "@builazoo/shared/catalog/species";
import { LONGEST_PEN_NAME } from "@builazoo/shared/protocol/names";
import { contains, tilesIn } from "@builazoo/shared/rules/land/area";
import { type Decorating, fitsOn, MOST_DECORATIONS, withOwned } from "@builazoo/shared/rules/land/decorating";
import { withPenName } from "@builazoo/shared/rules/land/pen-plates";
import type { Placed } from "@builazoo/shared/rules/land/plot";
import { groundAt, type Pen, terrainOf } from "@builazoo/shared/rules/land/terrain";
import { planWorks } from "@builazoo/shared/rules/land/works";
import { TOP_RANK } from "@builazoo/shared/rules/renown";
import { blocksOf, layoutOf, type Palette } from "../../server/src/bots/landscaping/layout.ts";
import type { Zoo } from "../../server/src/sim/zoo.ts";

// Decorations for staged zoos. They are given, whatever the zoo's coins and rank, but stand only where the rules allow.

const PALETTE: Palette = {
  seat: "iron_bench",
  lamp: "street_lamp",
  accent: "planter",
  flower: "tulips",
  border: "lavender",
  tree: "cherry_tree",
  ornament: "topiary",
  centrepiece: "grand_fountain",
};

/** They go down before the palette's, and take their places. */
const FEATURES: readonly Placed[] = [
  { kind: "welcome_arch", x: 13, y: 14 },
  { kind: "balloons", x: 9, y: 18 },
  { kind: "flower_cart", x: 18, y: 18 },
  { kind: "lion_statue", x: 10, y: 14 },
  { kind: "lion_statue", x: 17, y: 14 },
  { kind: "parasol", x: 21, y: 14 },
  { kind: "parasol", x: 24, y: 14 },
  { kind: "map_board", x: 6, y: 14 },
  { kind: "photo_board", x: 24, y: 7 },
  { kind: "rose_arch", x: 18, y: 11 },
  { kind: "rose_arch", x: 9, y: 11 },
  { kind: "savanna_trophy", x: 15, y: 7 },
  { kind: "roses", x: 4, y: 19 },
  { kind: "roses", x: 5, y: 19 },
  { kind: "roses", x: 6, y: 19 },
  { kind: "sunflowers", x: 0, y: 19 },
  { kind: "maple", x: 0, y: 10 },
  { kind: "palm", x: 27, y: 3 },
  { kind: "palm", x: 36, y: 4 },
  { kind: "bamboo", x: 36, y: 10 },
  { kind: "stone_lantern", x: 36, y: 12 },
  { kind: "totem", x: 18, y: 4 },
  { kind: "crystals", x: 9, y: 4 },
  { kind: "tree_house", x: 15, y: 9 },
  { kind: "ferns", x: 11, y: 11 },
  { kind: "willow", x: 0, y: 16 },
  { kind: "daisies", x: 19, y: 19 },
  { kind: "daisies", x: 21, y: 19 },
  { kind: "gnome", x: 22, y: 19 },
  { kind: "daisies", x: 24, y: 19 },
  { kind: "bird_bath", x: 26, y: 19 },
];

/** By a species that lives there. */
const PENS: Partial<Record<SpeciesId, readonly [name: string, fence: FenceStyle]>> = {
  boar: ["Acorn Wood", "hedgerow"],
  giraffe: ["Tall Stories", "stone_wall"],
  penguin: ["Penguin Point", "glass"],
  panda: ["Cloud Ridge", "stone_wall"],
  flamingo: ["Pink Lake", "picket"],
  gorilla: ["The Canopy", "wrought_iron"],
  hippopotamus: ["The Wallow", "hedgerow"],
  camel: ["The Oasis", "stone_wall"],
};

/** In tiles. A prime, so that pieces which follow each other land far apart. */
const STRIDE = 211;

/** For pictures of `furnishShowcase`'s zoo. Browser tests go without, and so download and draw none of it. */
export function decorateShowcase(zoo: Zoo): void {
  const everywhere = { x: 0, y: 0, width: zoo.plot.width, height: zoo.plot.height };
  carryOut(zoo, { type: "style_paths", ...everywhere, style: "brick" });
  carryOut(zoo, { type: "style_fences", ...everywhere, style: "picket" });
  for (const animal of zoo.animals) {
    const [name, style] = PENS[animal.type] ?? [];
    const pen = groundAt(terrainOf(zoo.plot), animal.x, animal.y)?.pen;
    const block = blocksOf(zoo.plot).find((each) => contains(each, animal));
    if (!name || !style || !pen || !block) continue;
    namePen(zoo, pen, name);
    carryOut(zoo, { type: "style_fences", ...block, style });
  }
  for (const placed of [...FEATURES, ...layoutOf(zoo.plot, PALETTE)]) give(zoo, placed);
}

/** As many pieces as a plot can hold, of every kind and all over it, with every style, and the longest name on each pen. */
export function decorateToTheBrim(zoo: Zoo): void {
  const tiles = tilesIn({ ...zoo.plot, x: 0, y: 0 });
  const largestFirst = DECORATION_KINDS.toSorted((a, b) => DECORATIONS[b].width - DECORATIONS[a].width);
  const small = DECORATION_KINDS.filter((kind) => DECORATIONS[kind].width === 1);
  for (let count = 0; zoo.plot.decorations.length < MOST_DECORATIONS; count++) {
    const kind = largestFirst[count] ?? (small[count % small.length] as DecorationKind);
    const from = (count * STRIDE) % tiles.length;
    const tile = [...tiles.slice(from), ...tiles.slice(0, from)].find((each) => fitsOn(zoo.plot, { ...each, kind }));
    if (!tile) throw new Error(`There is no room for the ${kind}`);
    give(zoo, { ...tile, kind });
  }
  for (const [index, block] of blocksOf(zoo.plot).entries()) {
    carryOut(zoo, { type: "style_fences", ...block, style: FENCE_STYLES[index % FENCE_STYLES.length] ?? "plain" });
    carryOut(zoo, { type: "style_paths", ...block, style: PATH_STYLES[index % PATH_STYLES.length] ?? "plain" });
  }
  for (const pen of terrainOf(zoo.plot).pens) namePen(zoo, pen, `${pen.plate.number}`.padEnd(LONGEST_PEN_NAME, " pen"));
}

function give(zoo: Zoo, placed: Placed): void {
  if (!fitsOn(zoo.plot, placed)) return;
  zoo.decorationsOwned = withOwned(zoo.decorationsOwned, placed.kind, +1);
  carryOut(zoo, { type: "place_decoration", ...placed });
}

function namePen(zoo: Zoo, pen: Pen, name: string): void {
  zoo.plot = withPenName(terrainOf(zoo.plot), pen, name);
}

function carryOut(zoo: Zoo, works: Decorating): void {
  const plan = planWorks(zoo.plot, works, { researched: [], rank: TOP_RANK, owned: zoo.decorationsOwned });
  if (plan.ok) zoo.plot = plan.plot;
}
