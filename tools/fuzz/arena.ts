import { randomUUID } from "node:crypto";
import type { Guest } from "@builazoo/shared/protocol/requests";
import { FIRST_TICK } from "@builazoo/shared/rules/time";
import pg from "pg";
import { Database } from "../../server/src/db/database.ts";
import { closeBroken } from "../../server/src/market/kinds.ts";
import { earn } from "../../server/src/sim/owner/purse.ts";
import type { Zoo } from "../../server/src/sim/zoo.ts";
import { addContracts, addReserveStock } from "../staging/deliveries.ts";
import { furnishShowcase } from "../staging/furnishings.ts";
import { untilPrinted } from "../staging/processes.ts";
import { type Staging, stageWorld } from "../staging/staged-world.ts";
import { Caller } from "./caller.ts";
import { newDatabase, queryOnce, type Run, runProgram } from "./program.ts";

/** At the slowest pace a tick takes 100 s. Until the first, only an input can change anything. */
const STILL_FOR_MS = 85_000;
const STAGED_TICK = FIRST_TICK + 600;
const SETTINGS = { PORT: "0", BOTS: "2", TIME_SCALE: "0.01", TRUST_PROXY: "1", LOG_LEVEL: "error" };

export interface Template {
  readonly url: string;
  readonly guests: readonly Guest[];
}

/** The built server, on a fresh copy of a template. */
export interface Arena {
  readonly caller: Caller;
  readonly adminToken: string;
  readonly guests: readonly Guest[];
  readonly db: pg.Client;
  readonly server: Run;
  isStill(): boolean;
  /** Closes the deals that a change has broken. The server's sweep would do that later, perhaps during a refusal. */
  sweep(): Promise<void>;
  /** As its own metrics have it. */
  usage(): Promise<{ cpuSeconds: number; megabytes: number }>;
  close(): Promise<void>;
}

type Furnishing = Staging["furnish"];

/** One zoo in three is grown, one is a newcomer's, and one is a newcomer's with coins to spend and animals to deliver. */
export function mixedZoos(count: number): Furnishing[] {
  const kinds: Furnishing[] = [furnishShowcase, () => {}, furnishForDeliveries];
  return Array.from({ length: count / kinds.length }, () => kinds).flat();
}

function furnishForDeliveries(zoo: Zoo, mapSeed: number): void {
  earn(zoo, 5000, "visitors");
  addContracts(zoo, "lion", 4);
  addReserveStock(zoo, mapSeed, 4);
}

export async function stageTemplate(clusterUrl: string, furnishings: readonly Furnishing[]): Promise<Template> {
  const url = await newDatabase(clusterUrl, "empty");
  const guests: Guest[] = [];
  for (const [index, furnish] of furnishings.entries()) {
    // Staging makes the world's own row each time.
    if (index > 0) await queryOnce(url, "delete from world");
    guests.push(
      await stageWorld({ DATABASE_URL: url, DATA_DIR: "" }, { name: `Zoo ${index}`, tick: STAGED_TICK, furnish }),
    );
  }
  return { url, guests };
}

export async function openArena(
  { url, guests }: Template,
  settings: Readonly<Record<string, string>> = {},
  prepare?: (db: pg.Client) => Promise<void>,
): Promise<Arena> {
  const DATABASE_URL = await newDatabase(url, "copied");
  const db = new pg.Client(DATABASE_URL);
  await db.connect();
  await prepare?.(db);
  await db.query("update world set origin_tick = floor(origin_tick), origin_at = now()");
  const stillUntil = Date.now() + STILL_FOR_MS;

  const adminToken = randomUUID();
  const server = runProgram(["serve"], { ...SETTINGS, DATABASE_URL, ADMIN_TOKEN: adminToken, ...settings });
  const [, address = ""] = await untilPrinted(server.child, /open at (\S+)\n/);
  const caller = new Caller(address);
  const sweeper = new Database({ connectionString: DATABASE_URL, max: 1 });
  const sweep = (): Promise<void> => closeBroken(sweeper, STAGED_TICK);
  const close = async (): Promise<void> => {
    caller.close();
    server.child.kill("SIGKILL");
    await Promise.all([server.exitCode, db.end(), sweeper.close()]);
  };
  const usage: Arena["usage"] = async () => {
    const { text } = await caller.call({ method: "GET", path: "/metrics", token: adminToken });
    const read = (name: string): number => Number(new RegExp(`^${name} (.+)$`, "m").exec(text)?.[1]);
    return {
      cpuSeconds: read("process_cpu_seconds_total"),
      megabytes: read("process_resident_memory_bytes") / 2 ** 20,
    };
  };
  return { caller, adminToken, guests, db, server, usage, sweep, isStill: () => Date.now() < stillUntil, close };
}
