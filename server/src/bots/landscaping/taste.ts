import type { FenceStyle, KindForSale, PathStyle, SignBoard } from "@builazoo/shared/catalog/decorations";
import { DECORATION_TERMS, FENCE_TERMS, PATH_TERMS } from "@builazoo/shared/economy";
import { rankOf } from "@builazoo/shared/rules/renown";
import type { Situation } from "../strategy.ts";
import { type Palette, ROLES } from "./layout.ts";
import { THEMES, type Theme, type ThemeName } from "./themes.ts";

/** It takes up a finer kind for a role that has many places once it could buy so many at a go. */
const SET_OF = 5;

/** What a bot would have, within its rank and its means. */
export interface Taste {
  readonly theme: ThemeName;
  readonly board: SignBoard;
  readonly palette: Palette;
  readonly fence: FenceStyle;
  readonly path: PathStyle;
}

/** Its personality gives the themes that it may like, and its id picks among them. `spare` is what it can spend. */
export function tasteOf({ zoo, strategy }: Situation, spare: number): Taste {
  const pick = <Item>(items: readonly Item[], digitsFrom: number): Item =>
    items[Number.parseInt(zoo.id.slice(digitsFrom, digitsFrom + 4), 16) % items.length] as Item;
  const theme = pick(strategy.themes, 0);
  const { boards, fences, paths, pieces }: Theme = THEMES[theme];
  const rank = rankOf(zoo.renown);

  // What it owns stays within its means, so that a lean week does not undo a rich one.
  const finestOf = (kinds: readonly KindForSale[], count: number): KindForSale | undefined =>
    kinds
      .filter((kind) => DECORATION_TERMS[kind][1] <= rank)
      .findLast(
        (kind, place) => place === 0 || zoo.decorationsOwned[kind] || count * DECORATION_TERMS[kind][0] <= spare,
      );
  return {
    theme,
    board: pick(boards, 4),
    palette: Object.fromEntries(
      ROLES.map((role) => [role, finestOf(pieces[role], role === "centrepiece" ? 1 : SET_OF)]),
    ),
    fence: fences.findLast((style) => FENCE_TERMS[style][1] <= rank) ?? "plain",
    path: paths.findLast((style) => PATH_TERMS[style][1] <= rank) ?? "plain",
  };
}
