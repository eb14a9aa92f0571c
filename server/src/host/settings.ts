import { z } from "zod";
import { parseEnvFile, type Variables } from "./env-file.ts";
import { HostError } from "./host-error.ts";
import { log } from "./log.ts";
import { findMisspellings } from "./misspellings.ts";

function wholeNumber(least: number, most: number): z.ZodType<number> {
  const error = `must be a whole number from ${least} to ${most}`;
  return z.string().regex(/^\d+$/, error).transform(Number).pipe(z.number().min(least, error).max(most, error));
}

const SCALE_ERROR = "must be a number from 0.01 to 10000";

const LOG_LEVELS = ["debug", "info", "warn", "error"] as const;
const ADDRESS = /^([\w.-]+|\[[\da-f:]+\])(:\d{1,5})?(\/[\w.~-]+)*$/i;

export const LongSecret = z
  .string()
  .min(16, "must be at least 16 characters, or it could be guessed. Make one with `openssl rand -hex 24`");
const Token = LongSecret.regex(/^[!-~]{1,200}$/, "must be at most 200 ASCII characters, with no space");

/** Shorter than a token, since players type it, and their tries are limited. */
const InviteCode = z
  .string()
  .min(8, "must hold codes of at least 8 characters, or they could be guessed")
  .max(64, "must hold codes of at most 64 characters");

/** A # anywhere, or a / or a ? between the user's name and the @. The address would be cut there. */
const UNESCAPED_PASSWORD = /#|^\w+:\/\/[^/?@]*:[^/?@]*[/?][^=]*@/;
const ServiceAddress = z.string().refine((address) => !UNESCAPED_PASSWORD.test(address), {
  error: "must be written with %23 for a # in its password, %2F for a / and %3F for a ?",
  abort: true,
});

const Environment = z
  .object({
    PORT: wholeNumber(0, 65535).default(2567),
    HOST: z.union([z.hostname(), z.ipv6()], "must be a host name or an IP address").default("127.0.0.1"),
    DATABASE_URL: ServiceAddress.regex(/^postgres(ql)?:\/\//, "must be a postgres:// address").optional(),
    REDIS_URL: ServiceAddress.pipe(z.url({ protocol: /^rediss?$/, error: "must be a redis:// address" })).optional(),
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
    PUSH_NOTICES: z.stringbool("must be 1 or 0").default(true),
    SIGNUPS_PER_HOUR: wholeNumber(0, 1_000_000_000).default(200),
    TRUST_PROXY: wholeNumber(0, 10).default(0),
    ADMIN_TOKEN: Token.optional(),
    INVITE_CODES: z
      .string()
      .transform((codes) => codes.split(/[\s,]+/).filter(Boolean))
      .pipe(z.array(InviteCode).min(1, "must hold a code"))
      .optional(),
    METRICS_TOKEN: Token.optional(),
    LOG_LEVEL: z
      .string()
      .toLowerCase()
      .pipe(z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(", ")}`))
      .default("info"),
  })
  .refine(({ REDIS_URL, DATABASE_URL }) => !REDIS_URL || DATABASE_URL, {
    path: ["REDIS_URL"],
    error: "must be used with DATABASE_URL, since processes cannot share the embedded database",
  });

export const SETTING_NAMES: readonly string[] = Object.keys(Environment.shape);

export const SECRET_NAMES = ["DATABASE_URL", "REDIS_URL", "WORLD_SEED", "ADMIN_TOKEN", "INVITE_CODES", "METRICS_TOKEN"];

/** Other programs have variables close to these, such as LOGLEVEL, DATADIR or CLASSES. */
const COMMON_NAMES = ["PORT", "HOST", "DATABASE_URL", "REDIS_URL", "DATA_DIR", "TIME_SCALE", "CLASHES", "LOG_LEVEL"];

export type Settings = z.infer<typeof Environment>;

/** An empty variable counts as unset. A fault never quotes a value. */
export function parseSettings(variables: Variables): Settings {
  const given = Object.entries(variables).flatMap(([name, value]) => (value?.trim() ? [[name, value.trim()]] : []));
  const parsed = Environment.safeParse(Object.fromEntries(given));
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues.map(({ path, message }) => `${String(path[0])} ${message}.`);
  throw new HostError([...new Set(faults)].join("\n"));
}

/** From the environment, and from `.env` in the working folder for what the environment leaves out. */
export async function readSettings(): Promise<Settings> {
  return settingsFrom(await readEnvFile(".env"), process.env);
}

export function readEnvFile(path: string): Promise<Variables> {
  return parseEnvFile(path, { names: SETTING_NAMES, secrets: SECRET_NAMES });
}

export function settingsFrom(file: Variables, environment: Variables): Settings {
  // An empty variable hides the file's value, but must not open sign-up by that.
  const INVITE_CODES = environment.INVITE_CODES?.trim() || file.INVITE_CODES;
  const variables: Variables = { ...file, ...environment, INVITE_CODES };
  const unset = SETTING_NAMES.filter((name) => !variables[name]?.trim());

  const faults = findMisspellings(file, unset).map(
    ({ given, meant }) => `${given} in .env is not a setting. Rename it to ${meant}, or set that as well.`,
  );
  for (const { given, meant } of findMisspellings(environment, unset)) {
    if (COMMON_NAMES.includes(meant)) log.warn(`${given} in the environment is ignored. The setting is ${meant}`);
    else faults.push(`${given} in the environment is not a setting. Rename it to ${meant}, or set that as well.`);
  }
  if (faults.length > 0) throw new HostError(faults.join("\n"));
  return parseSettings(variables);
}
