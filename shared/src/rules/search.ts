import { withoutInvisibles } from "../protocol/names.ts";

const CODE_LENGTH = 4;

/** Letters that Unicode does not take apart, as people without them on their keyboard write them. */
const SPELT_OUT: Readonly<Record<string, string>> = {
  œ: "oe",
  æ: "ae",
  ø: "o",
  ł: "l",
  đ: "d",
  ð: "d",
  þ: "th",
  ς: "σ",
};

/** Accents, spaces, dashes, control codes, and apostrophes in all their shapes. */
const IGNORED = /[\p{M}\p{Z}\p{Pd}\p{Cc}\p{Cs}'`‘’‛′ʹʻʼʽ]/gu;

/** The form in which names are compared: "Ménagerie de l’Étang" becomes "menageriedeletang". */
export function foldForSearch(text: string): string {
  // By way of capitals, so that "ß" meets "ss".
  const small = withoutInvisibles(text).normalize("NFKD").toLowerCase().toUpperCase().toLowerCase();
  return [...small.replace(IGNORED, "")].map((letter) => SPELT_OUT[letter] ?? letter).join("");
}

/** Tells zoos of one name apart. */
export function zooCode(zooId: string): string {
  return `#${zooId.slice(-CODE_LENGTH).toUpperCase()}`;
}

const WITH_CODE = new RegExp(`^(?:(?<name>.*)#)?(?<code>[0-9a-f]{${CODE_LENGTH}})$`, "u");

/** Reads a folded search as a code, with or without its "#", or as part of a name followed by a code. */
export function codeIn(folded: string): { readonly name: string; readonly code: string } | undefined {
  const { name = "", code } = WITH_CODE.exec(folded)?.groups ?? {};
  return code === undefined ? undefined : { name, code };
}
