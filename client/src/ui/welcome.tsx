import { SPECIES, type SpeciesId } from "@builazoo/shared/catalog/species";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n/language.ts";
import { standing } from "../stage/pictures.ts";
import { login } from "../state/account.ts";
import { PlainButton } from "./account/form.tsx";
import { OpenZoo } from "./account/open-zoo.tsx";
import { SignIn } from "./account/sign-in.tsx";
import { Button } from "./parts/action.tsx";
import { LanguageSwitch } from "./parts/language-switch.tsx";
import { Picture } from "./parts/picture.tsx";

const PARADE: readonly SpeciesId[] = ["penguin", "zebra", "lion", "panda", "fox"];

/** Why a browser that had a zoo is not in it. */
export type Absence = "signedOut" | "banned" | "unknown";

type Step = "open" | "signIn" | "banned";

const FIRST_STEPS: Record<Absence, Step> = { signedOut: "signIn", banned: "banned", unknown: "open" };

export function Welcome({ absence }: { readonly absence: Absence | undefined }): JSX.Element {
  return (
    <main class="welcome">
      <LanguageSwitch />
      <h1>Builazoo</h1>
      <div class="parade">
        {PARADE.map((type) => {
          const look = { type, colorId: SPECIES[type].nativeBiome, baby: false };
          return <Picture key={type} bitmap={standing(look)} zoom={2} />;
        })}
      </div>
      <div class="card account-step">
        <Gate key={absence} absence={absence} />
      </div>
    </main>
  );
}

function Gate({ absence }: { readonly absence: Absence | undefined }): JSX.Element {
  const [step, setStep] = useState(absence ? FIRST_STEPS[absence] : "open");
  const isOnlyWayIn = absence === "unknown" || (absence === "banned" && login.value === undefined);
  const replacing = isOnlyWayIn && (
    <p class="warning">{t(absence === "unknown" ? "welcome.unknown" : "welcome.replaces")}</p>
  );

  if (step === "banned") {
    return (
      <>
        <p class="warning" role="alert">
          {t("refusal.banned")} {t("welcome.appeal")}
        </p>
        <Button label={t("link.retry")} onClick={() => location.reload()} />
        <PlainButton label={t("account.switch")} onClick={() => setStep("signIn")} />
      </>
    );
  }
  if (step === "signIn") {
    const signedOut = (
      <p class="remark" role="status">
        {t("welcome.signedOut")}
      </p>
    );
    return (
      <SignIn notice={absence === "signedOut" ? signedOut : replacing}>
        <PlainButton label={t("welcome.another")} onClick={() => setStep("open")} />
      </SignIn>
    );
  }
  return (
    <>
      <OpenZoo notice={replacing} />
      <PlainButton label={t("welcome.signIn")} onClick={() => setStep("signIn")} />
      <small>{t("welcome.promise")}</small>
    </>
  );
}
