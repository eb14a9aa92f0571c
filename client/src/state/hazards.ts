import { SPECIES } from "@builazoo/shared/catalog/species";
import { biomeMatch } from "@builazoo/shared/rules/animals/needs";
import { BEARABLE_LEVELS, groundMismatch } from "@builazoo/shared/rules/land/housing";
import { groundAt, type Pen, temperatureOf } from "@builazoo/shared/rules/land/terrain";
import { seasonOf } from "@builazoo/shared/rules/time";
import { t } from "../i18n/language.ts";
import { speciesName } from "../i18n/words.ts";
import { breedOf } from "./condition.ts";
import { enmityOf, type Move } from "./enmity.ts";
import type { AnimalView, Estate } from "./views.ts";

/** The gravest first: what kills in hours, what kills in days, what will in another season, and what only upsets. */
const GRAVITY = [
  "deadly_heat",
  "deadly_cold",
  "fight",
  "heat",
  "cold",
  "ground",
  "unfed",
  "summer",
  "winter",
  "fear",
  "quarrel",
] as const;

type Kind = (typeof GRAVITY)[number];

/** This many levels from its ideal, an animal in full health has five hours to live. */
const DEADLY_LEVELS = 3;

/** One reason not to move an animal into a pen. */
export interface Hazard {
  readonly kind: Kind;
  readonly animal: AnimalView;
  readonly enemy?: AnimalView;
}

/** All that these moves would bring upon those who are moved, the gravest first. */
export function hazardsOf(moves: readonly Move[], estate: Estate): Hazard[] {
  const hazards = moves.flatMap((move): Hazard[] => {
    const { animal, pen } = move;
    const enmity = enmityOf(move, moves, estate);
    const ofPen = faultsOf(pen, animal, estate).map((kind) => ({ kind, animal }));
    return enmity ? [...ofPen, { kind: enmity.friction, animal, enemy: enmity.enemy }] : ofPen;
  });
  return hazards.sort(byGravity);
}

export function byGravity(a: Hazard, b: Hazard): number {
  return GRAVITY.indexOf(a.kind) - GRAVITY.indexOf(b.kind);
}

/** The first of each kind. */
export function distinct(hazards: readonly Hazard[]): Hazard[] {
  return hazards.filter(({ kind }, place) => hazards.findIndex((other) => other.kind === kind) === place);
}

/** A sentence for each kind, in their order. */
export function explain(hazards: readonly Hazard[]): string {
  const sentences = distinct(hazards).map(({ kind, animal, enemy = animal }) => {
    const [species, enemySpecies] = [speciesName(animal.type), speciesName(enemy.type)];
    return t(`hazard.${kind}.why`, { name: animal.name, species, enemy: enemy.name, enemySpecies });
  });
  return sentences.join(" ");
}

/** There are none exactly when the pen suits it. */
function faultsOf(pen: Pen, animal: AnimalView, { terrain, zoo }: Estate): Kind[] {
  const ideal = SPECIES[animal.type].idealTemperature;
  const today = pen.tiles.flatMap(({ x, y }) => {
    const ground = groundAt(terrain, x, y);
    return ground ? [temperatureOf(ground, seasonOf(zoo.tick))] : [];
  });
  const ofClimate = (now: number, atWorst: number, [deadly, harmful, later]: readonly [Kind, Kind, Kind]): Kind[] => {
    if (now > BEARABLE_LEVELS) return [now >= DEADLY_LEVELS ? deadly : harmful];
    return atWorst > BEARABLE_LEVELS ? [later] : [];
  };
  return [
    ...ofClimate(Math.max(...today) - ideal, pen.hottest - ideal, ["deadly_heat", "heat", "summer"]),
    ...ofClimate(ideal - Math.min(...today), ideal - pen.coldest, ["deadly_cold", "cold", "winter"]),
    ...(biomeMatch(groundMismatch(pen, breedOf(animal))) === "opposite" ? (["ground"] as const) : []),
    ...(pen.hasFeeder ? [] : (["unfed"] as const)),
  ];
}
