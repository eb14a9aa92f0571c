import type { JSX } from "preact";
import { install, wayToInstall } from "../../browser/installing.ts";
import { t } from "../../i18n/language.ts";
import { Button } from "../parts/action.tsx";

export function InstallOffer(): JSX.Element {
  const way = wayToInstall.value;
  return (
    <div class="install" aria-live="polite">
      {way === "button" ? (
        <Button label={t("install.button")} onClick={() => void install()} />
      ) : (
        <small>{t(`install.${way}`)}</small>
      )}
    </div>
  );
}
