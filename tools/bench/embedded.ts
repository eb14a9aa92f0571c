import { setTimeout as sleep } from "node:timers/promises";
import { Guest } from "@builazoo/shared/protocol/requests";
import { z } from "zod";
import { Teardown } from "../../server/src/host/teardown.ts";
import { diceFrom, rollBetween } from "../../server/src/sim/dice.ts";
import { type DiskOptions, stageDisk } from "../staging/disk.ts";
import { call, command, hangUp, join, mapAtOnce } from "./clients.ts";
import { atMost, type Figure, median, quantile, rounded } from "./figures.ts";
import { serveEmbedded } from "./served.ts";
import type { Owner } from "./stage.ts";

const PLAYERS = 300;
const COMMAND_PAUSE_MS = 3000;
const WARM_UP_ROUNDS = 3;
const ROUNDS = 20;
const SLOW_FLUSHES_MS = [5, 10];

const Animals = z.object({ animals: z.tuple([z.object({ id: z.string() })], z.unknown()) });

interface Play {
  readonly p99: number;
  readonly summary: string;
}

/** What flushing costs a crowd. `beside` is another release's built checkout; without it, this one never flushing. */
export async function measureFlushing(beside: string | undefined): Promise<Figure[]> {
  const baseline = await play(beside === undefined ? { skipsFlushes: true } : {}, beside);
  const figures: Figure[] = [];
  for (const flushMs of [0, ...SLOW_FLUSHES_MS]) {
    const { p99, summary } = await play({ flushMs });
    const figure = `p99 of ${PLAYERS} embedded players, ${flushMs} ms added to a flush, against ${beside ?? "no flushing"}`;
    figures.push(atMost(3, figure, p99 / baseline.p99, `${summary}; against ${baseline.summary}`));
  }
  return figures;
}

/** Each player watches its zoo, and sends one command at some moment of every round, timed from when it was due. */
async function play(options: DiskOptions, checkout?: string): Promise<Play> {
  const teardown = new Teardown();
  try {
    const disk = await stageDisk({ ...options, canLosePower: false });
    teardown.add(disk.remove);
    const { url, stop } = await serveEmbedded(disk.settings, checkout);
    teardown.add(stop);
    const sites = Array.from({ length: PLAYERS }, (_, site) => site);
    const players = await mapAtOnce(16, sites, async (site) => {
      const owner = await signUp(url, site);
      return { animal_id: owner.animalId, seat: await join(url, owner) };
    });
    teardown.add(() => hangUp(players.map(({ seat }) => seat)));

    const dice = diceFrom("embedded");
    const playRounds = (rounds: number): Promise<number[]> => {
      const start = performance.now();
      const turns = Array.from({ length: rounds }, (_, round) =>
        players.map(async ({ seat, animal_id }) => {
          const dueAt = start + round * COMMAND_PAUSE_MS + rollBetween(dice, 100, 100 + COMMAND_PAUSE_MS);
          await sleep(dueAt - performance.now());
          await command(seat, { type: "allow_breeding", animal_id, allowed: round % 2 === 0 });
          return performance.now() - dueAt;
        }),
      );
      return Promise.all(turns.flat());
    };
    await playRounds(WARM_UP_ROUNDS);
    const flushesBefore = disk.flushes();
    const times = await playRounds(ROUNDS);
    const flushes = (disk.flushes() - flushesBefore) / times.length;
    const [p50, p99, worst] = [median(times), quantile(times, 0.99), Math.max(...times)];
    const summary = `${[p50, p99, worst].map(rounded).join(" / ")} ms (median / p99 / worst), ${rounded(flushes)} flushes a command`;
    console.error(`  ${summary}`);
    return { p99, summary };
  } finally {
    await teardown.run();
  }
}

/** Through the API, which is the same for every release. */
async function signUp(url: string, site: number): Promise<Owner> {
  const stranger: Owner = { site, token: "", zooId: "", animalId: "", offers: [] };
  const { token, zoo_id } = Guest.parse(JSON.parse(await call(url, "/api/guests", stranger, { name: `Zoo ${site}` })));
  const owner = { ...stranger, token, zooId: zoo_id };
  const { animals } = Animals.parse(JSON.parse(await call(url, "/api/zoo", owner)));
  return { ...owner, animalId: animals[0].id };
}
