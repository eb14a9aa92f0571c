import { zooCode } from "@builazoo/shared/rules/search";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { sound } from "../../audio/sound.ts";
import { chooseLanguage, LANGUAGE_NAMES, type Language, language, t } from "../../i18n/language.ts";
import { ACCOUNT_PAGES, type AccountPage } from "../account/account-pages.tsx";
import { AccountSection, ExportData } from "../account/account-section.tsx";
import { useGame } from "../game-context.ts";
import { Check } from "../parts/check.tsx";
import { Tabs } from "../parts/tabs.tsx";
import { AppSettings } from "./app-settings.tsx";
import { DeleteZoo } from "./delete-zoo.tsx";
import { Sheet } from "./sheet.tsx";

const LANGUAGES = Object.keys(LANGUAGE_NAMES) as Language[];
const KEYS = ["tab", "arrows", "zoom", "escape", "undo"] as const;

export function Settings(): JSX.Element {
  const { zooId } = useGame();
  const [page, setPage] = useState<AccountPage>();
  if (page) {
    const Page = ACCOUNT_PAGES[page];
    return (
      <Sheet key={page} title={t("account.title")} isTall>
        <Page onBack={() => setPage(undefined)} />
      </Sheet>
    );
  }
  return (
    <Sheet title={t("nav.settings")} isTall>
      <h3>{t("account.title")}</h3>
      <AccountSection onOpen={setPage} />
      <h3>{t("settings.language")}</h3>
      <Tabs
        names={LANGUAGES}
        current={language.value}
        textOf={(name) => LANGUAGE_NAMES[name]}
        onChoose={chooseLanguage}
      />
      <h3>{t("settings.sound")}</h3>
      <Check label={t("settings.mute")} isOn={sound.isMuted.value} onChange={sound.setMuted} />
      <label class="check">
        {t("settings.volume")}
        <input
          type="range"
          max={100}
          step={5}
          value={Math.round(100 * sound.volume.value)}
          onInput={(event) => sound.setVolume(event.currentTarget.valueAsNumber / 100)}
          onChange={() => sound.play("coins")}
        />
      </label>
      <h3>{t("install.title")}</h3>
      <AppSettings />
      <div class="keys">
        <h3>{t("settings.keyboard")}</h3>
        <dl>
          {KEYS.map((key) => (
            <div key={key}>
              <dt>{t(`keys.${key}.press`)}</dt>
              <dd>{t(`keys.${key}.does`)}</dd>
            </div>
          ))}
        </dl>
      </div>
      <h3>{t("nav.zoo")}</h3>
      <small>{t("reserve.ownCode", { code: zooCode(zooId) })}</small>
      <ExportData />
      <DeleteZoo />
    </Sheet>
  );
}
