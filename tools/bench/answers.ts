import { setTimeout as sleep } from "node:timers/promises";
import { COMMANDS_AT_ONCE, call, command, hangUp, join, mapAtOnce, type Seated } from "./clients.ts";
import { atMost, type Figure, median, quantile, rateOf, rounded } from "./figures.ts";
import type { Owner } from "./stage.ts";

const TURNS_EACH = 4;
const IDLE_COMMANDS = 300;
const LOADED_SECONDS = 10;

/** The players feed an animal: as fast as they can, then one at a time, then at half that rate while absentees return. */
export async function measureAnswers(
  url: string,
  players: readonly Owner[],
  absentees: readonly Owner[],
): Promise<Figure> {
  const seats = await mapAtOnce(16, players, (owner) => join(url, owner));
  try {
    const feed = (turn: number): Promise<number> => {
      const index = turn % seats.length;
      return command(seats[index] as Seated, { type: "feed_animal", animal_id: players[index]?.animalId ?? "" });
    };
    const turns = Array.from({ length: TURNS_EACH * seats.length }, (_, turn) => turn);
    const flatOut = (): Promise<number> => rateOf(turns.length, () => mapAtOnce(COMMANDS_AT_ONCE, turns, feed));
    // The first round warms the server up.
    await flatOut();
    const rate = (await flatOut()) / 2;

    const idle: number[] = [];
    for (let turn = 0; turn < IDLE_COMMANDS; turn++) idle.push(await feed(turn));
    const { times, catchUps } = await underLoad(
      rate,
      feed,
      absentees.map((owner) => () => call(url, "/api/zoo", owner)),
    );
    const [p99, calm] = [quantile(times, 0.99), median(idle)];
    const from = `${rounded(p99)} and ${rounded(calm)} ms, at ${rounded(rate)} a second during ${catchUps} catch-ups`;
    return atMost(10, "p99 of a command under load, against the idle median", p99 / calm, from);
  } finally {
    hangUp(seats);
  }
}

/** Commands go out on a fixed schedule, whether or not the last was answered, and are timed from when they were due. */
async function underLoad(
  perSecond: number,
  send: (turn: number) => Promise<unknown>,
  catchUps: readonly (() => Promise<unknown>)[],
): Promise<{ times: number[]; catchUps: number }> {
  const start = performance.now();
  const isOver = (): boolean => performance.now() - start >= LOADED_SECONDS * 1000;
  let done = 0;
  const catchingUp = mapAtOnce(2, catchUps, async (catchUp) => {
    if (isOver()) return;
    await catchUp();
    done++;
  });

  const answers: Promise<number>[] = [];
  for (let turn = 0; turn < perSecond * LOADED_SECONDS; turn++) {
    const dueAt = start + (1000 * turn) / perSecond;
    if (dueAt > performance.now()) await sleep(dueAt - performance.now());
    answers.push(send(turn).then(() => performance.now() - dueAt));
  }
  const [times] = await Promise.all([Promise.all(answers), catchingUp]);
  if (done === catchUps.length) throw new Error("There were too few zoos to catch up");
  return { times, catchUps: done };
}
