import { createInstance } from "i18next";
import { en } from "../src/i18n/texts.ts";

// Stands in for `i18n/language.ts`, whose choice of a language needs a browser.

const translator = createInstance();
await translator.init({ lng: "en", resources: { en: { translation: en } }, interpolation: { escapeValue: false } });

export const { t } = translator;
export const language = { value: "en" };
