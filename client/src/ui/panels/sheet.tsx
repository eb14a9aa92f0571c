import type { ComponentChildren, JSX } from "preact";
import { t } from "../../i18n/language.ts";
import { useGame } from "../game-context.ts";
import { useFocus } from "../parts/focus.ts";

interface Props {
  readonly title: string;
  /** Shown in place of the plain title. */
  readonly header?: ComponentChildren;
  /** For a long list, which on a narrow screen matters more than the view. */
  readonly isTall?: boolean;
  /** For what loads piece by piece: a bottom sheet that grew would move its buttons from under the finger. */
  readonly isFull?: boolean;
  readonly onClose?: () => void;
  readonly children: ComponentChildren;
}

/** A side panel on a wide screen and a bottom sheet on a narrow one. Either leaves the game in view. */
export function Sheet({ title, header, isTall, isFull, onClose, children }: Props): JSX.Element {
  const game = useGame();
  return (
    <section
      class={`sheet card ${isTall ? "tall" : ""} ${isFull ? "full" : ""}`}
      aria-label={title}
      tabIndex={-1}
      ref={useFocus()}
    >
      <header>
        {header ?? <h2>{title}</h2>}
        <button type="button" class="round" aria-label={t("nav.close")} onClick={onClose ?? (() => game.putDown())}>
          ×
        </button>
      </header>
      <div class="sheet-body">{children}</div>
    </section>
  );
}
