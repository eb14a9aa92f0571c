import { BIOMES, wheelDistance } from "@builazoo/shared/catalog/biomes";
import { SPECIES } from "@builazoo/shared/catalog/species";
import { WORKS_PRICES } from "@builazoo/shared/economy";
import { biomeMatch } from "@builazoo/shared/rules/animals/needs";
import { derived } from "@builazoo/shared/rules/derived";
import { type Area, areaBetween } from "@builazoo/shared/rules/land/area";
import { THERMOSTAT_RANGE, temperatureAt } from "@builazoo/shared/rules/land/climate";
import { BEARABLE_LEVELS, type Breed } from "@builazoo/shared/rules/land/housing";
import { biomeAt, isBare, type Plot, type Thermostat, type Tile, tilesApart } from "@builazoo/shared/rules/land/plot";
import { type Pen, reachesFeeder, type Terrain } from "@builazoo/shared/rules/land/terrain";
import { planWorks, type Works } from "@builazoo/shared/rules/land/works";
import { remembered } from "../remembered.ts";

export type Step = "feeder" | "heater" | "cooler" | "dial" | "removal" | "ground";

/** Works on a pen that stands, and the plot that they leave. */
export interface Refit {
  readonly steps: readonly Step[];
  readonly works: readonly Works[];
  readonly plot: Plot;
  readonly price: number;
}

/** The pen, whom it is for, and what the zoo has researched. */
interface Brief {
  readonly terrain: Terrain;
  readonly pen: Pen;
  readonly breed: Breed;
  readonly known: readonly string[];
}

const KINDS = ["heater", "cooler"] as const;
/** For each kind, the direction in which it moves the temperature and the season that tests it. */
const DUTIES = { heater: { sign: +1, season: "winter" }, cooler: { sign: -1, season: "summer" } } as const;

const knownFor = derived((_pen: Pen) => new Map<string, Refit[]>());

/** The ways to give a pen the ground, the climate and the feeder that a breed needs, whoever else that would harm. */
export function refitsFor(brief: Brief): Refit[] {
  const { terrain, pen, breed, known } = brief;
  return remembered(knownFor(pen), `${SPECIES[breed.type].idealTemperature} ${breed.colorId} ${known}`, () =>
    withGround({ steps: [], works: [], plot: terrain.plot, price: 0 }, brief)
      .flatMap((refit) => withClimate(refit, "heater", brief))
      .flatMap((refit) => withClimate(refit, "cooler", brief))
      .filter(({ plot }) => KINDS.every((kind) => tilesNeeding(kind, plot, brief).length === 0))
      .flatMap((refit) => withFeeder(refit, brief)),
  );
}

/** Its price, and that of the thermostats which it throws away. */
export function costOf({ steps, price }: Refit): number {
  return price + steps.filter((step) => step === "removal").length * WORKS_PRICES.thermostat;
}

/** A free tile from which no feeder can be reached yet. */
export function feederSiteIn(pen: Pen, terrain: Terrain, plot = terrain.plot): Tile | undefined {
  return pen.tiles.find((tile) => !reachesFeeder(terrain, tile) && isBare(plot, tile));
}

/** Nothing, if the server would refuse these works. */
function followedBy(refit: Refit, step: Step, works: Works, { known }: Brief): Refit[] {
  // Rank and what is owned matter only to decorations.
  const plan = planWorks(refit.plot, works, { researched: known, rank: 1, owned: {} });
  if (!plan.ok) return [];
  const price = refit.price + plan.price;
  return [{ steps: [...refit.steps, step], works: [...refit.works, works], plot: plan.plot, price }];
}

/** A new ground brings its own temperature, and can cost less than a thermostat. The nearest colour comes first. */
function withGround(refit: Refit, brief: Brief): Refit[] {
  const { pen, breed } = brief;
  const distanceTo = (biome: number): number => wheelDistance(biome, breed.colorId);
  const isWrong = (biome: number): boolean => biomeMatch(distanceTo(biome)) === "opposite";
  const wrong = pen.tiles.filter(({ x, y }) => isWrong(biomeAt(refit.plot, x, y)));
  const unbearable = KINDS.flatMap((kind) => tilesNeeding(kind, refit.plot, brief));
  const areas = [wrong, [...wrong, ...unbearable]].filter((tiles) => tiles.length > 0).map(areaAround);
  const painted = BIOMES.filter(({ id }) => !isWrong(id))
    .sort((a, b) => distanceTo(a.id) - distanceTo(b.id))
    .flatMap(({ id: biome }) =>
      areas.flatMap((area) => followedBy(refit, "ground", { type: "paint_biome", ...area, biome }, brief)),
    );
  return wrong.length > 0 ? painted : [refit, ...painted];
}

