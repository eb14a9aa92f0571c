import { SPECIES_IDS } from "@builazoo/shared/catalog/species";
import { MAX_WANTED } from "@builazoo/shared/rules/market/wanted";
import { FIRST_TICK, TICKS_PER_DAY, TICKS_PER_HOUR } from "@builazoo/shared/rules/time";
import { enlistBots } from "../../server/src/bots/roster.ts";
import type { Database } from "../../server/src/db/database.ts";
import { audit } from "../../server/src/ledger/audit.ts";
import { Arena, type Script, waiting } from "./arena.ts";
import { CHEATS, cheat, tendedZoo } from "./cheats.ts";
import { breedingPair, type FirstSitting, firstOffer, firstSitting, wantedOrders, wayBack } from "./newcomers.ts";
import { regular } from "./regulars.ts";
import { type Survey, survey } from "./survey.ts";

const BOTS = 30;
const REGULARS = 20;
const SURVEYS = 30;
/** Of each kind of newcomer. */
const TRIALS = 5;
const LONGEST_CHEAT_DAYS = 10;

export interface Plan {
  readonly seed: string;
  readonly days: number;
  readonly onSurvey?: (survey: Survey) => void;
  /** Hears the findings that are final before the run is over. */
  readonly onFindings?: (findings: Partial<Findings>) => void;
}

/** What lone newcomers found, in real minutes. */
export interface Reception {
  readonly offers: readonly number[];
  /** One for each species. */
  readonly orders: readonly number[];
}

export interface Findings {
  readonly sittings: readonly FirstSitting[];
  readonly first: Reception;
  readonly last: Reception;
  readonly pairs: readonly number[];
  readonly wayBack: number;
  /** Coins a real minute. */
  readonly tended: number;
  readonly cheats: readonly (readonly [name: string, earnings: number])[];
  readonly surveys: readonly Survey[];
  readonly violations: number;
}

/** Newcomers try the market alone with the bots, before the regulars come and after they have gone. */
export async function playWorld(db: Database, { seed, days, onSurvey, onFindings }: Plan): Promise<Findings> {
  const arena = await Arena.open(db, seed);
  const lastTick = FIRST_TICK + days * TICKS_PER_DAY;
  const until = (tick: number): Promise<unknown> => arena.play(waiting(Math.max(0, tick - arena.tick)));
  const surveys: Survey[] = [];
  await enlistBots(arena.runner, BOTS);
  const period = Math.max(1, Math.floor(days / SURVEYS)) * TICKS_PER_DAY;
  const takeSurvey = async (): Promise<void> => {
    const latest = await survey(arena, arena.tick - period);
    surveys.push(latest);
    onSurvey?.(latest);
  };
  arena.start(every(period, Math.floor((days * TICKS_PER_DAY) / period), takeSurvey));

  const sittings: FirstSitting[] = [];
  const noteSitting = (sitting: FirstSitting): void => {
    sittings.push(sitting);
    if (sittings.length === TRIALS) onFindings?.({ sittings });
  };
  for (const delay of staggered()) arena.start(firstSitting(arena, delay), noteSitting);
  const first = await receive(arena);
  onFindings?.({ first });
  for (let number = 0; number < REGULARS; number++) arena.start(regular(arena, number, lastTick));

  const cheatDays = Math.min(LONGEST_CHEAT_DAYS, Math.floor(days / 3));
  await until((FIRST_TICK + lastTick) / 2);
  const cheating = Object.values(CHEATS).map((round) => cheat(arena, round, cheatDays));
  const [tended = 0, ...earnings] = await arena.play(tendedZoo(arena, cheatDays), ...cheating);
  const cheats = Object.keys(CHEATS).map((name, index) => [name, earnings[index] ?? 0] as const);
  onFindings?.({ tended, cheats });

  await until(lastTick + 1);
  const [ruined = 0, ...pairs] = await arena.play(
    wayBack(arena),
    ...staggered().map((delay) => breedingPair(arena, delay)),
  );
  const last = await receive(arena);
  await arena.zoos.closeAll();
  return {
    sittings,
    first,
    last,
    pairs,
    wayBack: ruined,
    tended,
    cheats,
    surveys,
    violations: (await audit(db.sql)).length,
  };
}

async function receive(arena: Arena): Promise<Reception> {
  const offers: number[] = [];
  for (const delay of staggered()) arena.start(firstOffer(arena, delay), (minutes) => offers.push(minutes));
  const lists = SPECIES_IDS.flatMap((_, index) =>
    index % MAX_WANTED === 0 ? [SPECIES_IDS.slice(index, index + MAX_WANTED)] : [],
  );
  const orders = await arena.play(...lists.map((species) => wantedOrders(arena, species)));
  while (offers.length < TRIALS) await arena.play(waiting(TICKS_PER_HOUR));
  return { offers, orders: orders.flat() };
}

/** The delays of the trials: each finds the market as the one before has left it. */
function staggered(): number[] {
  return Array.from({ length: TRIALS }, (_, trial) => trial * 2 * TICKS_PER_HOUR);
}

async function* every(ticks: number, times: number, act: () => Promise<void>): Script {
  for (let time = 1; time <= times; time++) {
    yield ticks;
    await act();
  }
}
