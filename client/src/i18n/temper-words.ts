import type { Item } from "@builazoo/shared/catalog/items";
import type { Nature, Temperament } from "@builazoo/shared/catalog/natures";
import type { ClashLog, Role } from "@builazoo/shared/protocol/clashes";
import type { Quality } from "@builazoo/shared/rulebook/labels";
import { language, t } from "./language.ts";
import { en } from "./texts/tempers.ts";
import { speciesName } from "./words.ts";

/** A group that a host has added to the tables keeps the name that it has there. */
export function groupName(group: string): string {
  return group in en.group ? t(`group.${group as keyof typeof en.group}`) : group;
}

export function temperamentName({ psychology, target, index }: Temperament): string {
  return t(`temper.${psychology}`, { target: groupName(target), index });
}

export function immunityNames({ immunities }: Nature): string[] {
  return [
    ...(immunities.includes("fear") ? [t("nature.fearless")] : []),
    ...(immunities.includes("animosity") ? [t("nature.placid")] : []),
  ];
}

export function itemName({ name }: Item): string {
  return name[language.value];
}

export function traitsOf({ qualities }: Item): { name: string; means: string }[] {
  return (Object.entries(qualities) as [Quality, number][]).map(([quality, index]) => traitOf(quality, index));
}

export function traitOf(quality: Quality, index: number | string): { name: string; means: string } {
  return { name: t(`quality.${quality}.name`), means: t(`quality.${quality}.means`, { index }) };
}

type Subject = Pick<ClashLog["victim"], "name" | "species">;

export function partiesOf(aggressor: Subject, { name, species }: Subject): Record<string, string> {
  const about = { name, species: speciesName(species) };
  return { ...about, aggressor: aggressor.name, aggressorSpecies: speciesName(aggressor.species) };
}

export function endingOf(log: ClashLog): string {
  return t(`ending.${log.ending}`, { who: log[log.loser].name });
}

/** A clash in a few sentences. */
export function storyOf(log: ClashLog): string {
  const { aggressor, victim, cause, turns } = log;
  const parties = partiesOf(aggressor, victim);
  const nameOf = (role: Role): string => (role === "keeper" ? t("clash.keeper") : log[role].name);
  return [
    t(`clash.${cause}`, parties),
    ...turns.map(({ who, what }) => t(`turn.${what}`, { who: nameOf(who) })),
    endingOf(log),
    t("clash.harm", { ...parties, aggressorLost: aggressor.health_lost, lost: victim.health_lost }),
  ].join(" ");
}
