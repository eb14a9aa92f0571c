import { setTimeout as sleep } from "node:timers/promises";
import { command, hangUp, join, mapAtOnce, type Seated } from "./clients.ts";
import { atMost, type Figure, median, quantile, rounded } from "./figures.ts";
import type { Owner } from "./stage.ts";

// Players who feed an animal now and then, while the server does something that they did not ask for.

export const BYSTANDERS = 20;
const WARM_UP_COMMANDS = 200;
const COMMANDS = 600;
const PAUSE_MS = 10;

/** Times their commands, one after another, from when `begin` has ended. */
export async function timeBystanders(
  url: string,
  players: readonly Owner[],
  begin: () => Promise<unknown> = async () => {},
): Promise<number[]> {
  const seats = await mapAtOnce(4, players, (owner) => join(url, owner));
  const feed = (turn: number): Promise<number> => {
    const index = turn % seats.length;
    return command(seats[index] as Seated, { type: "feed_animal", animal_id: players[index]?.animalId ?? "" });
  };
  try {
    for (let turn = 0; turn < WARM_UP_COMMANDS; turn++) await feed(turn);
    await begin();
    const times: number[] = [];
    for (let turn = 0; turn < COMMANDS; turn++) {
      times.push(await feed(turn));
      await sleep(PAUSE_MS);
    }
    return times;
  } finally {
    hangUp(seats);
  }
}

export function slowingOf(during: string, busy: readonly number[], quiet: readonly number[]): Figure {
  const [p99, calm] = [quantile(busy, 0.99), quantile(quiet, 0.99)];
  const from = `${rounded(p99)} and ${rounded(calm)} ms; medians ${rounded(median(busy))} and ${rounded(median(quiet))}`;
  return atMost(2, `A player's p99 while ${during}, against quiet`, p99 / calm, from);
}
