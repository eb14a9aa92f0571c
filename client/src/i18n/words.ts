import { BIOMES, biomeOf } from "@builazoo/shared/catalog/biomes";
import { GOALS, type GoalId } from "@builazoo/shared/catalog/goals";
import type { ProjectId } from "@builazoo/shared/catalog/research";
import { SPECIES, type SpeciesId } from "@builazoo/shared/catalog/species";
import type { Rarity } from "@builazoo/shared/rules/animals/animal";
import type { Pen } from "@builazoo/shared/rules/land/terrain";
import type { Destination } from "@builazoo/shared/rules/market/deliveries";
import { language, t } from "./language.ts";

// Names and numbers, in the player's language.

export function speciesName(id: SpeciesId): string {
  return SPECIES[id].name[language.value];
}

export function biomeName(id: number): string {
  return t(`biome.${biomeOf(id).key}`);
}

const RARITY_KEYS = { 1: "common", 2: "uncommon", 3: "rare", 4: "epic", 5: "legendary" } as const;

export function rarityName(rarity: Rarity): string {
  return t(`rarity.${RARITY_KEYS[rarity]}`);
}

export function projectName(project: ProjectId): string {
  if (
    project === "heater" ||
    project === "cooler" ||
    project === "exotic_eggs" ||
    project === "rare_eggs" ||
    project === "drill"
  ) {
    return t(`research.${project}`);
  }
  return t("research.ground", { biome: t(`biome.${project}`) });
}

export function goalText(goal: GoalId): string {
  return t(`goal.${goal}`, { target: GOALS[goal].target });
}

const RANK_TITLES = [
  "pen",
  "farm",
  "park",
  "garden",
  "zoo",
  "regional",
  "national",
  "renowned",
  "world",
  "legend",
] as const;

export function rankName(rank: number): string {
  return t(`renown.title.${RANK_TITLES[rank - 1] ?? "legend"}`);
}

export function destinationName({ kind, name }: Pick<Destination, "kind" | "name">): string {
  const biome = kind === "reserve" && BIOMES.find(({ key }) => key === name);
  return biome ? t("shipment.reserve", { biome: t(`biome.${biome.key}`) }) : name;
}

export function penName({ plate, biomes }: Pen): string {
  return plate.name ?? t("animal.pen", { number: plate.number, biome: biomes.map(biomeName).join(", ") });
}

/** Of real time. */
export function duration(seconds: number): string {
  if (seconds < 100) return t("time.seconds", { seconds });
  const minutes = Math.round(seconds / 60);
  if (minutes < 100) return t("time.minutes", { minutes });
  const hours = Math.floor(minutes / 60);
  return hours < 24
    ? t("time.hours", { hours, minutes: minutes % 60 })
    : t("time.daysAndHours", { days: Math.floor(hours / 24), hours: hours % 24 });
}

const UNITS_OF_TIME = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
] as const;

/** Of real time: "3 hours ago". */
export function timeAgo(seconds: number): string {
  const [unit, length] = UNITS_OF_TIME.find(([, length]) => seconds >= length) ?? [];
  if (!unit || !length) return t("notices.justNow");
  return new Intl.RelativeTimeFormat(language.value).format(-Math.floor(seconds / length), unit);
}

export function decimal(figure: number): string {
  return figure.toLocaleString(language.value, { maximumFractionDigits: 1 });
}

export function signed(figure: number): string {
  return figure
    .toLocaleString(language.value, { maximumFractionDigits: 1, signDisplay: "exceptZero" })
    .replace("-", "−");
}

export function percent(chance: number): string {
  return chance.toLocaleString(language.value, { style: "percent", maximumFractionDigits: 2 });
}
