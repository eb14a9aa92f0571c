import type { ComponentChildren, JSX } from "preact";
import { t } from "../../i18n/language.ts";
import { earlierPanelOf } from "../../state/panels.ts";
import { useGame } from "../game-context.ts";
import { Icon } from "../parts/picture.tsx";
import { Sheet } from "./sheet.tsx";

/** A sheet with a way back to the panel that it opened over, if any. */
export function DetailSheet({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  const { panel } = useGame();
  const earlier = panel.value && earlierPanelOf(panel.value);
  const goBack = (): void => {
    panel.value = earlier;
  };
  const header = (
    <>
      {earlier && (
        <button type="button" class="round" aria-label={t("nav.back")} title={t("nav.back")} onClick={goBack}>
          <Icon name="undo" />
        </button>
      )}
      <h2>{title}</h2>
    </>
  );
  return (
    <Sheet title={title} header={header} isFull>
      {children}
    </Sheet>
  );
}
