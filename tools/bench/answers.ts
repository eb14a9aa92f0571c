import { setTimeout as sleep } from "node:timers/promises";
import { COMMANDS_AT_ONCE, call, command, hangUp, join, mapAtOnce, type Seated } from "./clients.ts";
import { atMost, type Figure, median, quantile, rateOf, rounded } from "./figures.ts";
import { onSchedule } from "./schedule.ts";
import type { Owner } from "./stage.ts";

const TURNS_EACH = 4;
const IDLE_COMMANDS = 300;
/** Long enough to take in some full collections of garbage, or else chance would decide the p99. */
const LOADED_SECONDS = 40;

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
    const spell = sleep(LOADED_SECONDS * 1000);
    const [times, catchUps] = await Promise.all([onSchedule(rate, spell, feed), catchUpDuring(spell, url, absentees)]);
    const [p99, calm] = [quantile(times, 0.99), median(idle)];
    const from = `${rounded(p99)} and ${rounded(calm)} ms, at ${rounded(rate)} a second during ${catchUps} catch-ups`;
    return atMost(10, "p99 of a command under load, against the idle median", p99 / calm, from);
  } finally {
    hangUp(seats);
  }
}

/** Two at a time, until `spell` is over. Gives how many that was. */
async function catchUpDuring(spell: Promise<unknown>, url: string, absentees: readonly Owner[]): Promise<number> {
  let [done, isOver] = [0, false];
  void spell.then(() => {
    isOver = true;
  });
  await mapAtOnce(2, absentees, async (owner) => {
    if (isOver) return;
    await call(url, "/api/zoo", owner);
    done++;
  });
  if (done === absentees.length) throw new Error("There were too few zoos to catch up");
  return done;
}
