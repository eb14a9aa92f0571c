import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../parts/action.tsx";
import { type Failure, failureOf, failureText } from "../parts/answer.tsx";
import { revealed } from "../parts/focus.ts";

/** A button that asks the server for something, and says why if that fails. */
export function RequestButton({
  label,
  run,
}: {
  readonly label: string;
  readonly run: () => Promise<void>;
}): JSX.Element {
  const [isBusy, setBusy] = useState(false);
  const [failure, setFailure] = useState<Failure>();

  async function start(): Promise<void> {
    setBusy(true);
    setFailure(await run().then(() => undefined, failureOf));
    setBusy(false);
  }

  return (
    <>
      <Button label={label} isBusy={isBusy} onClick={() => void start()} />
      {failure && (
        <p class="warning" role="alert" ref={revealed}>
          {failureText(failure)}
        </p>
      )}
    </>
  );
}
