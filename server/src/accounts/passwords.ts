import { randomBytes, scrypt, timingSafeEqual } from "node:crypto";
import PQueue from "p-queue";
import { RateLimitError } from "./limits.ts";

interface Cost {
  /** The base-2 logarithm of scrypt's N. */
  readonly ln: number;
  readonly r: number;
  readonly p: number;
}

/** 32 MB a hash. Each hash states its own cost, so raising this leaves the stored ones valid. */
const COST: Cost = { ln: 15, r: 8, p: 3 };
const MOST_MEMORY_BYTES = 256 * 2 ** 20;
const SALT_BYTES = 16;
const KEY_BYTES = 32;
const STORED = /^\$scrypt\$ln=(\d+),r=(\d+),p=(\d+)\$([\w-]+)\$([\w-]+)$/;

export const MOST_WAITING_HASHES = 32;
const RETRY_AFTER_SECONDS = 5;

/** One at a time, so that a flood of sign-ins takes one core, and leaves Node's other threads to the game. */
const hashing = new PQueue({ concurrency: 1 });

export async function hashPassword(password: string, cost: Cost = COST): Promise<string> {
  const salt = randomBytes(SALT_BYTES);
  const key = await derive(password, salt, cost);
  return `$scrypt$ln=${cost.ln},r=${cost.r},p=${cost.p}$${salt.toString("base64url")}$${key.toString("base64url")}`;
}

/** With no hash it does the same work, so that the time it takes does not tell which logins exist. */
export async function isPasswordOf(hash: string | null | undefined, password: string): Promise<boolean> {
  if (!hash) return hashPassword(password).then(() => false);
  const [, ln, r, p, salt, key] = STORED.exec(hash) ?? [];
  if (!salt || !key) throw new Error("A stored password hash cannot be read");
  const cost = { ln: Number(ln), r: Number(r), p: Number(p) };
  return timingSafeEqual(await derive(password, Buffer.from(salt, "base64url"), cost), Buffer.from(key, "base64url"));
}

function derive(password: string, salt: Buffer, { ln, r, p }: Cost): Promise<Buffer> {
  if (hashing.size >= MOST_WAITING_HASHES) throw new RateLimitError("too_frequent", RETRY_AFTER_SECONDS);
  const options = { N: 2 ** ln, r, p, maxmem: MOST_MEMORY_BYTES };
  return hashing.add(
    () =>
      new Promise<Buffer>((resolve, reject) => {
        scrypt(password, salt, KEY_BYTES, options, (error, key) => (error ? reject(error) : resolve(key)));
      }),
  );
}
