import { computed } from "@preact/signals";
import { createInstance, type ParseKeys } from "i18next";
import { z } from "zod";
import { stored } from "../browser/stored.ts";
import type * as decor from "./late-texts/decor.ts";
import { en, fr } from "./texts.ts";

declare module "i18next" {
  interface CustomTypeOptions {
    resources: { translation: typeof en & typeof decor.en };
  }
}

const Language = z.enum(["en", "fr"]);
export type Language = z.infer<typeof Language>;

/** Each in its own tongue, so that it can be found from the other. */
export const LANGUAGE_NAMES: Record<Language, string> = { en: "English", fr: "Français" };

const choice = stored("builazoo.language", Language);

export const language = computed((): Language => choice.current.value ?? browserLanguage());
export const chooseLanguage = choice.set;

const translator = createInstance();
void translator.init({
  resources: { en: { translation: en }, fr: { translation: fr } },
  fallbackLng: "en",
  initAsync: false,
  // Texts reach the page as text nodes, never as HTML.
  interpolation: { escapeValue: false },
});

/** For the files of `late-texts`, each of which is downloaded with the screens that import it. */
export function addTexts(texts: Record<Language, object>): void {
  for (const tongue of Language.options) translator.addResourceBundle(tongue, "translation", texts[tongue], true);
}

/** It reads the `language` signal, so whatever shows its result follows a change of language. */
export function t(key: ParseKeys, values: Readonly<Record<string, string | number>> = {}): string {
  return translator.t(key, { ...values, lng: language.value });
}

function browserLanguage(): Language {
  const known = navigator.languages.flatMap((tag) => Language.safeParse(tag.slice(0, 2).toLowerCase()).data ?? []);
  return known[0] ?? "en";
}
