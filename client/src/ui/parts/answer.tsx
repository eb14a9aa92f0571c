import { type RefusalCode, RefusalError } from "@builazoo/shared/protocol/refusals";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../i18n/language.ts";
import type { Polled } from "../../net/polled.ts";
import { useGame } from "../game-context.ts";
import { Button } from "./action.tsx";

export type Failure = RefusalCode | "unreachable";

/** With neither a value nor a failure, it is still awaited. */
export interface Answer<Value> {
  readonly value?: Value;
  readonly failure?: Failure;
  readonly askAgain: () => void;
}

/** Asks whenever `question` changes, and never gives the answer to an earlier one. */
export function useAnswer<Value>(question: string, ask: () => Promise<Value>): Answer<Value> {
  const [attempt, setAttempt] = useState(0);
  const [outcome, setOutcome] = useState<{ key: string; value?: Value; failure?: Failure }>();
  const key = `${attempt} ${question}`;
  useEffect(() => {
    let isAwaited = true;
    ask().then(
      (value) => isAwaited && setOutcome({ key, value }),
      (error: unknown) => isAwaited && setOutcome({ key, failure: failureOf(error) }),
    );
    return () => {
      isAwaited = false;
    };
  }, [key]);
  return { ...(outcome?.key === key && outcome), askAgain: () => setAttempt((last) => last + 1) };
}

/** Keeps it fresh while it is on screen. The last answer stays until the next has come. */
export function usePolled<Value>(polled: Polled<Value>): Answer<Value> {
  useEffect(() => polled.watch(), [polled]);
  const value = polled.answer.value;
  const failure: Failure | false = polled.hasFailed.value && "unreachable";
  return { ...(value === undefined ? failure && { failure } : { value }), askAgain: () => polled.refresh() };
}

/** An answer that the player can change, by a request that gives the new one. A failure to do so is shown as a toast. */
export function useChangeable<Value>(
  question: string,
  ask: () => Promise<Value>,
): Answer<Value> & { readonly isBusy: boolean; readonly change: (request: () => Promise<Value>) => void } {
  const { toasts } = useGame();
  const answer = useAnswer(question, ask);
  const [changed, setChanged] = useState<{ question: string; value: Value }>();
  const [isBusy, setBusy] = useState(false);
  function change(request: () => Promise<Value>): void {
    if (isBusy) return;
    setBusy(true);
    request()
      .then(
        (value) => setChanged({ question, value }),
        (error: unknown) => toasts.show({ level: "warning", icon: "alert", text: failureText(failureOf(error)) }),
      )
      .finally(() => setBusy(false));
  }
  return { ...answer, ...(changed?.question === question && { value: changed.value }), isBusy, change };
}

export function failureOf(error: unknown): Failure {
  return error instanceof RefusalError ? error.refusal.code : "unreachable";
}

export function failureText(failure: Failure): string {
  return t(failure === "unreachable" ? "link.unreachable" : `refusal.${failure}`);
}

interface Props {
  readonly answer: Answer<unknown>;
  /** What is said meanwhile. */
  readonly text: string;
}

/** Stands in for an answer that has not come. */
export function Awaiting({ answer: { failure, askAgain }, text }: Props): JSX.Element {
  if (!failure) return <p role="status">{text}</p>;
  return (
    <>
      <p class="warning" role="alert">
        {failureText(failure)}
      </p>
      <Button label={t("link.retry")} tone="primary" onClick={askAgain} />
    </>
  );
}
