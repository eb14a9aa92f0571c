import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import { FinalChoice } from "../../input/final-choice.tsx";
import { Button } from "./action.tsx";
import { useFocus } from "./focus.ts";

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
  return (
    <div class="remedy">
      <p class="warning" tabIndex={-1} ref={useFocus()}>
        {question}
      </p>
      <FinalChoice
        safe={<Button label={t("action.cancel")} onClick={onNo} />}
        final={<Button label={yes} tone="danger" isBusy={isBusy} onClick={onYes} />}
      />
    </div>
  );
}
