import type { JSX } from "preact";
import { chooseLanguage, LANGUAGE_NAMES, language } from "../../i18n/language.ts";

export function LanguageSwitch(): JSX.Element {
  const other = language.value === "en" ? "fr" : "en";
  const name = LANGUAGE_NAMES[other];
  return (
    <button type="button" class="round language" lang={other} aria-label={name} onClick={() => chooseLanguage(other)}>
      {other.toUpperCase()}
    </button>
  );
}
