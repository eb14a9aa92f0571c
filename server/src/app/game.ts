import { once } from "node:events";
import type { Server } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { hostname } from "node:os";
import { createLimits } from "../accounts/limits.ts";
import { enlistBots, startBots } from "../bots/roster.ts";
import { BotRunner } from "../bots/runner.ts";
import { setUpDashboardRole } from "../db/dashboard-role.ts";
import { openDatabase } from "../db/open.ts";
import { HostError } from "../host/host-error.ts";
import { connectToRedis } from "../host/redis.ts";
import { repeat } from "../host/routine.ts";
import type { Settings } from "../host/settings.ts";
import { Teardown } from "../host/teardown.ts";
import { createApp } from "../http/app.ts";
import { createGuardedServer, withoutPipelining } from "../http/connections.ts";
import { HeavyReads } from "../http/heavy-reads.ts";
import { startSumming } from "../ledger/summing-routine.ts";
import { MapIndex } from "../map/map-index.ts";
import { openSocietysAuction } from "../market/auctions/society.ts";
import { retryLetters } from "../market/letters/inbox.ts";
import { startPushing } from "../push/pushing.ts";
import { joinPeers } from "../rooms/peers.ts";
import { Seats } from "../rooms/seats.ts";
import { serveRooms } from "../rooms/transport.ts";
import { readOwnTables, storeTables } from "../rulebook/store.ts";
import { forgetOldChanges } from "../world/change-feed.ts";
import { CLOCK_SAVE_PAUSE_MS } from "../world/clock.ts";
import { openWorld, saveClock } from "../world/world.ts";
import { fillSearchNames } from "../world/zoo-search.ts";
import { endPredecessorsLeases, newHolder } from "../zoos/lifecycle/succession.ts";
import { startUpkeep } from "../zoos/lifecycle/upkeep.ts";
import { Zoos } from "../zoos/zoos.ts";

const MAP_POLL_PAUSE_MS = 1000;
const NAMES_POLL_PAUSE_MS = 5000;
const SEAT_CHECK_PAUSE_MS = 30_000;
const MAP_TRIM_PAUSE_MS = 60_000;

export interface Game {
  readonly url: string;
  /** Stores every zoo first. */
  stop(): Promise<void>;
}

/** Puts the parts together. It listens once a player can play, and leaves all catching up until after that. */
export function startGame(settings: Settings): Promise<Game> {
  return Teardown.ifFailing(async (teardown) => {
    const tables = await readOwnTables();
    const holder = newHolder(settings);
    const db = await openDatabase(settings, holder);
    teardown.add(() => db.close());
    await storeTables(db, tables);
    await setUpDashboardRole(db.sql);
    await fillSearchNames(db.sql);
    await retryLetters(db.sql);
    teardown.add((await startSumming(db, settings.DATABASE_URL)).stop);
    const redis = settings.REDIS_URL ? await connectToRedis(settings.REDIS_URL) : undefined;
    teardown.add(() => redis?.disconnect());

    const world = await openWorld(db.sql, settings.TIME_SCALE, settings.WORLD_SEED);
    teardown.add(repeat("Saving the clock", CLOCK_SAVE_PAUSE_MS, () => saveClock(db.sql, world.clock)).stop);
    const zoos = new Zoos({ db, world, rules: { shelter: settings.SHELTER, clashes: settings.CLASHES } }, holder);
    teardown.add(() => zoos.stop());
    for (const routine of startUpkeep(zoos)) teardown.add(routine.stop);

    const runner = new BotRunner(zoos);
    await enlistBots(runner, settings.BOTS);

    await openSocietysAuction(db, world);
    const mapIndex = new MapIndex(db.sql);
    await mapIndex.refresh();
    teardown.add(repeat("Polling the map", MAP_POLL_PAUSE_MS, () => mapIndex.refresh()).stop);
    teardown.add(repeat("Trimming the map's feed", MAP_TRIM_PAUSE_MS, () => forgetOldChanges(db.sql)).stop);

    const server = createGuardedServer(settings);
    teardown.add(() => server.closeAllConnections());
    teardown.add(await serveRooms(server, redis));
    const limits = createLimits(settings.SIGNUPS_PER_HOUR, redis);
    const seats = await Seats.open(zoos, mapIndex, limits);
    teardown.add(repeat("Checking seats", SEAT_CHECK_PAUSE_MS, () => seats.seating.dismissRevoked()).stop);
    const reads = new HeavyReads(zoos.context);
    teardown.add(repeat("Following zoos' names", NAMES_POLL_PAUSE_MS, () => reads.directory.keepUp()).stop);
    server.on("request", withoutPipelining(createApp({ zoos, limits, seats, mapIndex, reads, settings })));
    const url = await listen(server, settings);
    teardown.add(() => server.close());
    seats.publicAddress = settings.PUBLIC_ADDRESS ?? (redis && ownAddress(url));
    if (redis) await joinPeers(zoos);
    await endPredecessorsLeases(db.sql, holder);
    for (const routine of startBots(runner)) teardown.add(routine.stop);
    if (settings.PUSH_NOTICES) teardown.add(startPushing(zoos, fetch).stop);

    return { url, stop: () => teardown.run() };
  });
}

async function listen(server: Server, { HOST, PORT }: Settings): Promise<string> {
  await once(server.listen(PORT, HOST), "listening").catch((error: NodeJS.ErrnoException) => {
    const reason = error.code === "EADDRINUSE" ? "another program uses that port" : error.message;
    throw new HostError(`Cannot listen on HOST ${HOST} and PORT ${PORT}: ${reason}.`);
  });
  return `http://${isIPv6(HOST) ? `[${HOST}]` : HOST}:${(server.address() as AddressInfo).port}`;
}

/** One that listens on every interface goes by its machine's name. */
function ownAddress(url: string): string {
  return url.replace("http://", "").replace(/^(0\.0\.0\.0|\[::\])/, hostname());
}
