import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { FinalChoice } from "../../input/final-choice.tsx";

interface Props {
  readonly question: string;
  readonly yes: string;
  readonly onYes: () => void;
  readonly onNo: () => void;
}

/** The question takes the focus, so that a second Enter answers nothing. To `confirm()`, it would mean yes. */
export function Confirmation({ question, yes, onYes, onNo }: Props): JSX.Element {
  const words = useRef<HTMLElement>(null);
  useLayoutEffect(() => words.current?.focus({ preventScroll: true }), []);
  return (
    <>
      <strong tabIndex={-1} ref={words}>
        {question}
      </strong>
      <FinalChoice
        safe={
          <button type="button" onClick={onNo}>
            Cancel
          </button>
        }
        final={
          <button type="button" class="danger" onClick={onYes}>
            {yes}
          </button>
        }
      />
    </>
  );
}
