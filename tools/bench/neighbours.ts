import { once } from "node:events";
import { get, type IncomingMessage } from "node:http";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { History } from "@builazoo/shared/protocol/accounts";
import { command, hangUp, headersOf, join, mapAtOnce, type Seated } from "./clients.ts";
import { atMost, type Figure, quantile, rounded } from "./figures.ts";
import { TRANSFERS_EACH, VETERANS_TRANSFERS } from "./lived-world.ts";
import { onSchedule } from "./schedule.ts";
import { serveGame } from "./served.ts";
import type { Owner } from "./stage.ts";
import type { StagedWorld } from "./two-worlds.ts";

// What players who feed their animals feel of others' heavy reads.

const PLAYERS = 40;
const FEEDS_A_SECOND = 100;
const EXPORTERS = 30;
const WARM_UP_EXPORTERS = 8;
/** A zoo's limits: 3 exports in 30 s, and 150 requests in 3 s. */
const EXPORTS_EACH = 3;
const REQUESTS_A_SECOND = 49;
/** The quiet spells add up to about as long as each load, so that a rare pause weighs the same in every p99. */
const SECONDS = { warmUp: 4, settling: 2, quiet: 3, search: 20 };

/** Each with its largest page. */
const SEARCHES: Readonly<Record<string, (owner: Owner) => string>> = {
  "the census": () => "census",
  "the leaderboards": () => "leaderboards",
  "zoos by name": () => "zoos?name=zoo",
  offers: () => "offers?limit=100&sort=nearest&least_rarity=2",
  "wanted orders": () => "wanted?limit=100",
  "mates in the studbook": ({ animalId }) => `studbook?limit=50&mate_for=${animalId}`,
};

/** It gives what tells how the load was served, which is worked out once nothing is being timed. */
type Load = () => Promise<() => string>;

export async function measureNeighbours({ databaseUrl, owners }: StagedWorld): Promise<Figure[]> {
  const { url, stop } = await serveGame(databaseUrl);
  const players = owners.slice(EXPORTERS, EXPORTERS + PLAYERS);
  const searchers = owners.slice(EXPORTERS + PLAYERS);
  const loads: [string, Load][] = [
    [`${EXPORTERS} export their data`, () => exportAll(url, owners.slice(0, EXPORTERS))],
    ...Object.entries(SEARCHES).map(([name, pathFor], place): [string, Load] => {
      const owner = searchers[place] as Owner;
      return [`one asks for ${name}`, () => search(url, owner, pathFor, SECONDS.search)];
    }),
  ];
  const seats: Seated[] = [];
  try {
    seats.push(...(await mapAtOnce(4, players, (owner) => join(url, owner))));
    const feed = (turn: number): Promise<number> =>
      command(seats[turn % PLAYERS] as Seated, {
        type: "feed_animal",
        animal_id: players[turn % PLAYERS]?.animalId ?? "",
      });
    const feedDuring = (work: Promise<unknown>): Promise<number[]> => onSchedule(FEEDS_A_SECOND, work, feed);

    // On two cores, compiling a route that has just become hot is felt more than serving it.
    const others = owners.slice(-EXPORTERS);
    for (const [place, pathFor] of Object.values(SEARCHES).entries())
      await feedDuring(search(url, others[place] as Owner, pathFor, SECONDS.warmUp));
    await feedDuring(exportAll(url, others.slice(-WARM_UP_EXPORTERS)));
    const quiet: number[] = [];
    const spells: { name: string; times: number[]; outcome: string }[] = [];
    for (const [name, load] of loads) {
      // What the last load has left behind, such as this process's garbage, would slow the quiet and flatter the ratios.
      globalThis.gc?.();
      await feedDuring(sleep(SECONDS.settling * 1000));
      quiet.push(...(await feedDuring(sleep(SECONDS.quiet * 1000))));
      const loading = load();
      spells.push({ name, times: await feedDuring(loading), outcome: (await loading)() });
    }
    return spells.map(({ name, times, outcome }) => {
      const both = (share: number): string =>
        `${rounded(quantile(times, share))} and ${rounded(quantile(quiet, share))} ms`;
      const ratio = quantile(times, 0.99) / quantile(quiet, 0.99);
      return atMost(
        2,
        `p99 of a command while ${name}, against quiet`,
        ratio,
        `${both(0.99)}; p95 ${both(0.95)}; ${outcome}`,
      );
    });
  } finally {
    hangUp(seats);
    await stop();
  }
}

/** All begin at once, and each must get the whole of its ledger. */
async function exportAll(url: string, exporters: readonly Owner[]): Promise<() => string> {
  const start = performance.now();
  const exports: { site: number; pieces: Buffer[] }[] = [];
  await mapAtOnce(exporters.length, exporters, async (owner) => {
    for (let count = 0; count < EXPORTS_EACH; count++) {
      const answer = await ask(`${url}/api/account/export`, owner, [200]);
      exports.push({ site: owner.site, pieces: await answer.toArray() });
    }
  });
  const seconds = (performance.now() - start) / 1000;
  return () => {
    for (const { site, pieces } of exports) {
      const { length } = History.parse(JSON.parse(Buffer.concat(pieces).toString())).ledger;
      if (length < (site === 0 ? VETERANS_TRANSFERS : TRANSFERS_EACH)) throw new Error("An export lacks transfers");
    }
    return `${exports.length} exports in ${rounded(seconds)} s`;
  };
}

async function search(
  url: string,
  owner: Owner,
  pathFor: (owner: Owner) => string,
  seconds: number,
): Promise<() => string> {
  const path = `/api/${pathFor(owner)}`;
  let served = 0;
  const { length } = await onSchedule(REQUESTS_A_SECOND, sleep(seconds * 1000), async () => {
    const answer = await ask(url + path, owner, [200, 429]);
    await once(answer.resume(), "end");
    if (answer.statusCode === 200) served++;
  });
  return () => `${served} of ${length} served`;
}

/** Not by `fetch`: collecting its garbage takes both cores, and would be counted against the server. */
async function ask(url: string, owner: Owner, statuses: readonly number[]): Promise<IncomingMessage> {
  const [answer] = (await once(get(url, { headers: headersOf(owner) }), "response")) as [IncomingMessage];
  if (statuses.includes(answer.statusCode ?? 0)) return answer;
  throw new Error(`${url} answered ${answer.statusCode}: ${await text(answer)}`);
}
