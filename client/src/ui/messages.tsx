import type { JSX } from "preact";
import { t } from "../i18n/language.ts";
import type { Notice } from "../state/notices.ts";
import { useGame } from "./game-context.ts";
import { Icon } from "./parts/picture.tsx";

/** The state of the connection, and the latest news. */
export function Messages(): JSX.Element {
  const game = useGame();
  const pending = game.outbox.pending.value.filter(
    ({ type }) => type !== "hold_offer" && type !== "release_hold",
  ).length;

  function open(notice: Notice): void {
    const { panel } = notice;
    game.notices.dismiss(notice);
    const isGone = panel?.kind === "animal" && !game.home.zoo.value?.animals[panel.animalId];
    if (panel && !isGone) game.show(panel);
  }

  return (
    <div class="messages" role="status">
      {game.home.link.status.value === "lost" && (
        <p class="notice offline">
          <Icon name="alert" />
          {t("link.lost")} {pending > 0 && t("link.pending", { count: pending })}
        </p>
      )}
      {game.notices.shown.value.map((notice) => (
        <button type="button" key={notice.text} class={`notice ${notice.level}`} onClick={() => open(notice)}>
          <Icon name={notice.icon} />
          {notice.text}
        </button>
      ))}
    </div>
  );
}
