import { BIOMES, biomeOf, wheelDistance } from "@builazoo/shared/catalog/biomes";
import { SPECIES } from "@builazoo/shared/catalog/species";
import { WORKS_PRICES } from "@builazoo/shared/economy";
import { biomeMatch } from "@builazoo/shared/rules/animals/needs";
import { derived } from "@builazoo/shared/rules/derived";
import { type Area, areaBetween, contains, inset } from "@builazoo/shared/rules/land/area";
import { THERMOSTAT_RANGE, temperatureAt } from "@builazoo/shared/rules/land/climate";
import { BEARABLE_LEVELS, type Breed } from "@builazoo/shared/rules/land/housing";
import { biomeAt, isBare, type Plot, type Thermostat, type Tile, tilesApart } from "@builazoo/shared/rules/land/plot";
import { type Pen, reachesFeeder, type Terrain } from "@builazoo/shared/rules/land/terrain";
import { planWorks, type Works } from "@builazoo/shared/rules/land/works";
import { clamp } from "../numbers.ts";
import { remembered } from "../remembered.ts";
import type { Estate } from "./views.ts";

export type Step = "feeder" | "heater" | "cooler" | "dial" | "removal" | "ground";

/** Works on a pen that stands, and the plot that they leave. */
export interface Refit {
  readonly steps: readonly Step[];
  readonly works: readonly Works[];
  readonly plot: Plot;
  readonly price: number;
}

/** The pen, what all who are to live there can bear, and what the zoo has researched. */
interface Brief {
  readonly terrain: Terrain;
  readonly pen: Pen;
  readonly known: readonly string[];
  /** The level that each kind of thermostat must keep the pen to. */
  readonly limits: Readonly<Record<Kind, number>>;
  readonly ideal: number;
  /** The nearest to the newcomer's colour first. */
  readonly grounds: readonly number[];
}

type Kind = Thermostat["kind"];

const KINDS = ["heater", "cooler"] as const;
/** For each kind, the direction in which it moves the temperature and the season that tests it. */
const DUTIES = { heater: { sign: +1, season: "winter" }, cooler: { sign: -1, season: "summer" } } as const;

const knownFor = derived((_pen: Pen) => new Map<string, Refit[]>());

