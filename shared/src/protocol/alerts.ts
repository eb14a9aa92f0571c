import type { ZooEvent } from "./events.ts";

/** The French of the first four is the original wording. */
export const ALERTS = {
  ANIMAL_HUNGRY: { level: "warning", fr: "Un animal a faim !", en: "An animal is hungry!" },
  ANIMAL_SICK: { level: "alert", fr: "Un animal est malade.", en: "An animal is sick." },
  ANIMAL_DEAD: { level: "critical", fr: "Un animal est mort.", en: "An animal has died." },
  ANIMAL_BORN: { level: "info", fr: "Un bébé est né !", en: "A baby is born!" },
  ANIMAL_CLASH: { level: "alert", fr: "Des animaux se battent !", en: "Animals are fighting!" },
} as const;

export type AlertId = keyof typeof ALERTS;
export type AlertLevel = (typeof ALERTS)[AlertId]["level"];

const RAISED_BY: Partial<Record<ZooEvent["type"], AlertId>> = {
  animal_hungry: "ANIMAL_HUNGRY",
  animal_sick: "ANIMAL_SICK",
  animal_died: "ANIMAL_DEAD",
  animal_born: "ANIMAL_BORN",
  animal_hatched: "ANIMAL_BORN",
  clash_started: "ANIMAL_CLASH",
};

export function alertOf({ type }: ZooEvent): AlertId | undefined {
  return RAISED_BY[type];
}
