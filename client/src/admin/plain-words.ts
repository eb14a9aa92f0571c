import type { Refusal } from "@builazoo/shared/protocol/refusals";

const FIELDS: Readonly<Record<string, string>> = { sql: "query", seconds: "time limit", coins: "number of coins" };

/** From the validator's wording to the end of a sentence. */
const FAULTS: readonly (readonly [RegExp, string])[] = [
  [/^Too big.*<=(\d+) characters$/, "is too long: $1 characters at most"],
  [/^Too big.*<=([\d.]+)$/, "must be $1 at most"],
  [/^Too small.*characters$/, "is too short"],
  [/^Too small.*>=([\d.]+)$/, "must be $1 at least"],
  [/^Needs (.*)$/, "needs $1"],
  [/^Must (.*)$/, "must $1"],
];

export function titleOf(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1).replaceAll("_", " ");
}

/** The server names a field at fault for a script to read, as in `name: Too big`. */
export function refusalInWords({ code, message }: Refusal): string {
  const [, field, fault] = (code === "invalid_request" && /^([a-z_.]+): (.*)$/s.exec(message)) || [];
  if (!field || !fault) return message;
  if (/(^|_)id$/.test(field)) return "That is not the id of a zoo or an animal. Check the address, or use Find.";
  const [pattern, ending] = FAULTS.find(([pattern]) => pattern.test(fault)) ?? [/^.*$/s, "is not valid"];
  return `The ${FIELDS[field] ?? field.replaceAll("_", " ")} ${fault.replace(pattern, ending)}.`;
}

/** A JSON cell as labelled values. An `id` is left out: it only keeps an action from happening twice. */
export function factsIn(json: string): { readonly label: string; readonly text: string }[] {
  const value: unknown = JSON.parse(json);
  return isRecord(value) ? factsOf(value) : [{ label: "", text: inWords(value) }];
}

function factsOf(record: object): { readonly label: string; readonly text: string }[] {
  return Object.entries(record)
    .filter(([name, value]) => name !== "id" && value !== null)
    .sort(([a], [b]) => Number(a === "reason") - Number(b === "reason") || a.localeCompare(b))
    .map(([name, value]) => ({ label: titleOf(name), text: inWords(value) }));
}

function inWords(value: unknown): string {
  if (Array.isArray(value)) return value.map(inWords).join(", ");
  if (isRecord(value))
    return factsOf(value)
      .map(({ label, text }) => `${label} ${text}`)
      .join(", ");
  if (typeof value === "boolean") return value ? "yes" : "no";
  return typeof value === "number" ? value.toLocaleString("en") : String(value ?? "");
}

function isRecord(value: unknown): value is object {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
