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
  const header = earlier ? <TitleWithBack title={title} label={t("nav.back")} onBack={goBack} /> : <h2>{title}</h2>;
  return (
    <Sheet title={title} header={header} isFull>
      {children}
    </Sheet>
  );
}

export function TitleWithBack({
  title,
  label,
  onBack,
}: {
  title: string;
  label: string;
  onBack: () => void;
}): JSX.Element {
  return (
    <>
      <button type="button" class="round" aria-label={label} title={label} onClick={onBack}>
        <Icon name="undo" />
      </button>
      <h2>{title}</h2>
    </>
  );
}
