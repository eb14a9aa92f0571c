import {
  DECORATION_GROUPS,
  DECORATION_KINDS,
  DECORATIONS,
  FENCE_STYLES,
  PATH_STYLES,
} from "@builazoo/shared/catalog/decorations";
import type { Season } from "@builazoo/shared/rules/time";
import { type Bitmap, createBitmap, stamp } from "../../client/src/art/bitmap.ts";
import { drawDecoration } from "../../client/src/art/scenery/decorations/decorations.ts";
import { drawFenceSample, drawPathSample } from "../../client/src/art/scenery/decorations/samples.ts";
import { layLawn } from "../../client/src/art/scenery/land/soil.ts";
import { terrainsIn } from "../../client/src/art/scenery/land/terrains.ts";

const SEASONS: readonly Season[] = ["spring", "summer", "autumn", "winter"];
const ZOOM = 3;
const GAP = 6;

interface Row {
  readonly season: Season;
  readonly pictures: readonly Bitmap[];
}

function groupRow(name: string, season: Season): Row {
  if (!DECORATION_GROUPS.some((group) => group === name)) throw new RangeError(`There is no group "${name}".`);
  const kinds = DECORATION_KINDS.filter((kind) => DECORATIONS[kind].group === name);
  return { season, pictures: kinds.map((kind) => drawDecoration(kind, season).bitmap) };
}

function rowsFor(groups: readonly string[]): Row[] {
  if (groups.length > 0) return groups.flatMap((group) => SEASONS.map((season) => groupRow(group, season)));
  return [
    ...DECORATION_GROUPS.map((group) => groupRow(group, "summer")),
    { season: "summer", pictures: [...FENCE_STYLES.map(drawFenceSample), ...PATH_STYLES.map(drawPathSample)] },
  ];
}

function widthOf(pictures: readonly Bitmap[]): number {
  return pictures.reduce((sum, { width }) => sum + width + GAP, GAP);
}

function drawRow({ season, pictures }: Row, width: number): Bitmap {
  const row = createBitmap(width, Math.max(...pictures.map(({ height }) => height)) + 2 * GAP);
  layLawn(row, terrainsIn(season).lawn);
  for (const [index, picture] of pictures.entries()) {
    const left = widthOf(pictures.slice(0, index));
    stamp(row, picture, left + picture.anchorX, row.height - GAP - picture.height + picture.anchorY);
  }
  return row;
}

/** Every decoration and style in summer, or else the named groups in each season. */
export function drawDecorationSheet(groups: readonly string[]): Bitmap {
  const rows = rowsFor(groups);
  const width = Math.max(...rows.map(({ pictures }) => widthOf(pictures)));
  const strips = rows.map((row) => drawRow(row, width));
  const sheet = createBitmap(ZOOM * width, ZOOM * strips.reduce((sum, { height }) => sum + height, 0));
  let top = 0;
  for (const strip of strips) {
    stamp(sheet, strip, 0, top, ZOOM);
    top += ZOOM * strip.height;
  }
  return sheet;
}
