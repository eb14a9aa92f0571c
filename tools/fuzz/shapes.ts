import { derived } from "@builazoo/shared/rules/derived";
import fc from "fast-check";
import { z } from "zod";

export type Shape = z.core.JSONSchema.JSONSchema;

/** Plots, levels and prices are small, so most numbers are kept this close to zero. */
const USUAL_REACH = 24;
const USUAL_LENGTH = 24;

/** One for each member of a union, so that each command is fuzzed and counted by itself. */
export function shapesOf(schema: z.ZodType, io: "input" | "output" = "input"): Shape[] {
  const shape = z.toJSONSchema(schema, { io, unrepresentable: "any" });
  return shape.oneOf ?? [shape];
}

export function fieldsOf(shape: Shape | undefined): [string, Shape][] {
  return Object.entries(shape?.properties ?? {}).map(([name, field]) => [
    name,
    field === true || field === false ? {} : field,
  ]);
}

/** The constant that tells a member of a union from the others. */
export function tagOf(shape: Shape | undefined): string {
  return fieldsOf(shape)
    .flatMap(([, field]) => (typeof field.const === "string" ? field.const : []))
    .join(" ");
}

/** Values of a shape. A refinement has no shape, so a few of them are near misses. */
export const valuesOf: (shape: Shape) => fc.Arbitrary<unknown> = derived((shape: Shape): fc.Arbitrary<unknown> => {
  const members = shape.oneOf ?? shape.anyOf;
  if (members) return fc.oneof(...members.map(valuesOf));
  if (shape.const !== undefined) return fc.constant(shape.const);
  if (shape.enum) return fc.noBias(fc.constantFrom(...shape.enum));
  switch (shape.type) {
    case "object": {
      const fields = Object.fromEntries(fieldsOf(shape).map(([name, field]) => [name, valuesOf(field)]));
      return fc.record(fields, { requiredKeys: shape.required ?? [], noNullPrototype: true });
    }
    case "array":
      return fc.array(valuesOf(typeof shape.items === "object" ? (shape.items as Shape) : {}), { maxLength: 4 });
    case "string":
      return shape.format === "uuid" ? fc.noBias(fc.uuid({ version: 4 })) : texts(shape);
    case "integer":
    case "number":
      return numbers(shape);
    case "boolean":
      return fc.boolean();
    default:
      return fc.oneof(fc.nat(USUAL_REACH), fc.string(), fc.constant(null));
  }
});

function texts({ minLength = 1, maxLength = 200 }: Shape): fc.Arbitrary<string> {
  const usual = { minLength, maxLength: Math.max(minLength, Math.min(maxLength, USUAL_LENGTH)) };
  return fc.oneof(
    fc.string({ ...usual, unit: fc.constantFrom(..."aeéioz019") }),
    fc.string(usual),
    fc.string({ ...usual, unit: "grapheme" }),
    fc.string({ ...usual, unit: "binary" }),
    fc.constantFrom("x", "%", "\\", "ß", "🦁").map((letter) => letter.repeat(maxLength)),
  );
}

function numbers({ type, minimum, exclusiveMinimum, maximum }: Shape): fc.Arbitrary<number> {
  const min = minimum ?? (typeof exclusiveMinimum === "number" ? exclusiveMinimum : Number.MIN_SAFE_INTEGER);
  const max = maximum ?? Number.MAX_SAFE_INTEGER;
  const within = (number: number): number => Math.min(max, Math.max(min, number));
  const anywhere = fc.double({ min, max, noNaN: true });
  return fc.oneof(
    {
      weight: 8,
      arbitrary: fc
        .noBias(
          fc.integer({
            min: Math.max(-3, Math.ceil(min)),
            max: Math.max(-3, Math.ceil(min)) + Math.floor(Math.min(USUAL_REACH, max - min)),
          }),
        )
        .map(within),
    },
    { weight: 1, arbitrary: type === "integer" ? fc.bigInt(BigInt(min), BigInt(max)).map(Number) : anywhere },
    { weight: 1, arbitrary: fc.constantFrom(min, max) },
  );
}
