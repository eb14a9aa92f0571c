import { type DecorationKind, FENCE_STYLES, isForSale, PATH_STYLES } from "../../catalog/decorations.ts";
import { BEAUTY, DECORATION_TERMS, FENCE_TERMS, PATH_TERMS } from "../../economy.ts";
import { derived } from "../derived.ts";
import { Cover, type Plot } from "./plot.ts";

// A piece is worth the square root of its price. The second of a kind counts half and the third a third, so variety pays.

export const beautyOf = derived((plot: Plot): number => {
  const pieces = new Map<DecorationKind, number>();
  for (const { kind } of plot.decorations) pieces.set(kind, (pieces.get(kind) ?? 0) + 1);
  const ofStyle = (cover: Cover, style: number, pricePerTile: number): number => {
    const tiles = plot.covers.filter((each, index) => each === cover && plot.styles[index] === style).length;
    return beautyOfPieces(pricePerTile * BEAUTY.tilesPerPiece, Math.floor(tiles / BEAUTY.tilesPerPiece));
  };
  const parts = [
    ...[...pieces].map(([kind, count]) => beautyOfPieces(priceOf(kind), count)),
    ...FENCE_STYLES.map((name, style) => ofStyle(Cover.fence, style, FENCE_TERMS[name][0])),
    ...PATH_STYLES.map((name, style) => ofStyle(Cover.path, style, PATH_TERMS[name][0])),
  ];
  return Math.round(parts.reduce((sum, part) => sum + part, 0));
});

/** The share by which the gates sell more tickets. */
export function ticketGainFrom(beauty: number): number {
  return (BEAUTY.mostGain * beauty) / (beauty + BEAUTY.halfGainAt);
}

function priceOf(kind: DecorationKind): number {
  return isForSale(kind) ? DECORATION_TERMS[kind][0] : BEAUTY.trophyPrice;
}

function beautyOfPieces(price: number, count: number): number {
  let shares = 0;
  for (let piece = 1; piece <= count; piece++) shares += 1 / piece;
  return Math.sqrt(price) * shares;
}
