import { DECORATIONS, type DecorationKind } from "@builazoo/shared/catalog/decorations";
import { type Area, inset, outlineOf, tilesIn } from "@builazoo/shared/rules/land/area";
import { fitsOn } from "@builazoo/shared/rules/land/decorating";
import { TRUCK_STOP } from "@builazoo/shared/rules/land/layout";
import { areaOf, Cover, coverAt, type Placed, type Plot, type Tile, tileIndex } from "@builazoo/shared/rules/land/plot";
import { freePenSites } from "@builazoo/shared/rules/land/ready-pens";

// Where a bot's decorations go. It follows the plan that every plot starts from, whose paths make blocks of one pen each.

export const ROLES = ["seat", "lamp", "accent", "flower", "border", "tree", "ornament", "centrepiece"] as const;
export type Role = (typeof ROLES)[number];
/** The decoration for each role. Only a centrepiece may cover more than one tile. */
export type Palette = Readonly<Partial<Record<Role, DecorationKind>>>;

interface Spot extends Tile {
  readonly role: Role;
}

/** A pen with the paths on two of its sides. */
const BLOCK = { width: 9, height: 7 };
/** East of the buildings, where no pen is planned. The smallest plot lacks it. */
const SQUARE: Area = { x: 28, y: 15, width: 8, height: 5 };

/** What repeats along each block, by the column within it. The middle of a path is left clear, to see the pen by. */
const ALONG_PATHS: Readonly<Record<number, Role>> = { 1: "lamp", 3: "seat", 6: "seat", 8: "lamp" };
const ALONG_THE_ROAD = [
  "lamp",
  "border",
  "flower",
  "flower",
  "border",
  "border",
  "flower",
  "flower",
  "border",
] as const;
const ALONG_THE_BACK: Readonly<Record<number, Role>> = { 0: "tree", 3: "tree", 6: "tree" };

/** The finished zoo, in the order in which it is made: from the entrance outward, with the garden early. */
export function layoutOf(plot: Plot, palette: Palette): Placed[] {
  const fromEntrance = ({ x, y }: Tile): number => Math.hypot(x - TRUCK_STOP.x + 0.5, y - TRUCK_STOP.y + 4);
  const lining = tilesIn({ ...plot, x: 0, y: 0 })
    .flatMap((tile) => {
      const role = liningAt(plot, tile);
      return role ? { ...tile, role } : [];
    })
    .sort((a, b) => fromEntrance(a) - fromEntrance(b));
  const site = plot.width >= SQUARE.x + SQUARE.width ? SQUARE : freePenSites(plot).at(-1);
  const garden = site && palette.centrepiece ? gardenIn(site, palette.centrepiece) : [];
  const atEntrance = lining.filter((spot) => fromEntrance(spot) < BLOCK.width / 2 + 1);

  const bare = { ...plot, decorations: [] };
  const taken = new Set<number>();
  return [...atEntrance, ...garden, ...lining].flatMap(({ x, y, role }) => {
    const kind = palette[role];
    if (!kind || !fitsOn(bare, { x, y, kind })) return [];
    const tiles = tilesIn(areaOf({ x, y, kind })).map((tile) => tileIndex(plot, tile.x, tile.y));
    if (tiles.some((tile) => taken.has(tile))) return [];
    for (const tile of tiles) taken.add(tile);
    return { x, y, kind };
  });
}

/** The areas that are given a style one at a time, nearest to the entrance first. */
export function blocksOf({ width, height }: Plot): Area[] {
  const grid = {
    x: 0,
    y: 0,
    width: Math.ceil((width - 1) / BLOCK.width),
    height: Math.ceil((height - 1) / BLOCK.height),
  };
  return tilesIn(grid)
    .sort((a, b) => Math.hypot(a.x - 1, a.y - 2) - Math.hypot(b.x - 1, b.y - 2))
    .map((block) => {
      const [x, y] = [1 + block.x * BLOCK.width, 1 + block.y * BLOCK.height];
      return { x, y, width: Math.min(BLOCK.width, width - x), height: Math.min(BLOCK.height, height - y) };
    });
}

function liningAt(plot: Plot, { x, y }: Tile): Role | undefined {
  const column = x % BLOCK.width;
  if (y === 0) return ALONG_THE_BACK[column];
  if (y === TRUCK_STOP.y + 1) return ALONG_THE_ROAD[column];
  if (coverAt(plot, x, y) !== Cover.path) return undefined;
  if (y % BLOCK.height === 0) return ALONG_PATHS[column];
  return y % BLOCK.height === 4 ? "accent" : undefined;
}

/** A centrepiece in a ring of flowers, with trees behind it, an ornament to either side, and seats in front. */
function gardenIn(site: Area, centrepiece: DecorationKind): Spot[] {
  const { width, height } = DECORATIONS[centrepiece];
  const middle = {
    x: site.x + Math.floor((site.width - width) / 2),
    y: site.y + Math.floor((site.height - height) / 2),
  };
  const ring = inset({ ...middle, width, height }, -1);
  const isCorner = ({ x, y }: Tile): boolean =>
    (x - ring.x) % (ring.width - 1) === 0 && (y - ring.y) % (ring.height - 1) === 0;
  const toEitherSide = (role: Role, y: number): Spot[] =>
    [ring.x - 1, ring.x + ring.width].map((x) => ({ x, y, role }));
  return [
    { ...middle, role: "centrepiece" },
    ...outlineOf(ring).map((tile): Spot => ({ ...tile, role: isCorner(tile) ? "border" : "flower" })),
    ...toEitherSide("tree", site.y),
    ...toEitherSide("ornament", site.y + 2),
    ...toEitherSide("seat", site.y + site.height - 1),
  ];
}
