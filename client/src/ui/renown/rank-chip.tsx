import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import { useGame } from "../game-context.ts";
import { Medal, nextRankText, RenownBar, shareOfRank } from "./rank-progress.tsx";

/** The top bar's. A narrow screen shows the medal alone, in a ring that fills. */
export function RankChip(): JSX.Element {
  const game = useGame();
  const [rank, renown] = [game.home.rank.value, game.home.renown.value];
  return (
    <button
      type="button"
      class="chip rank-chip"
      title={t("nav.renown")}
      style={{ "--share": shareOfRank(rank, renown) }}
      onClick={() => (game.panel.value?.kind === "renown" ? game.putDown() : game.show({ kind: "renown" }))}
    >
      <Medal rank={rank} />
      <span class="lines">
        <RenownBar />
        <small>{nextRankText(rank)}</small>
      </span>
    </button>
  );
}
