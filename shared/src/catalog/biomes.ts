export interface Biome {
  /** Its place on the colour wheel, which is also the `color_id` of the animals that belong there. */
  readonly id: number;
  readonly key: BiomeKey;
  /** A whole level, from −3 (polar) to +3 (scorching). */
  readonly temperature: number;
  /** The colour that stands for it in swatches and in the coats of tinted animals. */
  readonly swatch: string;
}

/** In wheel order. Stored data holds the index, so the order never changes. */
const WHEEL = [
  { key: "outback", temperature: +2, swatch: "#e5484d" },
  { key: "desert", temperature: +3, swatch: "#f2803a" },
  { key: "savanna", temperature: +2, swatch: "#f0b429" },
  { key: "steppe", temperature: 0, swatch: "#e3dc4f" },
  { key: "meadow", temperature: 0, swatch: "#9bd548" },
  { key: "forest", temperature: 0, swatch: "#45a845" },
  { key: "jungle", temperature: +2, swatch: "#12805c" },
  { key: "marsh", temperature: +1, swatch: "#2aa89a" },
  { key: "lagoon", temperature: +1, swatch: "#52dfe0" },
  { key: "coast", temperature: -1, swatch: "#5bb3f2" },
  { key: "ice_floe", temperature: -3, swatch: "#3a74e0" },
  { key: "taiga", temperature: -2, swatch: "#4f46b8" },
  { key: "mountain", temperature: -1, swatch: "#a184ee" },
  { key: "moor", temperature: 0, swatch: "#b545b8" },
  { key: "salt_lake", temperature: +1, swatch: "#f78fb8" },
] as const;

export type BiomeKey = (typeof WHEEL)[number]["key"];

export const BIOMES: readonly Biome[] = WHEEL.map((biome, id) => ({ id, ...biome }));

export function biomeOf(id: number): Biome {
  const biome = BIOMES[id];
  if (!biome) throw new RangeError(`There is no biome ${id}`);
  return biome;
}

export function biomeNamed(key: BiomeKey): Biome {
  return biomeOf(WHEEL.findIndex((biome) => biome.key === key));
}

/** Steps between two colours, the short way round the wheel. */
export function wheelDistance(from: number, to: number): number {
  const steps = Math.abs(from - to);
  return Math.min(steps, BIOMES.length - steps);
}
