import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { gameAddress } from "../../browser/page-address.ts";
import { holdReload } from "../../browser/reload-holds.ts";
import { t } from "../../i18n/language.ts";
import { FinalChoice } from "../../input/final-choice.tsx";
import { type UnkeptKey, unkeptKey } from "../../state/spare-key.ts";
import { Button } from "../parts/action.tsx";
import { StepTitle } from "./form.tsx";
import { saveFile } from "./save-file.ts";

/** The one time that a recovery code is shown. It takes the game's place, so that only its own button closes it. */
export function SpareKeyPage({ login, recovery_code, occasion }: UnkeptKey): JSX.Element {
  useLayoutEffect(holdReload, []);
  useLayoutEffect(askBeforeLeaving, []);

  function save(): void {
    const text = t("spareKey.file", { origin: `${gameAddress}/`, login, code: recovery_code });
    saveFile("builazoo-recovery.txt", "text/plain;charset=utf-8", text);
  }
  return (
    <main class="welcome">
      <h1>Builazoo</h1>
      <div class="card account-step">
        <StepTitle text={t("field.recovery_code")} />
        <p>
          {t(occasion)} {t("spareKey.purpose")}
        </p>
        <code class="recovery-code">{recovery_code}</code>
        <p class="warning">{t("spareKey.once", { login })}</p>
        <FinalChoice
          safe={<Button label={t("spareKey.save")} onClick={save} />}
          final={<Button label={t("spareKey.kept")} tone="primary" onClick={unkeptKey.clear} />}
        />
      </div>
    </main>
  );
}

/** Has the browser ask before the tab is closed. Returns what stops that. */
function askBeforeLeaving(): () => void {
  const ask = (leaving: Event): void => leaving.preventDefault();
  addEventListener("beforeunload", ask);
  return () => removeEventListener("beforeunload", ask);
}
