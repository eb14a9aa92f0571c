import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import { Button } from "./action.tsx";
import { revealed, useFocus } from "./focus.ts";

export interface Answers {
  readonly isBusy: boolean;
  readonly onYes: () => void;
  readonly onNo: () => void;
}

interface Props extends Answers {
  readonly question: string;
  readonly yes: string;
}

/** Asks before what cannot be taken back. The question takes the focus, so that a second Enter answers nothing. */
export function SecondThought({ question, yes, isBusy, onYes, onNo }: Props): JSX.Element {
  // The second half of a double click lands on whatever has taken its button's place.
  const ignoreDoubleClick = (click: MouseEvent): void => {
    if (click.detail > 1) click.stopPropagation();
  };
  return (
    <div class="remedy" onClickCapture={ignoreDoubleClick} ref={revealed}>
      <p class="warning" tabIndex={-1} ref={useFocus()}>
        {question}
      </p>
      <div class="choice">
        <Button label={t("action.cancel")} onClick={onNo} />
        <Button label={yes} tone="danger" isBusy={isBusy} onClick={onYes} />
      </div>
    </div>
  );
}
