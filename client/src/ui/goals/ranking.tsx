import { BOARDS, type Board, type BoardName } from "@builazoo/shared/protocol/leaderboards";
import { TICKS_PER_REAL_WEEK, weekOf } from "@builazoo/shared/rules/time";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { IconName } from "../../art/scenery/icons.ts";
import { t } from "../../i18n/language.ts";
import { fetchLeaderboards } from "../../net/api.ts";
import { useGame } from "../game-context.ts";
import { Awaiting, useAnswer } from "../parts/answer.tsx";
import { setterOf } from "../parts/choice.tsx";
import { Figure } from "../parts/figures.tsx";
import { Icon } from "../parts/picture.tsx";
import { Tabs } from "../parts/tabs.tsx";

const ICONS: Record<BoardName, IconName> = {
  week_renown: "medal",
  renown: "medal",
  attractiveness: "sparkle",
  variants: "album",
  births: "heart",
};

export function Ranking(): JSX.Element {
  const { credentials, home } = useGame();
  const boards = useAnswer("", () => fetchLeaderboards(credentials));
  const name = useSignal<BoardName>("week_renown");
  if (!boards.value) return <Awaiting answer={boards} text={t("ranking.loading")} />;
  const weekEnd = (weekOf(home.zoo.value?.tick ?? 0) + 1) * TICKS_PER_REAL_WEEK;
  return (
    <>
      <div class="boards">
        <Tabs names={BOARDS} current={name.value} textOf={(board) => t(`ranking.${board}`)} onChoose={setterOf(name)} />
      </div>
      {name.value === "week_renown" && <small>{t("ranking.weekEnds", { time: home.timeUntil(weekEnd) })}</small>}
      <Standings board={boards.value[name.value]} name={name.value} />
    </>
  );
}

function Standings({ board: { top, own }, name }: { readonly board: Board; readonly name: BoardName }): JSX.Element {
  const game = useGame();
  const isOwn = ({ zoo_id }: Board["own"]): boolean => zoo_id === own.zoo_id;
  return (
    <ul class="rows">
      {(top.some(isOwn) ? top : [...top, own]).map((zoo) => (
        <li key={zoo.zoo_id} class={isOwn(zoo) ? "standing own" : "standing"}>
          <button
            type="button"
            class="row"
            title={t("map.visit", { zoo: zoo.name })}
            onClick={() => game.showZoo(zoo.zoo_id)}
          >
            <b class="rank">{zoo.rank}</b>
            {zoo.is_bot && <Icon name="robot" label={t("ranking.bot")} />}
            <strong>{isOwn(zoo) ? t("ranking.you", { zoo: zoo.name }) : zoo.name}</strong>
            <Figure icon={ICONS[name]} label={t(`ranking.${name}`)} value={zoo.score} />
          </button>
        </li>
      ))}
    </ul>
  );
}
