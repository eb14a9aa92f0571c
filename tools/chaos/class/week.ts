import { setTimeout as sleep } from "node:timers/promises";
import type { OwnZooJson } from "@builazoo/shared/protocol/answers";
import type { Notice } from "@builazoo/shared/protocol/notices";
import { dayOf } from "@builazoo/shared/rules/time";
import { signUp } from "../../../client/src/net/api.ts";
import { openForReading } from "../../../server/src/db/open.ts";
import { HostError } from "../../../server/src/host/host-error.ts";
import type { Teardown } from "../../../server/src/host/teardown.ts";
import { audit } from "../../../server/src/ledger/audit.ts";
import { readEffects, startersOf } from "../effects.ts";
import { Journal } from "../journal.ts";
import { diceFor } from "../plan.ts";
import { Player } from "../player.ts";
import { reckon } from "../reckoning.ts";
import { rowsOf } from "../rig/store.ts";
import { atLeast, noneOf, type Verdict } from "../targets.ts";
import { ENDINGS, Laptop } from "./laptop.ts";
import { findNewsFaults } from "./news.ts";
import { Pupil } from "./pupil.ts";

/** A second stands for a real minute, so a week has all its 420 game days. */
const TIME_SCALE = 60;
const DAY_MS = (24 * 3600 * 1000) / TIME_SCALE;
const CARELESS_ONE_IN = 2;
const LONGEST_RUN_MS = 20 * 60 * 1000;

export interface Term {
  readonly pupils: number;
  readonly lessons: number;
  /** Of play before, between and after a lesson's two faults. */
  readonly playMs: number;
  readonly settings: Readonly<Record<string, string>>;
}

export const WEEK: Term = { pupils: 30, lessons: 7, playMs: 12_000, settings: {} };
export const ONE_DAY: Term = { pupils: 6, lessons: 1, playMs: 2500, settings: { BOTS: "3" } };

/** A span of world ticks in which the game was not running. */
interface Night {
  readonly from: number;
  readonly until: number;
}

