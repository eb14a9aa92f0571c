import { RecoveryRequest, SignInRequest } from "@builazoo/shared/protocol/accounts";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { gameAddress } from "../../browser/page-address.ts";
import { t } from "../../i18n/language.ts";
import { recover, signIn } from "../../net/accounts.ts";
import { enterZoo, login } from "../../state/account.ts";
import { showSpareKey } from "../../state/spare-key.ts";
import { Field } from "./field.tsx";
import { Form, PlainButton, StepTitle } from "./form.tsx";

interface Props {
  /** Shown above the fields. */
  readonly notice?: ComponentChildren;
  /** Whether to ask for the recovery code first. */
  readonly startsWithCode?: boolean;
  /** The way out, for one who will not sign in after all. */
  readonly children: ComponentChildren;
}

/** By password, or else by recovery code. The zoo takes the place of the one that this browser remembers. */
export function SignIn({ notice, startsWithCode = false, children }: Props): JSX.Element {
  const [hasForgotten, setForgotten] = useState(startsWithCode);
  // Carried from one form to the other.
  const [typedLogin, setTypedLogin] = useState(login.peek());

  if (hasForgotten) {
    return (
      <div class="account-step" key="recovery">
        <Form
          schema={RecoveryRequest}
          send={enterByCode}
          action={t("recovery.action")}
          wording={{ wrong_credentials: t("recovery.wrong") }}
        >
          <StepTitle text={t("recovery.title")} />
          {startsWithCode && notice}
          <Field name="login" initial={typedLogin} onChange={setTypedLogin} />
          <Field name="recovery_code" />
          <Field name="new_password" hasHint />
        </Form>
        <small>{t("recovery.lost")}</small>
        <PlainButton label={t("nav.back")} onClick={() => setForgotten(false)} />
      </div>
    );
  }
  return (
    <div class="account-step" key="password">
      <Form
        schema={SignInRequest}
        send={async (request) => enterZoo(await signIn(gameAddress, request), request.login)}
        action={t("signIn.action")}
        wording={{ wrong_credentials: t("signIn.wrong") }}
      >
        <StepTitle text={t("signIn.title")} />
        {notice}
        <Field name="login" initial={typedLogin} onChange={setTypedLogin} />
        <Field name="password" />
      </Form>
      <div class="ways">
        <PlainButton label={t("signIn.forgotten")} onClick={() => setForgotten(true)} />
        {children}
      </div>
    </div>
  );
}

async function enterByCode(request: RecoveryRequest): Promise<void> {
  const recovered = await recover(gameAddress, request);
  showSpareKey(recovered, "recovery.done");
  enterZoo(recovered, recovered.login);
}
