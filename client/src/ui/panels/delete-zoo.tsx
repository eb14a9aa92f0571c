import { type DeletionRequest, PasswordProof } from "@builazoo/shared/protocol/accounts";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n/language.ts";
import { deleteAccount } from "../../net/accounts.ts";
import { leaveZoo, login } from "../../state/account.ts";
import { resume } from "../../state/session.ts";
import { Field, KnownLogin } from "../account/field.tsx";
import { Form } from "../account/form.tsx";
import { useGame } from "../game-context.ts";
import { Button } from "../parts/action.tsx";
import { type Failure, failureOf, failureText } from "../parts/answer.tsx";
import { revealed, useFocus } from "../parts/focus.ts";
import { SecondThought } from "../parts/second-thought.tsx";

interface Props {
  readonly question: string;
  readonly erase: (request: DeletionRequest) => Promise<void>;
  readonly onCancel: () => void;
}

export function DeleteZoo(): JSX.Element {
  const { credentials, home } = useGame();
  const [isAsking, setAsking] = useState(false);

  async function erase(request: DeletionRequest): Promise<void> {
    try {
      await deleteAccount(credentials, request);
      leaveZoo("deleted");
    } catch (error) {
      // An earlier try that got no answer may have worked, or the zoo may have been secured elsewhere.
      if (["unauthorized", "password_needed"].includes(failureOf(error))) await resume();
      throw error;
    }
  }

  if (!isAsking) return <Button label={t("erase.start")} onClick={() => setAsking(true)} />;
  const question = t("erase.question", { zoo: home.zoo.value?.name ?? t("absence.thisZoo") });
  const Confirmation = login.value === undefined ? ConfirmAsGuest : ConfirmByPassword;
  return <Confirmation question={question} erase={erase} onCancel={() => setAsking(false)} />;
}

function ConfirmAsGuest({ question, erase, onCancel }: Props): JSX.Element {
  const [isBusy, setBusy] = useState(false);
  const [failure, setFailure] = useState<Failure>();

  async function confirm(): Promise<void> {
    setBusy(true);
    setFailure(await erase({}).then(() => undefined, failureOf));
    setBusy(false);
  }

  return (
    <>
      <SecondThought
        question={question}
        yes={t("erase.confirm")}
        isBusy={isBusy}
        onYes={() => void confirm()}
        onNo={() => isBusy || onCancel()}
      />
      {failure && (
        <p class="warning" role="alert" ref={revealed}>
          {failureText(failure)}
        </p>
      )}
    </>
  );
}

function ConfirmByPassword({ question, erase, onCancel }: Props): JSX.Element {
  return (
    <Form
      schema={PasswordProof}
      send={erase}
      onCancel={onCancel}
      action={t("erase.confirm")}
      wording={{ wrong_credentials: t("account.wrongPassword") }}
    >
      <p class="warning" tabIndex={-1} ref={useFocus()}>
        {question}
      </p>
      <KnownLogin login={login.value ?? ""} />
      <Field name="password" />
    </Form>
  );
}
