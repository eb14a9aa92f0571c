import { ALL_SPECIES } from "@builazoo/shared/catalog/species";
import { RARITIES } from "@builazoo/shared/rules/animals/animal";
import { z } from "zod";
import { HostError } from "../host/host-error.ts";
import type { Scenario } from "../sim/what-if.ts";

const MOST = { scenarios: 10_000, hours: 10_000, animals: 1000, animalsInAll: 100_000, faultsShown: 20 };

/** Without letter case, accents, or any difference between spaces, hyphens, apostrophes and underscores. */
function fold(name: string): string {
  return name
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .trim()
    .replace(/[\s_'’-]+/g, "_");
}

function oneOf<const Value extends string>(
  what: string,
  names: readonly (readonly [Value, ...string[]])[],
): z.ZodType<Value> {
  const byName = new Map(names.flatMap((spellings) => spellings.map((name) => [fold(name), spellings[0]])));
  return z.string(`must be ${what}`).transform((name, context) => {
    const value = byName.get(fold(name));
    if (value === undefined) context.addIssue(`must be ${what}, and ${JSON.stringify(name.slice(0, 40))} is not`);
    return value ?? z.NEVER;
  });
}

function between(least: number, most: number, kind: "number" | "whole number" = "number"): z.ZodNumber {
  const error = `must be a ${kind} from ${least} to ${most}`;
  return (kind === "number" ? z.number(error) : z.int(error)).min(least, error).max(most, error);
}

/** An object whose field names may be in any letter case. A field that it does not know is a fault: it may be a typo. */
function fields<Shape extends z.ZodRawShape>(shape: Shape): z.ZodType<z.infer<z.ZodObject<Shape>>> {
  const error = (issue: z.core.$ZodRawIssue): string =>
    issue.code === "unrecognized_keys"
      ? `has no field ${JSON.stringify(issue.keys[0]?.slice(0, 40))}; its fields are ${Object.keys(shape).join(", ")}`
      : "must be an object";
  return z.preprocess(
    (input, context) => {
      if (typeof input !== "object" || input === null || Array.isArray(input)) return input;
      const folded = Object.fromEntries(Object.entries(input).map(([name, value]) => [fold(name), value]));
      if (Object.keys(folded).length < Object.keys(input).length) context.addIssue("has one field under two spellings");
      return folded;
    },
    z.strictObject(shape, { error }),
  );
}

export const Subject = fields({
  type: oneOf(
    "a species",
    ALL_SPECIES.map(({ id, name }) => [id, name.en, name.fr]),
  ),
  rarity: z.literal(RARITIES, "must be a whole number from 1 to 5").default(1),
  age: oneOf("baby, young, mature or old", [
    ["baby", "bébé"],
    ["young", "jeune"],
    ["mature", "adult", "adulte"],
    ["old", "vieux", "elder", "senior"],
  ]).default("mature"),
  health: between(0, 100).default(100),
  hunger: between(0, 100).default(0),
  stress: between(0, 100).default(0),
  temperature_delta: between(-100, 100, "whole number").default(0),
  biome_distance: between(0, 7, "whole number").default(0),
  pen: z.union([z.string(), z.number()], "must be a name or a number").nullish(),
});

export const OneScenario = fields({
  hours: between(0, MOST.hours),
  season: oneOf("spring, summer, autumn or winter", [
    ["spring", "printemps"],
    ["summer", "été"],
    ["autumn", "fall", "automne"],
    ["winter", "hiver"],
  ]).default("autumn"),
  hour: between(0, 24).default(12),
  hygiene: between(0, 100).default(100),
  animals: z
    .array(z.unknown(), "must be a list")
    .max(MOST.animals, `must hold at most ${MOST.animals} animals`)
    .pipe(z.array(Subject)),
});

/** Checks all of them before any is run. */
export function parseScenarios(input: unknown): Scenario[] {
  const inputs: unknown[] = Array.isArray(input) ? input : [input];
  if (inputs.length > MOST.scenarios) {
    throw new HostError(`There are ${inputs.length} scenarios, and a file holds at most ${MOST.scenarios}.`);
  }

  const faults: string[] = [];
  let animals = 0;
  const scenarios = inputs.flatMap((each, index) => {
    if (faults.length >= MOST.faultsShown) return [];
    const { data, error } = OneScenario.safeParse(each);
    for (const { path, message } of error?.issues ?? []) {
      faults.push(`${z.core.toDotPath(Array.isArray(input) ? [index, ...path] : path) || "The scenario"} ${message}.`);
    }
    animals += data?.animals.length ?? 0;
    if (animals > MOST.animalsInAll) throw new HostError(`A file holds at most ${MOST.animalsInAll} animals in all.`);
    return data ?? [];
  });
  if (faults.length > 0) throw new HostError(faults.slice(0, MOST.faultsShown).join("\n"));
  return scenarios;
}
