import { isForSale } from "@builazoo/shared/catalog/decorations";
import { nextGradeOf } from "@builazoo/shared/catalog/facilities";
import { BOT_PURSE, DECORATION_TERMS } from "@builazoo/shared/economy";
import { tilesIn } from "@builazoo/shared/rules/land/area";
import { countPutAway, type Decorating, MOST_DECORATIONS } from "@builazoo/shared/rules/land/decorating";
import { areaOf, decorationAt, type Placed } from "@builazoo/shared/rules/land/plot";
import { planWorks } from "@builazoo/shared/rules/land/works";
import { rankNeededFor, rankOf } from "@builazoo/shared/rules/renown";
import type { Zoo } from "../../sim/zoo.ts";
import { blocksOf, layoutOf } from "../landscaping/layout.ts";
import { tasteOf } from "../landscaping/taste.ts";
import { canInvest, type Decision, type Habit, type Situation } from "../strategy.ts";

/** A new zoo's first touches, which do not wait for its savings: so many pieces, at up to this price each. */
const FIRST_TOUCHES = { pieces: 8, price: 12 };

export const putUpSign: Habit = {
  times: 1,
  decide(situation) {
    const { zoo, lines } = situation;
    if (zoo.sign.board !== "plain") return undefined;
    const { board, theme } = tasteOf(situation, 0);
    const species = lines.find(({ id }) => id in zoo.album)?.id;
    return { intention: { type: "choose_sign", board, species }, reason: `It likes the ${theme} look` };
  },
};

/** It puts away what has no place in its layout, then fills the empty places, then replaces the plainer pieces. */
export const decorate: Habit = {
  times: 3,
  decide(situation) {
    const { zoo } = situation;
    const { plot } = zoo;
    const spare = spareCoins(situation);
    const isNew = countOwned(zoo) < FIRST_TOUCHES.pieces && canInvest(situation, FIRST_TOUCHES.price);
    const budget = Math.max(spare, isNew ? FIRST_TOUCHES.price : 0);
    if (budget <= 0 || plot.decorations.length >= MOST_DECORATIONS) return undefined;

    const { palette, theme } = tasteOf(situation, spare);
    const places = layoutOf(plot, palette).map((piece) => ({ piece, present: piecesUnder(zoo, piece) }));
    const isAffordable = ({ kind }: Placed): boolean =>
      countPutAway(plot, zoo.decorationsOwned, kind) > 0 || (isForSale(kind) && DECORATION_TERMS[kind][0] <= budget);
    const placing = (piece: Placed): Decision => ({
      intention: { type: "place_decoration", ...piece },
      reason: `It suits its ${theme} look`,
    });

    const inPlace = new Set(places.flatMap(({ present }) => present));
    const stray = plot.decorations.find((placed) => !inPlace.has(placed));
    if (stray) return puttingAway(stray, "Its garden has moved");
    const empty = places.find(({ piece, present }) => present.length === 0 && isAffordable(piece));
    if (empty) return placing(empty.piece);
    const plainer = places.find(({ piece, present: [first] }) => first && !isSame(piece, first) && isAffordable(piece));
    return plainer && [...plainer.present.map((old) => puttingAway(old, "To make room")), placing(plainer.piece)];
  },
};

/** One block's paths or fences at a turn. */
export const restyle: Habit = {
  times: 1,
  decide(situation) {
    const { plot, researched, renown, decorationsOwned: owned } = situation.zoo;
    const spare = spareCoins(situation);
    if (spare <= 0) return undefined;
    const { fence, path, theme } = tasteOf(situation, spare);
    const wishes = blocksOf(plot).flatMap((block): Decorating[] => [
      { type: "style_paths", ...block, style: path },
      { type: "style_fences", ...block, style: fence },
    ]);
    const intention = wishes.find((works) => {
      const plan = planWorks(plot, works, { researched, owned, rank: rankOf(renown) });
      return plan.ok && plan.price <= spare;
    });
    return intention && { intention, reason: `It suits its ${theme} look` };
  },
};

/** Above its reserve, its working capital, and the next level of all that it could raise at this rank or the next. */
function spareCoins({ zoo, strategy, tuning }: Situation): number {
  const { levels, renown, coins } = zoo;
  const savings = [...new Set([...strategy.upgrades, "plot" as const])].reduce((sum, facility) => {
    const next = nextGradeOf(levels, facility);
    return sum + (next && rankNeededFor(facility, levels[facility] + 1) <= rankOf(renown) + 1 ? next.price : 0);
  }, 0);
  return coins - tuning.reserve - BOT_PURSE.margin - BOT_PURSE.workingCapital - savings;
}

function countOwned({ decorationsOwned }: Zoo): number {
  return Object.values(decorationsOwned).reduce((sum, count) => sum + count, 0);
}

function piecesUnder({ plot }: Zoo, piece: Placed): Placed[] {
  return [...new Set(tilesIn(areaOf(piece)).flatMap((tile) => decorationAt(plot, tile) ?? []))];
}

function isSame(one: Placed, other: Placed): boolean {
  return one.kind === other.kind && one.x === other.x && one.y === other.y;
}

function puttingAway({ x, y }: Placed, reason: string): Decision {
  return { intention: { type: "remove_decoration", x, y }, reason };
}
