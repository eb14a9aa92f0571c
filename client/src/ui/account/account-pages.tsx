import { CodeRenewal, PasswordChange, SecureRequest } from "@builazoo/shared/protocol/accounts";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n/language.ts";
import { changePassword, renewRecoveryCode, secureZoo } from "../../net/accounts.ts";
import { login, noteLogin } from "../../state/account.ts";
import { showSpareKey } from "../../state/spare-key.ts";
import { useGame } from "../game-context.ts";
import { SecondThought } from "../parts/second-thought.tsx";
import { Field, KnownLogin } from "./field.tsx";
import { Form, PlainButton, StepTitle } from "./form.tsx";
import { SignIn } from "./sign-in.tsx";

interface Props {
  readonly onBack: () => void;
}

/** Each takes the place of the settings for a while. */
export const ACCOUNT_PAGES = { secure: Secure, password: ChangePassword, code: RenewCode, switch: SwitchZoo };
export type AccountPage = keyof typeof ACCOUNT_PAGES;

function Secure({ onBack }: Props): JSX.Element {
  const { credentials, zooId } = useGame();

  async function secure(request: SecureRequest): Promise<void> {
    showSpareKey(await secureZoo(credentials, request), "account.secured");
    noteLogin(zooId, request.login);
  }

  return (
    <>
      <Form schema={SecureRequest} send={secure} action={t("account.secure")}>
        <StepTitle text={t("account.secure")} />
        <Field name="login" hasHint />
        <Field name="new_password" label={t("field.password")} hasHint />
      </Form>
      <PlainButton label={t("nav.back")} onClick={onBack} />
    </>
  );
}

function ChangePassword({ onBack }: Props): JSX.Element {
  const { credentials, toasts } = useGame();

  async function change(request: PasswordChange): Promise<void> {
    await changePassword(credentials, request);
    toasts.show({ level: "info", icon: "check", text: t("account.changed") });
    onBack();
  }

  return (
    <>
      <Form
        schema={PasswordChange}
        send={change}
        action={t("account.change")}
        wording={{ wrong_credentials: t("account.wrongPassword") }}
      >
        <StepTitle text={t("field.password")} />
        <KnownLogin login={login.value ?? ""} />
        <Field name="password" label={t("field.current")} />
        <Field name="new_password" hasHint />
        <small>{t("account.othersLeave")}</small>
      </Form>
      <PlainButton label={t("nav.back")} onClick={onBack} />
    </>
  );
}

function RenewCode({ onBack }: Props): JSX.Element {
  const { credentials } = useGame();
  return (
    <>
      <Form
        schema={CodeRenewal}
        send={async (request) => showSpareKey(await renewRecoveryCode(credentials, request), "account.renewed")}
        action={t("account.renew")}
        wording={{ wrong_credentials: t("account.wrongPassword") }}
      >
        <StepTitle text={t("field.recovery_code")} />
        <p>{t("account.renewing")}</p>
        <KnownLogin login={login.value ?? ""} />
        <Field name="password" />
      </Form>
      <PlainButton label={t("nav.back")} onClick={onBack} />
    </>
  );
}

/** For a guest, whose zoo nothing leads back to once another has taken its place. */
function SwitchZoo({ onBack }: Props): JSX.Element {
  const zoo = useGame().home.zoo.value?.name ?? "";
  const [isWarned, setWarned] = useState(false);
  if (isWarned) {
    return (
      <SignIn>
        <PlainButton label={t("action.cancel")} onClick={onBack} />
      </SignIn>
    );
  }
  return (
    <SecondThought
      question={t("account.abandon", { zoo })}
      yes={t("account.abandonYes")}
      isBusy={false}
      onYes={() => setWarned(true)}
      onNo={onBack}
    />
  );
}
