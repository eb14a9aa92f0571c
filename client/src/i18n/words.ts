import { biomeOf } from "@builazoo/shared/catalog/biomes";
import type { ProjectId } from "@builazoo/shared/catalog/research";
import { SPECIES, type SpeciesId } from "@builazoo/shared/catalog/species";
import { language, t } from "./language.ts";

// Names and numbers, in the player's language.

export function speciesName(id: SpeciesId): string {
  return SPECIES[id].name[language.value];
}

export function biomeName(id: number): string {
  return t(`biome.${biomeOf(id).key}`);
}

export function projectName(project: ProjectId): string {
  if (project === "heater" || project === "cooler" || project === "exotic_eggs" || project === "rare_eggs") {
    return t(`research.${project}`);
  }
  return t("research.ground", { biome: t(`biome.${project}`) });
}

/** Of real time. */
export function duration(seconds: number): string {
  if (seconds < 100) return t("time.seconds", { seconds });
  const minutes = Math.round(seconds / 60);
  return minutes < 100
    ? t("time.minutes", { minutes })
    : t("time.hours", { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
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