/** A class plays a lesson a day on the default set-up, and the game is off overnight. Then its record is checked. */
export async function playTerm(
  term: Term,
  seed: string,
  teardown: Teardown,
  say: (line: string) => void,
): Promise<Verdict[]> {
  const laptop = await Laptop.open({ ...term.settings, WORLD_SEED: seed, TIME_SCALE: String(TIME_SCALE) }, teardown);
  const { origin } = laptop.game;
  const scene = { origins: [origin], journal: new Journal(), isSendingAllTwice: false, isDismissed: false };
  const guests = await Promise.all(
    Array.from({ length: term.pupils }, (_, seat) => signUp(origin, { name: `Pupil ${seat + 1}` })),
  );
  const zooIds = guests.map(({ zoo_id }) => zoo_id);
  const pupils = guests.map(
    (guest, seat) => new Pupil(new Player(guest, scene, diceFor({ seed }, `pupil ${seat}`)), zooIds),
  );
  const dismiss = (): void => {
    scene.isDismissed = true;
    for (const { player } of pupils) player.link?.close();
  };
  const givingUp = setTimeout(dismiss, LONGEST_RUN_MS);
  teardown.add(() => clearTimeout(givingUp));
  teardown.add(dismiss);
  const readZoos = async (some = pupils): Promise<OwnZooJson[]> =>
    (await Promise.all(some.map(({ player }) => player.readZoo()))).filter((zoo) => zoo !== undefined);
  const tickNow = async (): Promise<number> => (await readZoos(pupils.slice(0, 1)))[0]?.tick ?? 0;

  const starters = startersOf(await readZoos());
  const nights: Night[] = [];
  for (let day = 0; day < term.lessons && !scene.isDismissed; day++) {
    const startedAt = Date.now();
    await holdLesson(laptop, pupils, term.playMs, day);
    // Offers and orders outlast a night, and the last word needs a market in which nothing more can happen.
    if (day === term.lessons - 1) await Promise.all(pupils.map((pupil) => pupil.leaveMarket()));
    const careless = pupils.filter((_, seat) => (seat + day) % CARELESS_ONE_IN === 0);
    await Promise.all(careless.map((pupil) => pupil.leaveCarelessly()));
    const [askedAt, lastSeenTick] = [Date.now(), await tickNow()];
    await laptop.end(ENDINGS[day % ENDINGS.length] ?? "stop");
    // Until the game has ended the pupils are present, and a neglected animal can die.
    const from = lastSeenTick + Math.ceil(((Date.now() - askedAt) / 1000) * TIME_SCALE);
    await laptop.startLater(DAY_MS - (Date.now() - startedAt));
    nights.push({ from, until: await tickNow() });
    say(`Day ${day + 1}: ${scene.journal.entries.length} commands so far`);
  }

  const { zoos, told } = await readLastWord(pupils);
  // The zoos count their own meals and names, which would all seem lost if they could not be read.
  if (scene.isDismissed) throw new HostError(`The run was given up after ${LONGEST_RUN_MS / 60_000} minutes.`);
  dismiss();
  await laptop.end("power_cut");
  const db = await openForReading({ DATA_DIR: laptop.disk.settings.DATA_DIR });
  teardown.add(() => db.close());
  const rows = rowsOf(db);

  const { journal } = scene;
  const notices = [...told.values()].flat();
  const overnight = notices.filter(({ tick }) => nights.some(({ from, until }) => tick > from && tick <= until));
  const countOf = (some: readonly Notice[], type: Notice["type"]): number =>
    some.filter((notice) => notice.type === type).length;
  const { lost, repeated, refusedYetDone, unanswered } = reckon(
    journal.entries,
    starters,
    await readEffects(rows, zoos),
  );
  return [
    atLeast("Game days", dayOf(nights.at(-1)?.until ?? 0), term.lessons * 60),
    atLeast("Commands acknowledged", journal.entries.filter(({ verdict }) => verdict?.ok).length, term.pupils),
    atLeast("Trades", journal.counts.deals, 1),
    atLeast("Notices", notices.length, term.pupils),
    atLeast("Animals sheltered overnight", countOf(overnight, "animal_sheltered"), 1),
    atLeast("Kills and power cuts", laptop.faults.kill + laptop.faults.power_cut, term.lessons),
    atLeast("Full disks", laptop.faults.full_disk, term.lessons),
    noneOf("Acknowledged commands that did not happen", lost),
    noneOf("Effects beyond those acknowledged", [...repeated, ...refusedYetDone]),
    noneOf("Commands without one verdict", [...unanswered, ...journal.contradictions]),
    noneOf("Commands answered with a 500", journal.serverErrors),
    noneOf("Notices missing or doubled", await findNewsFaults(rows, told)),
    noneOf("Deaths overnight", overnight.flatMap(deathIn)),
    noneOf(
      "Violations in the audit",
      (await audit(db.sql)).map(({ detail }) => detail),
    ),
    noneOf("Processes that ended by themselves", laptop.game.crashes),
  ];
}

/** The game is killed or loses power a third of the way in, and its disk fills up at two thirds. */
async function holdLesson(laptop: Laptop, pupils: readonly Pupil[], playMs: number, day: number): Promise<void> {
  let isOver = false;
  async function strike(): Promise<void> {
    await sleep(playMs);
    await laptop.restart(day % 2 === 0 ? "power_cut" : "kill");
    await sleep(playMs);
    await laptop.fillDiskForAWhile();
    await sleep(playMs);
    isOver = true;
  }
  await Promise.all([strike(), ...pupils.map((pupil) => pupil.attend(() => isOver))]);
}

/** After the last night every zoo rests. It has nothing on the market, so nothing more can happen to it. */
async function readLastWord(pupils: readonly Pupil[]): Promise<{ zoos: OwnZooJson[]; told: Map<string, Notice[]> }> {
  const zoos: OwnZooJson[] = [];
  const told = new Map<string, Notice[]>();
  for (const pupil of pupils) {
    const zoo = await pupil.player.readZoo();
    if (zoo) zoos.push(zoo);
    told.set(pupil.player.zooId, await pupil.readAllNotices());
  }
  return { zoos, told };
}

function deathIn(notice: Notice): string[] {
  return notice.type === "animal_died" ? [JSON.stringify(notice)] : [];
}
