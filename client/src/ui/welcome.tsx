import type { Ending } from "@builazoo/shared/protocol/accounts";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n/language.ts";
import { login } from "../state/account.ts";
import { ExportData, SignOut } from "./account/account-section.tsx";
import { PlainButton } from "./account/form.tsx";
import { OpenZoo } from "./account/open-zoo.tsx";
import { SignIn } from "./account/sign-in.tsx";
import { Entrance } from "./entrance.tsx";
import { DeleteZoo } from "./panels/delete-zoo.tsx";
import { Button } from "./parts/action.tsx";

/** Why a browser that had a zoo is not in it. */
export type Absence = Ending | "banned";

type Step = "open" | "signIn" | "recover" | "banned";

const FIRST_STEPS: Record<Absence, Step> = {
  signed_out: "signIn",
  reset: "recover",
  deleted: "open",
  unknown: "open",
  banned: "banned",
};

export function Welcome({ absence }: { readonly absence: Absence | undefined }): JSX.Element {
  return (
    <Entrance>
      <Gate key={absence} absence={absence} />
    </Entrance>
  );
}

function Gate({ absence }: { readonly absence: Absence | undefined }): JSX.Element {
  const [step, setStep] = useState(absence ? FIRST_STEPS[absence] : "open");
  if (step === "banned") return <Banned onSwitch={() => setStep("signIn")} />;

  const notice = absence && <Explanation absence={absence} />;
  if (step !== "open") {
    return (
      <SignIn notice={notice} startsWithCode={step === "recover"}>
        <PlainButton label={t("welcome.another")} onClick={() => setStep("open")} />
      </SignIn>
    );
  }
  return (
    <>
      <OpenZoo notice={absence !== "signed_out" && notice} />
      <PlainButton label={t("welcome.signIn")} onClick={() => setStep("signIn")} />
      <small>{t("welcome.promise")}</small>
    </>
  );
}

function Explanation({ absence }: { readonly absence: Absence }): JSX.Element | null {
  if (absence === "unknown") return <p class="warning">{t("welcome.unknown")}</p>;
  if (absence === "banned") return login.value === undefined ? <p class="warning">{t("welcome.replaces")}</p> : null;
  return (
    <p class="remark" role="status">
      {t(absence === "signed_out" ? "welcome.signedOut" : `absence.${absence}`)}
    </p>
  );
}

/** The player keeps the right to take the zoo's data, and to have it erased. */
function Banned({ onSwitch }: { readonly onSwitch: () => void }): JSX.Element {
  return (
    <>
      <p class="warning" role="alert">
        {t("refusal.banned")} {t("welcome.appeal")}
      </p>
      <Button label={t("link.retry")} onClick={() => location.reload()} />
      <ExportData />
      {login.value !== undefined && <SignOut reach="here" />}
      <DeleteZoo />
      <PlainButton label={t("account.switch")} onClick={onSwitch} />
    </>
  );
}