/** At the ideal level, or else at the edge of what is bearable, which others in the pen may bear too. */
function withClimate(refit: Refit, kind: Thermostat["kind"], brief: Brief): Refit[] {
  if (tilesNeeding(kind, refit.plot, brief).length === 0) return [refit];
  const ideal = SPECIES[brief.breed.type].idealTemperature;
  return [ideal, ideal - DUTIES[kind].sign * BEARABLE_LEVELS].flatMap((level) =>
    withDialsAt(level, refit, kind, brief).flatMap((adjusted) => withNewThermostats(adjusted, { kind, level }, brief)),
  );
}

/** Each thermostat that reaches the trouble is left, turned, or taken out if it pulls the wrong way. */
function withDialsAt(level: number, refit: Refit, kind: Thermostat["kind"], brief: Brief): Refit[] {
  const needy = tilesNeeding(kind, refit.plot, brief);
  const near = refit.plot.thermostats.filter((thermostat) => reachedFrom(thermostat, needy) > 0);
  const turn = (from: Refit, { x, y, kind }: Thermostat): Refit[] =>
    followedBy(from, "dial", { type: "place_thermostat", x, y, kind, level }, brief);
  const remove = (from: Refit, { x, y }: Tile): Refit[] =>
    followedBy(from, "removal", { type: "clear_area", x, y, width: 1, height: 1 }, brief);
  const applied = (change: typeof turn, thermostats: readonly Thermostat[]): Refit =>
    thermostats.reduce((from, thermostat) => change(from, thermostat)[0] ?? from, refit);
  const contrary = near.filter((thermostat) => thermostat.kind !== kind);
  const turnedAlone = near.flatMap((thermostat) => turn(refit, thermostat));
  return [...new Set([refit, ...turnedAlone, applied(turn, near), applied(remove, contrary)])];
}

/** Each goes where it reaches most of what is left, and then least of the other pens. */
function withNewThermostats(refit: Refit, setting: Pick<Thermostat, "kind" | "level">, brief: Brief): Refit[] {
  const { terrain, pen } = brief;
  const needy = tilesNeeding(setting.kind, refit.plot, brief);
  if (needy.length === 0) return [refit];
  if (!brief.known.includes(setting.kind)) return [];
  const foreign = terrain.pens.flatMap((other) => (other === pen ? [] : other.tiles));
  const [site] = pen.tiles
    .filter((tile) => isBare(refit.plot, tile))
    .map((tile) => ({ tile, served: reachedFrom(tile, needy), spilt: reachedFrom(tile, foreign) }))
    .sort((a, b) => b.served - a.served || a.spilt - b.spilt);
  if (!site?.served) return [];
  return followedBy(refit, setting.kind, { type: "place_thermostat", ...site.tile, ...setting }, brief).flatMap(
    (next) => withNewThermostats(next, setting, brief),
  );
}

function withFeeder(refit: Refit, brief: Brief): Refit[] {
  if (brief.pen.hasFeeder) return [refit];
  const site = feederSiteIn(brief.pen, brief.terrain, refit.plot);
  return site ? followedBy(refit, "feeder", { type: "place_feeder", ...site }, brief) : [];
}

function tilesNeeding(kind: Thermostat["kind"], plot: Plot, { pen, breed }: Brief): Tile[] {
  const { sign, season } = DUTIES[kind];
  const ideal = SPECIES[breed.type].idealTemperature;
  return pen.tiles.filter((tile) => sign * (ideal - temperatureAt(plot, tile, season)) > BEARABLE_LEVELS);
}

function reachedFrom(source: Tile, tiles: readonly Tile[]): number {
  return tiles.filter((tile) => tilesApart(source, tile) <= THERMOSTAT_RANGE).length;
}

function areaAround(tiles: readonly Tile[]): Area {
  const [xs, ys] = [tiles.map(({ x }) => x), tiles.map(({ y }) => y)];
  return areaBetween({ x: Math.min(...xs), y: Math.min(...ys) }, { x: Math.max(...xs), y: Math.max(...ys) });
}
