import type { ZooEvent } from "@builazoo/shared/protocol/events";
import { type Notice, TOPICS } from "@builazoo/shared/protocol/notices";
import type { ComponentChildren, JSX } from "preact";
import { t } from "../../i18n/language.ts";
import { timeAgo } from "../../i18n/words.ts";
import type { Game } from "../../state/game.ts";
import type { Panel } from "../../state/panels.ts";
import { toastOf } from "../../state/stories.ts";
import { useGame } from "../game-context.ts";
import { Icon } from "../parts/picture.tsx";

export function NoticeRow({ notice }: { readonly notice: Notice }): JSX.Element {
  const { home } = useGame();
  const when = timeAgo(((home.zoo.value?.tick ?? 0) - notice.tick) / home.pace);
  return (
    <StoryRow event={notice} isUnread={!notice.is_read}>
      <small>
        {!notice.is_read && <b>{t("notices.isNew")} · </b>}
        {[termsOf(notice), when].filter(Boolean).join(" · ")}
      </small>
    </StoryRow>
  );
}

interface StoryProps {
  readonly event: ZooEvent;
  readonly isUnread?: boolean;
  /** A last line. */
  readonly children?: ComponentChildren;
}

/** A tap leads to what it is about. */
export function StoryRow({ event, isUnread, children }: StoryProps): JSX.Element | null {
  const game = useGame();
  const story = toastOf(event);
  if (!story) return null;
  const look = isUnread ? "row news-row unread" : "row news-row";
  const content = (
    <>
      <Icon name={story.icon} zoom={1.5} />
      <span class="lines">
        <span>{story.text}</span>
        {children}
      </span>
    </>
  );
  const { panel } = story;
  if (!panel) return <div class={look}>{content}</div>;
  return (
    <button type="button" class={look} onClick={() => game.show(stillThere(game, panel, event))}>
      {content}
    </button>
  );
}

function termsOf({ type, trade }: Notice): string | undefined {
  if (!trade) return undefined;
  const terms = { zoo: trade.zoo_name ?? t("notices.closedZoo"), price: trade.price };
  if (type.startsWith("proposal_") || type === "guest_book_signed") return terms.zoo;
  return t(TOPICS.sales.some((sale) => sale === type) ? "notices.soldTo" : "notices.boughtFrom", terms);
}

/** A detail leads back to the list. An animal that is not on the grounds has no panel, but it always has a record. */
function stillThere(game: Game, panel: Panel, event: ZooEvent): Panel {
  const { kind } = panel;
  if (kind === "proposal" || kind === "auction" || kind === "zoo" || kind === "offer")
    return { ...panel, from: game.panel.value };
  if (panel.kind !== "animal" || game.home.zoo.value?.animals[panel.animalId]) return panel;
  const names = "name" in event && event.name ? { [panel.animalId]: event.name } : {};
  return { kind: "record", animalId: panel.animalId, names, from: game.panel.value };
}
