import { getsOnWith } from "@builazoo/shared/rules/animals/friction";
import { placesAfterWorks, roomsOf, suits } from "@builazoo/shared/rules/land/housing";
import { Cover, coverAt, type Tile } from "@builazoo/shared/rules/land/plot";
import { groundAt, type Pen, type Terrain, terrainOf } from "@builazoo/shared/rules/land/terrain";
import type { Plan } from "@builazoo/shared/rules/land/works";
import { t } from "../../i18n/language.ts";
import { breedOf } from "../../state/condition.ts";
import type { AnimalView, Estate } from "../../state/views.ts";
import type { Tool } from "../../state/worksite.ts";

/** What the player should know before confirming. */
export function consequencesOf(tool: Tool, { plot, tiles }: Plan, { terrain: before, animals }: Estate): string[] {
  const after = terrainOf(plot);
  const penned = animals.filter(({ place }) => place === "pen");
  const places = placesAfterWorks(before, after, penned);
  const displaced = places.filter((place) => !place).length;
  const harmed = penned.filter((animal, index) => {
    const place = places[index];
    return place && isSuited(before, animal, animal) && !isSuited(after, animal, place);
  }).length;
  const moved = penned.flatMap((animal, index) => (places[index] ? [{ ...animal, ...places[index] }] : []));
  const mixesEnemies = countAtOdds(after, moved) > countAtOdds(before, penned);
  const [made, lost] = [penMissingFrom(before, after), penMissingFrom(after, before)];

  return [
    ...(made ? [t("build.closesPen", { capacity: made.capacity })] : []),
    ...(tool === "fence" && after.pens.length <= before.pens.length ? [t("build.closesNoPen")] : []),
    ...(tiles.some(({ x, y }) => coverAt(before.plot, x, y) === Cover.path) ? [t("build.cutsPath")] : []),
    ...(lost ? [t("build.opensPen")] : []),
    ...(displaced > 0 ? [t("build.displaces", { count: displaced })] : []),
    ...(harmed > 0 ? [t("build.harms", { count: harmed })] : []),
    ...(mixesEnemies ? [t("mixing.works")] : []),
  ];
}

function countAtOdds(terrain: Terrain, animals: readonly AnimalView[]): number {
  return roomsOf(terrain, animals).flatMap(({ dwellers }) => dwellers.filter((one) => !getsOnWith(one, dwellers)))
    .length;
}

function isSuited(terrain: Terrain, animal: AnimalView, { x, y }: Tile): boolean {
  const pen = groundAt(terrain, x, y)?.pen;
  return pen !== undefined && suits(pen, breedOf(animal));
}

/** A pen of `other` that shares no tile with any pen of `terrain`. */
function penMissingFrom(terrain: Terrain, other: Terrain): Pen | undefined {
  return other.pens.find(({ tiles }) => !tiles.some(({ x, y }) => groundAt(terrain, x, y)?.pen));
}
