import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { Command, Option } from "commander";
import { z } from "zod";
import { LONG } from "./long/long-run.ts";
import { SHORT } from "./plan.ts";
import { PROGRAM } from "./rig/game-process.ts";
import { SAFEGUARDS } from "./rig/sabotage.ts";

function count(flag: string): z.ZodOptional<z.ZodCoercedNumber> {
  const error = `${flag} must be a whole number above 0`;
  return z.coerce.number(error).int(error).positive(error).optional();
}

/** npm runs a script in the project's folder, and says where it was called from. */
const Path = z.string().transform((path) => resolve(process.env.INIT_CWD ?? ".", path));

const Options = z
  .object({
    seed: z.string().min(1, "--seed must not be empty"),
    without: z.enum(SAFEGUARDS).optional(),
    short: z.boolean().default(false),
    embedded: z.boolean().default(false),
    upgradeFrom: Path.refine(
      (checkout) => existsSync(join(checkout, PROGRAM)),
      `--upgrade-from must name a checkout that is built: it has no ${PROGRAM}`,
    ).optional(),
    deals: count("--deals"),
    faults: count("--faults"),
    long: Path.optional(),
    minutes: count("--minutes"),
    sideBySide: count("--side-by-side"),
    class: z.boolean().default(false),
    json: z.boolean().default(false),
  })
  .refine(({ long, upgradeFrom }) => !long || upgradeFrom, "--long needs --upgrade-from, since some seeds upgrade")
  .refine(
    ({ long, seed }) => !long || /^[1-9]\d{0,8}$/.test(seed),
    "With --long, --seed must be a whole number above 0",
  )
  .refine(
    ({ long, minutes, sideBySide }) => long || !(minutes ?? sideBySide),
    "--minutes and --side-by-side need --long",
  );
export type Options = z.infer<typeof Options>;

/** Exits with 2 if they are wrong. */
export function readOptions(): Options {
  const program = new Command("npm run chaos --")
    .description("Has players and bots deal while faults strike, and exits 1 on a missed target.")
    .option("--seed <text>", "decides the schedule of faults; with --long, the first seed", "1")
    .addOption(new Option("--short", `${SHORT.deals} deals and one fault of each kind`).conflicts("faults"))
    .addOption(new Option("--embedded", "one process on the embedded database").conflicts("upgradeFrom"))
    .option(
      "--upgrade-from <checkout>",
      "begins on that built checkout of an earlier release, and upgrades in mid-play",
    )
    .option("--deals <count>", "the least number of deals")
    .option("--faults <count>", "the least number of faults")
    .addOption(new Option("--without <safeguard>", "takes it out, so that the run must fail").choices(SAFEGUARDS))
    .addOption(
      new Option(
        "--long <file>",
        `runs seeds on every set-up until those in that file add up to ${LONG.deals} deals and ${LONG.faults} faults`,
      ).conflicts(["short", "embedded", "without"]),
    )
    .option("--minutes <count>", "with --long: ends the storms after this long")
    .option("--side-by-side <count>", `with --long: how many seeds run at once (${LONG.sideBySide})`)
    .addOption(
      new Option("--class", "instead, has 30 newcomers play a week on the default set-up").conflicts([
        ...["embedded", "upgradeFrom", "deals", "faults", "without", "long"],
      ]),
    )
    .option("--json", "prints the results as JSON")
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
    .parse();
  const parsed = Options.safeParse(program.opts());
  return parsed.data ?? program.error(parsed.error.issues[0]?.message ?? "");
}
