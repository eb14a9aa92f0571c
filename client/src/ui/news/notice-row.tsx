import type { Notice } from "@builazoo/shared/protocol/notices";
import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import { timeAgo } from "../../i18n/words.ts";
import type { Game } from "../../state/game.ts";
import type { Panel } from "../../state/panels.ts";
import { toastOf } from "../../state/stories.ts";
import { useGame } from "../game-context.ts";
import { Icon } from "../parts/picture.tsx";

/** A tap leads to what it is about. */
export function NoticeRow({ notice }: { readonly notice: Notice }): JSX.Element | null {
  const game = useGame();
  const story = toastOf(notice);
  if (!story) return null;
  const { home } = game;
  const when = timeAgo(((home.zoo.value?.tick ?? 0) - notice.tick) / home.pace);
  const look = notice.is_read ? "row news-row" : "row news-row unread";
  const content = (
    <>
      <Icon name={story.icon} zoom={1.5} />
      <span class="lines">
        <span>{story.text}</span>
        <small>
          {!notice.is_read && <b>{t("notices.isNew")} · </b>}
          {[termsOf(notice), when].filter(Boolean).join(" · ")}
        </small>
      </span>
    </>
  );
  const { panel } = story;
  if (!panel) return <div class={look}>{content}</div>;
  return (
    <button type="button" class={look} onClick={() => game.show(stillThere(game, panel, notice))}>
      {content}
    </button>
  );
}

function termsOf({ type, trade }: Notice): string | undefined {
  if (!trade) return undefined;
  const terms = { zoo: trade.zoo_name ?? t("notices.closedZoo"), price: trade.price };
  return t(type === "offer_sold" ? "notices.soldTo" : "notices.boughtFrom", terms);
}

/** An animal that is not on the grounds has no panel, but it always has a record. */
function stillThere(game: Game, panel: Panel, notice: Notice): Panel {
  if (panel.kind !== "animal" || game.home.zoo.value?.animals[panel.animalId]) return panel;
  const names = "name" in notice && notice.name ? { [panel.animalId]: notice.name } : {};
  return { kind: "record", animalId: panel.animalId, names, from: { kind: "news" } };
}
