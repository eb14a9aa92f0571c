import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { explain, revision } from "../session.ts";

interface Props<Value> {
  /** It asks whenever this changes, and never shows the answer to an earlier question. */
  readonly question: string;
  readonly ask: () => Promise<Value>;
  readonly children: (value: Value) => ComponentChildren;
}

/** While the same question is asked again, its last answer stays, and so do the forms drawn from it. */
export function Loaded<Value>({ question, ask, children }: Props<Value>): JSX.Element {
  const [known, setKnown] = useState<{ question: string; revision: number; value: Value }>();
  const [failure, setFailure] = useState<string>();
  const [attempt, setAttempt] = useState(0);
  const latest = revision.value;
  useEffect(() => {
    let isAwaited = true;
    setFailure(undefined);
    ask().then(
      (value) => isAwaited && setKnown({ question, revision: latest, value }),
      (error: unknown) => isAwaited && setFailure(explain(error)),
    );
    return () => {
      isAwaited = false;
    };
  }, [question, attempt, latest]);

  const isKnown = known?.question === question;
  return (
    <>
      {failure && (
        <p class="failure" role="alert">
          {failure}{" "}
          <button type="button" onClick={() => setAttempt(attempt + 1)}>
            Try again
          </button>
        </p>
      )}
      {isKnown && known.revision !== latest && !failure && <p class="note updating">Updating…</p>}
      {isKnown ? children(known.value) : !failure && <p class="note loading">Loading…</p>}
    </>
  );
}
