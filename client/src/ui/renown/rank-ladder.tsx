import { RANKS } from "@builazoo/shared/economy";
import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import { rankName } from "../../i18n/words.ts";
import { useGame } from "../game-context.ts";
import { Button } from "../parts/action.tsx";
import { Renown } from "../parts/figures.tsx";
import { gainsOf, Medal, RankProgress } from "./rank-progress.tsx";

/** Every rank yet to be reached, with what it takes and what it opens. */
export function RankLadder(): JSX.Element {
  const game = useGame();
  const ranks = RANKS.map(({ renown }, place) => ({ rank: place + 1, renown })).slice(game.home.rank.value);
  return (
    <>
      <RankProgress />
      <small>{t("renown.pitch")}</small>
      <div class="choice">
        <Button label={t("nav.upgrades")} icon="gear" onClick={() => game.show({ kind: "upgrades" })} />
        <Button label={t("nav.ranking")} icon="trophy" onClick={() => game.show({ kind: "ranking" })} />
      </div>
      <ul class="rows">
        {ranks.map(({ rank, renown }) => (
          <li key={rank} class="row ahead">
            <Medal rank={rank} />
            <span class="lines">
              <strong>{rankName(rank)}</strong>
              <small>{gainsOf(rank).join(", ")}</small>
            </span>
            <Renown amount={renown} />
          </li>
        ))}
      </ul>
    </>
  );
}
