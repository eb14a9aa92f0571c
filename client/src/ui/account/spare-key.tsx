import type { SpareKey } from "@builazoo/shared/protocol/accounts";
import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import { Button } from "../parts/action.tsx";
import { StepTitle } from "./form.tsx";
import { saveFile } from "./save-file.ts";

interface Props {
  readonly spareKey: SpareKey;
  /** What has just been done. */
  readonly news: string;
  readonly onKept: () => void;
}

/** The one time that a recovery code is shown. */
export function SpareKeyNote({ spareKey: { login, recovery_code }, news, onKept }: Props): JSX.Element {
  function save(): void {
    const text = t("spareKey.file", { origin: location.origin, login, code: recovery_code });
    saveFile("builazoo-recovery.txt", "text/plain;charset=utf-8", text);
  }
  return (
    <div class="account-step">
      <StepTitle text={t("field.recovery_code")} />
      <p>
        {news} {t("spareKey.purpose")}
      </p>
      <code class="recovery-code">{recovery_code}</code>
      <p class="warning">{t("spareKey.once", { login })}</p>
      <Button label={t("spareKey.save")} onClick={save} />
      <Button label={t("spareKey.kept")} tone="primary" onClick={onKept} />
    </div>
  );
}