/** The ways to give a pen the ground, the climate and the feeder that a newcomer needs, and that its dwellers can bear. */
export function refitsFor(
  pen: Pen,
  newcomer: Breed,
  dwellers: readonly Breed[],
  { terrain, researched: known }: Pick<Estate, "terrain" | "researched">,
): Refit[] {
  const breeds = [newcomer, ...dwellers];
  const ideals = breeds.map(({ type }) => SPECIES[type].idealTemperature);
  const limits = { heater: Math.max(...ideals) - BEARABLE_LEVELS, cooler: Math.min(...ideals) + BEARABLE_LEVELS };
  const grounds = BIOMES.map(({ id }) => id)
    .filter((id) => breeds.every(({ colorId }) => biomeMatch(wheelDistance(id, colorId)) !== "opposite"))
    .sort((a, b) => wheelDistance(a, newcomer.colorId) - wheelDistance(b, newcomer.colorId));
  if (limits.heater > limits.cooler || grounds.length === 0) return [];

  const ideal = clamp(SPECIES[newcomer.type].idealTemperature, limits.heater, limits.cooler);
  const brief = { terrain, pen, known, limits, ideal, grounds };
  return remembered(knownFor(pen), `${limits.heater} ${ideal} ${limits.cooler} ${grounds} ${known}`, () =>
    withGround({ steps: [], works: [], plot: terrain.plot, price: 0 }, brief)
      .flatMap((refit) => withClimate(refit, "heater", brief))
      .flatMap((refit) => withClimate(refit, "cooler", brief))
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

/** A new ground brings its own temperature, and can cost less than a thermostat. One of each temperature is tried. */
function withGround(refit: Refit, brief: Brief): Refit[] {
  const { pen, grounds, known } = brief;
  const wrong = pen.tiles.filter(({ x, y }) => !grounds.includes(biomeAt(refit.plot, x, y)));
  const amiss = [...new Set([...wrong, ...KINDS.flatMap((kind) => tilesNeeding(kind, refit.plot, brief))])];
  const areas = (amiss.length > wrong.length ? [wrong, amiss] : [wrong])
    .filter((tiles) => tiles.length > 0)
    .map(areaAround);
  const choices = grounds.map(biomeOf).filter(({ key }) => known.includes(key));
  const painted = choices
    .filter((choice) => choice === choices.find(({ temperature }) => temperature === choice.temperature))
    .flatMap(({ id: biome }) =>
      areas.flatMap((area) => followedBy(refit, "ground", { type: "paint_biome", ...area, biome }, brief)),
    );
  return wrong.length > 0 ? painted : [refit, ...painted];
}

/** At the ideal level, or else at the edge of what is bearable, which the next pen may bear too. */
function withClimate(refit: Refit, kind: Kind, brief: Brief): Refit[] {
  if (tilesNeeding(kind, refit.plot, brief).length === 0) return [refit];
  return [...new Set([brief.ideal, brief.limits[kind]])].flatMap((level) =>
    withDialsAt(level, refit, kind, brief).flatMap((adjusted) => withNewThermostats(adjusted, { kind, level }, brief)),
  );
}

/** Each thermostat that reaches the trouble is left, turned, or taken out if it pulls the wrong way. */
function withDialsAt(level: number, refit: Refit, kind: Kind, brief: Brief): Refit[] {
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

function withNewThermostats(refit: Refit, setting: Pick<Thermostat, "kind" | "level">, brief: Brief): Refit[] {
  const needy = tilesNeeding(setting.kind, refit.plot, brief);
  if (needy.length === 0) return [refit];
  const site = brief.known.includes(setting.kind) && sitesFor(needy, brief).find((tile) => isBare(refit.plot, tile));
  if (!site) return [];
  const placed = followedBy(refit, setting.kind, { type: "place_thermostat", ...site, ...setting }, brief);
  // One that a contrary thermostat overrules would be followed by another without end.
  return placed
    .filter(({ plot }) => tilesNeeding(setting.kind, plot, brief).length < needy.length)
    .flatMap((next) => withNewThermostats(next, setting, brief));
}

/** Where a thermostat and a pen can affect each other. */
const reachOf = derived(({ tiles }: Pen): Area => inset(areaAround(tiles), -THERMOSTAT_RANGE));
const sitesIn = derived((_pen: Pen) => new Map<string, Tile[]>());

/** First where a thermostat reaches most of these tiles, and then least of the other pens. */
function sitesFor(needy: readonly Tile[], { terrain, pen }: Brief): Tile[] {
  return remembered(sitesIn(pen), needy.map(({ x, y }) => `${x},${y}`).join(" "), () => {
    const foreign = terrain.pens.flatMap((other) =>
      other === pen ? [] : other.tiles.filter((tile) => contains(reachOf(pen), tile)),
    );
    return pen.tiles
      .map((tile) => ({ tile, served: reachedFrom(tile, needy), spilt: reachedFrom(tile, foreign) }))
      .sort((a, b) => b.served - a.served || a.spilt - b.spilt)
      .map(({ tile }) => tile);
  });
}

function withFeeder(refit: Refit, brief: Brief): Refit[] {
  if (brief.pen.hasFeeder) return [refit];
  const site = feederSiteIn(brief.pen, brief.terrain, refit.plot);
  return site ? followedBy(refit, "feeder", { type: "place_feeder", ...site }, brief) : [];
}

function tilesNeeding(kind: Kind, plot: Plot, { pen, limits }: Brief): Tile[] {
  const { sign, season } = DUTIES[kind];
  const nearby = { ...plot, thermostats: plot.thermostats.filter((thermostat) => contains(reachOf(pen), thermostat)) };
  return pen.tiles.filter((tile) => sign * (limits[kind] - temperatureAt(nearby, tile, season)) > 0);
}

function reachedFrom(source: Tile, tiles: readonly Tile[]): number {
  return tiles.filter((tile) => tilesApart(source, tile) <= THERMOSTAT_RANGE).length;
}

function areaAround(tiles: readonly Tile[]): Area {
  const [xs, ys] = [tiles.map(({ x }) => x), tiles.map(({ y }) => y)];
  return areaBetween({ x: Math.min(...xs), y: Math.min(...ys) }, { x: Math.max(...xs), y: Math.max(...ys) });
}
