import type { JSX } from "preact";
import { t } from "../i18n/language.ts";
import type { Toast } from "../state/toasts.ts";
import { useGame } from "./game-context.ts";
import { Icon } from "./parts/picture.tsx";

/** The state of the connection, and the latest news. */
export function Messages(): JSX.Element {
  const game = useGame();
  const pending = game.outbox.pending.value.filter(
    ({ type }) => type !== "hold_offer" && type !== "release_hold",
  ).length;

  function open(toast: Toast): void {
    const { panel } = toast;
    game.toasts.dismiss(toast);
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
      {game.toasts.shown.value.map((toast) => (
        <button type="button" key={toast.text} class={`notice ${toast.level}`} onClick={() => open(toast)}>
          <Icon name={toast.icon} />
          {toast.text}
        </button>
      ))}
    </div>
  );
}
