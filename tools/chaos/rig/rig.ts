import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Guest } from "@builazoo/shared/protocol/requests";
import type { Teardown } from "../../../server/src/host/teardown.ts";
import { hastenAuctions } from "../awards.ts";
import { type Plan, TIME_SCALE } from "../plan.ts";
import { EmbeddedStore } from "./embedded-store.ts";
import { GameProcess } from "./game-process.ts";
import { LogTally } from "./log-tally.ts";
import { POSTGRES_SCRIPTS, PostgresStore } from "./postgres-store.ts";
import { SABOTAGE } from "./sabotage.ts";
import { stageDealers, stageDealersBy } from "./staging.ts";

/** All that the faults strike. */
export interface Rig {
  readonly store: PostgresStore | EmbeddedStore;
  /** Two on Postgres, and one on the embedded database. */
  readonly games: readonly GameProcess[];
  readonly guests: readonly Guest[];
  readonly log: LogTally;
}

/** Always a new world: no setting is read, so that no real one is ever touched. */
export async function buildRig(plan: Plan, teardown: Teardown): Promise<Rig> {
  const folder = await mkdtemp(join(tmpdir(), "builazoo-chaos-"));
  teardown.add(() => rm(folder, { recursive: true, force: true }));
  const store = await (plan.setUp === "embedded" ? EmbeddedStore.open(folder, teardown) : PostgresStore.open(teardown));

  const isEmbedded = store instanceof EmbeddedStore;
  const location = isEmbedded
    ? { DATA_DIR: store.settings.DATA_DIR }
    : { DATABASE_URL: store.postgres.url, DATA_DIR: folder };
  const guests = await (plan.release
    ? stageDealersBy(plan.release, location, plan.players)
    : stageDealers(location, plan.players, scriptsFor(plan).join(";")));

  const settings = { ...store.settings, BOTS: `${plan.bots}`, TIME_SCALE: `${TIME_SCALE}` };
  const log = new LogTally();
  const games: GameProcess[] = [];
  while (games.length < (isEmbedded ? 1 : 2)) games.push(await GameProcess.prepare(folder, settings, log, teardown));
  if (plan.release) {
    // In turn, since an earlier release can fail to start beside another process that is starting.
    for (const game of games) await game.start(plan.release);
  } else {
    await Promise.all(games.map((game) => game.start()));
  }
  return { store, games, guests, log };
}

/** The SQL that the run adds to the world. Each locks one table, so that it can be run in mid-play without a deadlock. */
export function scriptsFor({ setUp, without }: Plan): string[] {
  return [
    hastenAuctions(TIME_SCALE),
    ...(setUp === "embedded" ? [] : POSTGRES_SCRIPTS),
    ...(without ? [SABOTAGE[without]] : []),
  ];
}
