import { appendFileSync, readFileSync } from "node:fs";
import { z } from "zod";
import { HostError } from "../../../server/src/host/host-error.ts";
import { Findings } from "../findings.ts";
import { SET_UPS } from "../plan.ts";

const SeedResult = z.object({
  seed: z.int(),
  setUp: z.enum(SET_UPS),
  seconds: z.number(),
  findings: Findings.optional(),
  /** Its last words, if it did not get as far as its findings. */
  failure: z.string().optional(),
});
export type SeedResult = z.infer<typeof SeedResult>;

/** A file with a line of JSON for each seed that has ended, so that a run in parts adds up. */
export class SeedRecord {
  readonly results: SeedResult[];

  constructor(private readonly file: string) {
    try {
      const lines = readFileSync(file, { encoding: "utf8", flag: "a+" }).split("\n").filter(Boolean);
      this.results = lines.map((line) => SeedResult.parse(JSON.parse(line)));
    } catch (error) {
      const reason = error instanceof z.ZodError ? z.prettifyError(error) : String(error);
      throw new HostError(`${file} cannot be the record of a long run: ${reason}`);
    }
  }

  get findings(): Findings[] {
    return this.results.flatMap(({ findings }) => findings ?? []);
  }

  add(result: SeedResult): void {
    appendFileSync(this.file, `${JSON.stringify(result)}\n`);
    this.results.push(result);
  }

  /** No seed is run twice, so one that failed stays in the sum. */
  *seedsFrom(first: number): Generator<number, never> {
    for (let seed = first; ; seed++) if (!this.results.some((result) => result.seed === seed)) yield seed;
  }
}
