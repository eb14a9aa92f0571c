import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n/language.ts";
import { deleteAccount } from "../../net/api.ts";
import { leaveZoo } from "../../state/account.ts";
import { useGame } from "../game-context.ts";
import { Button } from "../parts/action.tsx";
import { type Failure, failureOf, failureText } from "../parts/answer.tsx";
import { revealed } from "../parts/focus.ts";
import { SecondThought } from "../parts/second-thought.tsx";

export function DeleteZoo(): JSX.Element {
  const { credentials, home } = useGame();
  const [step, setStep] = useState<"asking" | "deleting">();
  const [failure, setFailure] = useState<Failure>();

  async function erase(): Promise<void> {
    setStep("deleting");
    const outcome = await deleteAccount(credentials).then(() => undefined, failureOf);
    // An unknown token after a try that got no answer means that the try worked.
    if (outcome === undefined || (outcome === "unauthorized" && failure !== undefined)) return leaveZoo("deleted");
    setFailure(outcome);
    setStep("asking");
  }

  if (!step) return <Button label={t("erase.start")} onClick={() => setStep("asking")} />;
  return (
    <>
      <SecondThought
        question={t("erase.question", { zoo: home.zoo.value?.name ?? "" })}
        yes={t("erase.confirm")}
        isBusy={step === "deleting"}
        onYes={() => void erase()}
        onNo={() => step === "asking" && setStep(undefined)}
      />
      {failure && (
        <p class="warning" role="alert" ref={revealed}>
          {failureText(failure)}
        </p>
      )}
    </>
  );
}
