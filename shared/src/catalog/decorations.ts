import { BIOMES, type BiomeKey } from "./biomes.ts";

export const DECORATION_GROUPS = [
  "trees",
  "flowers",
  "rocks",
  "water",
  "seats",
  "lamps",
  "statues",
  "signs",
  "trophies",
] as const;
export type DecorationGroup = (typeof DECORATION_GROUPS)[number];

/** What a visitor does at a decoration. */
export const PASTIMES = ["sit", "admire", "photograph"] as const;
export type Pastime = (typeof PASTIMES)[number];

export interface Decoration {
  readonly group: DecorationGroup;
  /** Its footprint, in tiles. */
  readonly width: number;
  readonly height: number;
  readonly pastime?: Pastime;
  /** Street furniture can stand at the back of a path, as well as on open ground. */
  readonly fitsAPath?: boolean;
}

const WIDE = { width: 2 };
const LARGE = { width: 2, height: 2 };
const HUGE = { width: 3, height: 3 };

function of(group: DecorationGroup, rest: Partial<Decoration> = {}): Decoration {
  return { group, width: 1, height: 1, ...rest };
}

/** Stored zoos hold these ids, so none is ever renamed or removed. Their prices and ranks are in economy.ts. */
const FOR_SALE = {
  birch: of("trees"),
  oak: of("trees"),
  pine: of("trees"),
  palm: of("trees"),
  cypress: of("trees"),
  bamboo: of("trees"),
  maple: of("trees", { pastime: "admire" }),
  willow: of("trees", { pastime: "admire" }),
  cherry_tree: of("trees", { pastime: "photograph" }),
  baobab: of("trees", { ...LARGE, pastime: "photograph" }),
  topiary: of("trees", { pastime: "photograph" }),
  tree_house: of("trees", { ...LARGE, pastime: "photograph" }),

  daisies: of("flowers"),
  tulips: of("flowers"),
  ferns: of("flowers"),
  hedge: of("flowers"),
  lavender: of("flowers", { pastime: "admire" }),
  sunflowers: of("flowers", { pastime: "admire" }),
  planter: of("flowers", { fitsAPath: true }),
  roses: of("flowers", { pastime: "admire" }),
  cactus_garden: of("flowers", { pastime: "admire" }),
  flower_cart: of("flowers", { pastime: "admire", fitsAPath: true }),
  rose_arch: of("flowers", { pastime: "photograph", fitsAPath: true }),
  flower_clock: of("flowers", { ...LARGE, pastime: "photograph" }),

  pebbles: of("rocks"),
  boulder: of("rocks"),
  mossy_rock: of("rocks"),
  cairn: of("rocks"),
  standing_stone: of("rocks", { pastime: "admire" }),
  stone_arch: of("rocks", { ...WIDE, pastime: "photograph" }),
  crystals: of("rocks", { pastime: "photograph" }),

  bird_bath: of("water", { pastime: "admire" }),
  water_pump: of("water", { pastime: "admire", fitsAPath: true }),
  lily_pond: of("water", { ...LARGE, pastime: "admire" }),
  wishing_well: of("water", { pastime: "admire" }),
  fountain: of("water", { ...LARGE, pastime: "photograph" }),
  koi_pond: of("water", { ...LARGE, pastime: "admire" }),
  waterfall: of("water", { ...LARGE, pastime: "photograph" }),
  grand_fountain: of("water", { ...HUGE, pastime: "photograph" }),

  log_seat: of("seats", { pastime: "sit", fitsAPath: true }),
  wooden_bench: of("seats", { pastime: "sit", fitsAPath: true }),
  picnic_table: of("seats", { pastime: "sit" }),
  stone_bench: of("seats", { pastime: "sit", fitsAPath: true }),
  iron_bench: of("seats", { pastime: "sit", fitsAPath: true }),
  parasol: of("seats", { pastime: "sit", fitsAPath: true }),
  garden_swing: of("seats", { ...WIDE, pastime: "sit" }),
  bandstand: of("seats", { ...HUGE, pastime: "admire" }),

  torch: of("lamps", { fitsAPath: true }),
  garden_lantern: of("lamps", { fitsAPath: true }),
  street_lamp: of("lamps", { fitsAPath: true }),
  paper_lanterns: of("lamps", { fitsAPath: true }),
  stone_lantern: of("lamps", { pastime: "admire", fitsAPath: true }),
  fairy_lights: of("lamps", { ...WIDE, fitsAPath: true }),
  lighthouse: of("lamps", { ...LARGE, pastime: "photograph" }),

  gnome: of("statues", { pastime: "admire" }),
  sundial: of("statues", { pastime: "admire" }),
  totem: of("statues", { pastime: "photograph" }),
  penguin_statue: of("statues", { pastime: "photograph", fitsAPath: true }),
  lion_statue: of("statues", { pastime: "photograph", fitsAPath: true }),
  elephant_statue: of("statues", { ...LARGE, pastime: "photograph" }),
  dinosaur_skeleton: of("statues", { width: 3, height: 2, pastime: "photograph" }),
  carousel: of("statues", { ...HUGE, pastime: "photograph" }),
  golden_giraffe: of("statues", { ...LARGE, pastime: "photograph" }),

  signpost: of("signs", { pastime: "admire", fitsAPath: true }),
  flag: of("signs", { fitsAPath: true }),
  map_board: of("signs", { pastime: "admire", fitsAPath: true }),
  balloons: of("signs", { fitsAPath: true }),
  photo_board: of("signs", { pastime: "photograph", fitsAPath: true }),
  welcome_arch: of("signs", { ...WIDE, pastime: "photograph", fitsAPath: true }),
  clock_tower: of("signs", { ...LARGE, pastime: "photograph" }),
};
export type KindForSale = keyof typeof FOR_SALE;

/** A zoo gets one for each week's reserve that it helps. */
export type TrophyKind = `${BiomeKey}_trophy`;

export function trophyOf(biome: BiomeKey): TrophyKind {
  return `${biome}_trophy`;
}

const TROPHY = of("trophies", { pastime: "photograph", fitsAPath: true });
const TROPHIES = Object.fromEntries(BIOMES.map(({ key }) => [trophyOf(key), TROPHY])) as Record<TrophyKind, Decoration>;

export type DecorationKind = KindForSale | TrophyKind;
export const DECORATIONS: Readonly<Record<DecorationKind, Decoration>> = { ...FOR_SALE, ...TROPHIES };
export const DECORATION_KINDS = Object.keys(DECORATIONS) as DecorationKind[];

export function isForSale(kind: DecorationKind): kind is KindForSale {
  return kind in FOR_SALE;
}

/** A plot's `styles` layer holds the index, so the orders never change. A plain fence suits the ground that it encloses. */
export const FENCE_STYLES = ["plain", "picket", "hedgerow", "stone_wall", "wrought_iron", "glass", "gilded"] as const;
export type FenceStyle = (typeof FENCE_STYLES)[number];

export const PATH_STYLES = ["plain", "bark", "brick", "boardwalk", "flagstone", "mosaic"] as const;
export type PathStyle = (typeof PATH_STYLES)[number];

/** What a zoo's sign on the map can be made of. */
export const SIGN_BOARDS = ["plain", "wood", "leaf", "lagoon", "sunset", "candy", "slate", "gold"] as const;
export type SignBoard = (typeof SIGN_BOARDS)[number];
