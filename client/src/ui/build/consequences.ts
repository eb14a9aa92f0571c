import { getsOnWith } from "@builazoo/shared/rules/animals/friction";
import { beautyOf } from "@builazoo/shared/rules/land/beauty";
import { THERMOSTAT_RANGE } from "@builazoo/shared/rules/land/climate";
import { placesAfterWorks, roomsOf, suits } from "@builazoo/shared/rules/land/housing";
import { Cover, coverAt, type Tile, tilesApart } from "@builazoo/shared/rules/land/plot";
import { groundAt, type Pen, type Terrain, terrainOf } from "@builazoo/shared/rules/land/terrain";
import type { Plan } from "@builazoo/shared/rules/land/works";
import { t } from "../../i18n/language.ts";
import { signed } from "../../i18n/words.ts";
import { breedOf } from "../../state/condition.ts";
import type { AnimalView, Estate } from "../../state/views.ts";
import type { WorksTool } from "../../state/worksite.ts";

/** What the player should know before confirming. */
export function consequencesOf(tool: WorksTool, { plot, tiles }: Plan, { terrain: before, animals }: Estate): string[] {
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
  const cutsPath = tiles.some(
    ({ x, y }) => coverAt(before.plot, x, y) === Cover.path && coverAt(plot, x, y) !== Cover.path,
  );
  const putAway = before.plot.decorations.length - plot.decorations.length;
  const beauty = beautyOf(plot) - beautyOf(before.plot);

  return [
    ...(made ? [t("build.closesPen", { capacity: made.capacity })] : []),
    ...(tool === "fence" && after.pens.length <= before.pens.length ? [t("build.closesNoPen")] : []),
    ...(cutsPath ? [t("build.cutsPath")] : []),
    ...(tool === "feeder" ? tiles.flatMap((tile) => doubtAboutFeeder(before, tile) ?? []) : []),
    ...(tool === "heater" || tool === "cooler"
      ? tiles.flatMap((tile) => doubtAboutThermostat(tool, tile, before, after) ?? [])
      : []),
    ...(lost ? [t("build.opensPen")] : []),
    ...(displaced > 0 ? [t("build.displaces", { count: displaced })] : []),
    ...(harmed > 0 ? [t("build.harms", { count: harmed })] : []),
    ...(mixesEnemies ? [t("mixing.works")] : []),
    ...(putAway > 0 ? [t("build.putsAway", { count: putAway })] : []),
    ...(beauty !== 0 ? [t("beauty.change", { change: signed(beauty) })] : []),
  ];
}

function doubtAboutFeeder(before: Terrain, { x, y }: Tile): string | undefined {
  const pen = groundAt(before, x, y)?.pen;
  if (!pen) return t("build.feedsNoPen");
  return pen.hasFeeder ? t("build.hasFeeder") : undefined;
}

function doubtAboutThermostat(
  kind: "heater" | "cooler",
  tile: Tile,
  before: Terrain,
  after: Terrain,
): string | undefined {
  const reached = after.grounds.flatMap((ground) =>
    ground?.pen && tilesApart(ground, tile) <= THERMOSTAT_RANGE ? ground : [],
  );
  if (reached.length === 0) return t("build.reachesNoPen");
  const changesAny = reached.some(({ x, y, mild, summer, winter }) => {
    const old = groundAt(before, x, y);
    return mild !== old?.mild || summer !== old.summer || winter !== old.winter;
  });
  return changesAny ? undefined : t(kind === "heater" ? "build.warmsNothing" : "build.coolsNothing");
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
