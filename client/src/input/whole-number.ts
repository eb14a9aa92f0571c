import type { Language } from "../i18n/language.ts";

export interface Band {
  readonly min: number;
  readonly max: number;
}

/** Plain digits, or thousands set apart. A comma does that in English, but starts the decimals in French. */
const WHOLE_NUMBERS: Record<Language, RegExp> = {
  en: /^(\d+|[1-9]\d{0,2}([\s,]\d{3})+)$/,
  fr: /^(\d+|[1-9]\d{0,2}(\s\d{3})+)$/,
};
/** As East Asian keyboards type them. Folding the whole text would also read `10²` as 102. */
const FULL_WIDTH = /[０-９，]/g;

/**
 * Undefined for anything but a whole number within the band. It reads a text field, since a field of type `number`
 * drops the keys that it does not know, and so turns `8,5` into 85.
 */
export function wholeNumberIn(typed: string, { min, max }: Band, language: Language): number | undefined {
  const text = typed.trim().replace(FULL_WIDTH, (character) => character.normalize("NFKC"));
  if (!WHOLE_NUMBERS[language].test(text)) return undefined;
  const number = Number(text.replace(/\D/g, ""));
  return number >= min && number <= max ? number : undefined;
}
