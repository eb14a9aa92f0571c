import { DECORATION_TERMS, FENCE_TERMS, PATH_TERMS, PROBATION } from "@builazoo/shared/economy";
import { levelsOpenedBy, renownFor, stallPlaces, TOP_RANK } from "@builazoo/shared/rules/renown";
import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import { rankName } from "../../i18n/words.ts";
import { useGame } from "../game-context.ts";
import { Bar } from "../parts/bar.tsx";
import { Renown } from "../parts/figures.tsx";

/** The player's rank, the way to the next, and what that one opens. */
export function RankProgress(): JSX.Element {
  const { home } = useGame();
  const rank = home.rank.value;
  return (
    <div class="rank-progress">
      <Medal rank={rank} />
      <div class="lines">
        <strong>
          {rankName(rank)} <Renown amount={home.renown.value} />
        </strong>
        <RenownBar />
        <small>{nextRankText(rank)}</small>
      </div>
    </div>
  );
}

export function RenownBar(): JSX.Element {
  const { home } = useGame();
  const [rank, renown] = [home.rank.value, home.renown.value];
  const label =
    rank === TOP_RANK
      ? t("renown.total", { renown })
      : t("renown.toward", { missing: renownFor(rank + 1) - renown, rank: rank + 1 });
  return <Bar label={label} value={shareOfRank(rank, renown)} most={1} isCaptioned />;
}

export function Medal({ rank }: { readonly rank: number }): JSX.Element {
  return (
    <b class="medal" role="img" aria-label={t("renown.rank", { rank })}>
      {rank}
    </b>
  );
}

/** How much of the way to the next rank is done, from 0 to 1. */
export function shareOfRank(rank: number, renown: number): number {
  return rank === TOP_RANK ? 1 : (renown - renownFor(rank)) / (renownFor(rank + 1) - renownFor(rank));
}

export function nextRankText(rank: number): string {
  return rank === TOP_RANK
    ? t("renown.top")
    : t("renown.next", { rank: rank + 1, gains: gainsOf(rank + 1).join(", ") });
}

/** What a rank above the first opens, in words. */
export function gainsOf(rank: number): string[] {
  const levels = levelsOpenedBy(rank).map(({ facility, level }) =>
    t("renown.level", { facility: t(`facility.${facility}`), level }),
  );
  const places = stallPlaces(rank);
  const stall = places > stallPlaces(rank - 1) ? [t("renown.stall", { places })] : [];
  const terms = [DECORATION_TERMS, FENCE_TERMS, PATH_TERMS].flatMap((table) => Object.values(table));
  const decorations = t("decor.opened", { count: terms.filter(([, opensAt]) => opensAt === rank).length });
  return [...levels, ...stall, ...(rank === PROBATION.untilRank ? [t("renown.freeTrade")] : []), decorations];
}
