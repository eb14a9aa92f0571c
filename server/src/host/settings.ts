import { existsSync, readFileSync } from "node:fs";
import { parse } from "dotenv";
import { z } from "zod";
import { HostError } from "./host-error.ts";
import { decodeText } from "./text.ts";

function wholeNumber(least: number, most: number): z.ZodType<number> {
  const error = `must be a whole number from ${least} to ${most}`;
  return z.string().regex(/^\d+$/, error).transform(Number).pipe(z.number().min(least, error).max(most, error));
}

const SCALE_ERROR = "must be a number from 0.01 to 10000";

const LOG_LEVELS = ["debug", "info", "warn", "error"] as const;
const ADDRESS = /^([\w.-]+|\[[\da-f:]+\])(:\d{1,5})?(\/[\w.~-]+)*$/i;
const Secret = z.string().regex(/^[!-~]{1,200}$/, "must be at most 200 ASCII characters, with no space");

const Environment = z
  .object({
    PORT: wholeNumber(0, 65535).default(2567),
    HOST: z.union([z.hostname(), z.ipv6()], "must be a host name or an IP address").default("127.0.0.1"),
    DATABASE_URL: z
      .string()
      .regex(/^postgres(ql)?:\/\//, "must be a postgres:// address")
      .optional(),
    REDIS_URL: z.url({ protocol: /^rediss?$/, error: "must be a redis:// address" }).optional(),
    PUBLIC_ADDRESS: z
      .string()
      // The page's own scheme decides between ws and wss.
      .transform((address) => address.replace(/^(http|ws)s?:\/\//, "").replace(/\/$/, ""))
      .refine((address) => ADDRESS.test(address), "must be a host, with a port and a path if need be")
      .optional(),
    DATA_DIR: z.string().default("data"),
    BOTS: wholeNumber(0, 500).default(30),
    TIME_SCALE: z.coerce.number(SCALE_ERROR).min(0.01, SCALE_ERROR).max(10_000, SCALE_ERROR).default(1),
    WORLD_SEED: z.string().max(200, "must be at most 200 characters").optional(),
    SHELTER: z.stringbool("must be 1 or 0").default(true),
    CLASHES: z.stringbool("must be 1 or 0").default(true),
    SIGNUPS_PER_HOUR: wholeNumber(0, 1_000_000_000).default(200),
    TRUST_PROXY: wholeNumber(0, 10).default(0),
    ADMIN_TOKEN: Secret.optional(),
    INVITE_CODES: z
      .string()
      .transform((codes) => codes.split(/[\s,]+/).filter(Boolean))
      .pipe(z.array(z.string().max(64, "must hold codes of at most 64 characters")).min(1, "must hold a code"))
      .optional(),
    METRICS_TOKEN: Secret.optional(),
    LOG_LEVEL: z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(", ")}`).default("info"),
  })
  .refine(({ REDIS_URL, DATABASE_URL }) => !REDIS_URL || DATABASE_URL, {
    path: ["REDIS_URL"],
    error: "must be used with DATABASE_URL, since processes cannot share the embedded database",
  });

export const SETTING_NAMES: readonly string[] = Object.keys(Environment.shape);

export type Settings = z.infer<typeof Environment>;

type Variables = Readonly<Record<string, string | undefined>>;

/** An empty variable counts as unset. */
export function parseSettings(variables: Variables): Settings {
  const given = Object.entries(variables).flatMap(([name, value]) => (value?.trim() ? [[name, value.trim()]] : []));
  const parsed = Environment.safeParse(Object.fromEntries(given));
  if (parsed.success) return parsed.data;
  throw new HostError(parsed.error.issues.map((issue) => `${issue.path.join(".")} ${issue.message}.`).join("\n"));
}

/** From the environment, and from `.env` in the working folder for what the environment leaves out. */
export function readSettings(): Settings {
  return parseSettings({ ...readEnvFile(".env"), ...process.env });
}

/** Not with Node's own parser, which loses the setting that follows a line of spaces. */
export function readEnvFile(path: string): Variables {
  return existsSync(path) ? parse(decodeText(readFileSync(path))) : {};
}
