import editDistance from "damerau-levenshtein";
import type { Variables } from "./env-file.ts";

export interface Misspelling {
  readonly given: string;
  readonly meant: string;
}

/** One changed letter turns a name this short into another word, as PORT into SORT. */
const SHORT_NAME = 4;

/** Other ways to say it. Missing this setting leaves sign-up open, so it gets a wider net. */
const INVITE_CODES = /^(BUILAZOO)?(CODES?)?INVIT(E|ATION)S?(CODE|KEY|TOKEN)?$/;

/** The variables that have a value, and nearly the name of one of the `unset` settings. */
export function findMisspellings(variables: Variables, unset: readonly string[]): Misspelling[] {
  return Object.entries(variables).flatMap(([given, value]) => {
    const meant = value?.trim() ? unset.find((name) => isNearMiss(given, name)) : undefined;
    return meant ? { given, meant } : [];
  });
}

function isNearMiss(given: string, name: string): boolean {
  const [typed, wanted] = [stemOf(given), stemOf(name)];
  if (name === "INVITE_CODES" && INVITE_CODES.test(typed)) return true;
  if (wanted.length <= SHORT_NAME && lettersOf(typed) !== lettersOf(wanted)) return false;
  return editDistance(typed, wanted).steps <= 1;
}

/** Without letter case, separators or a plural. */
function stemOf(name: string): string {
  return name
    .toUpperCase()
    .replace(/[^A-Z\d]/g, "")
    .replace(/S$/, "");
}

function lettersOf(word: string): string {
  return [...new Set(word)].sort().join("");
}
