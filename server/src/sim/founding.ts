import { BIOMES } from "@builazoo/shared/catalog/biomes";
import { FACILITIES, firstLevels } from "@builazoo/shared/catalog/facilities";
import { DEEDS } from "@builazoo/shared/catalog/goals";
import { knownFromTheStart } from "@builazoo/shared/catalog/research";
import { nativesOf, type Species } from "@builazoo/shared/catalog/species";
import { BOT_PURSE, RATION_BATCH, STARTING_PURSE } from "@builazoo/shared/economy";
import { EMPTY_DESK } from "@builazoo/shared/protocol/desk";
import { PLAIN_SIGN } from "@builazoo/shared/protocol/sign";
import { lootRarityOdds } from "@builazoo/shared/rules/animals/loot";
import { FIRST_ORDERS } from "@builazoo/shared/rules/land/keepers";
import { emptyPlot } from "@builazoo/shared/rules/land/layout";
import { freePenSites, penDesignFor } from "@builazoo/shared/rules/land/ready-pens";
import type { Pen } from "@builazoo/shared/rules/land/terrain";
import type { Point } from "@builazoo/shared/rules/map/geography";
import { TICKS_PER_HOUR } from "@builazoo/shared/rules/time";
import { createEgg } from "./animals/loot.ts";
import { admit, putInPen } from "./animals/placement.ts";
import { diceFrom, draw, pick, rollBetween } from "./dice.ts";
import { layOutPen } from "./land/grounds.ts";
import { blankDiary } from "./owner/diary.ts";
import { noTakings } from "./owner/purse.ts";
import { peace } from "./temperaments/state.ts";
import type { Zoo } from "./zoo.ts";

/** The starters hatch while a newcomer looks around, and grow up within a first sitting. */
const STARTERS = { incubations: [20, 35], adultAge: 4 * TICKS_PER_HOUR };
const ESTABLISHED = { animalsPerPen: 4, commonsPerPen: 2, oldestShareOfLife: 0.5 };

export interface Charter {
  readonly id: string;
  /** At least 32 hex digits, kept secret: they decide the zoo's luck. */
  readonly seed: string;
  readonly position: Point;
  readonly region: number;
  readonly worldTick: number;
  readonly presentUntil: number;
}

/** A player's first zoo: a ready pen, a small purse and two unrelated eggs of a social species of the region. */
export function newcomerZoo(charter: Charter): Zoo {
  const zoo = bareZoo(charter, STARTING_PURSE);
  const socialNatives = nativesOf(zoo.region).filter((native) => native.socialNeed === "social");
  const species = pick(zoo.dice, socialNatives);
  addPenFor(zoo, species);
  for (const incubation of STARTERS.incubations) {
    admit(zoo, { ...createEgg(zoo, species, 1, species.nativeBiome), incubation, adultAge: STARTERS.adultAge });
  }
  return zoo;
}

/** A zoo that has been open a while, so that a new world has animals to buy from its first minute. */
export function establishedZoo(charter: Charter, kept: readonly Species[]): Zoo {
  const zoo = bareZoo(charter, BOT_PURSE.starting);
  for (const species of kept) {
    const pen = addPenFor(zoo, species);
    for (let count = 0; count < ESTABLISHED.animalsPerPen; count++) {
      const rarity = count < ESTABLISHED.commonsPerPen ? 1 : draw(zoo.dice, lootRarityOdds("local"));
      const egg = createEgg(zoo, species, rarity, species.nativeBiome);
      const age = rollBetween(zoo.dice, 0, Math.floor(egg.lifespan * ESTABLISHED.oldestShareOfLife));
      putInPen(zoo, admit(zoo, { ...egg, incubation: 0, age, hunger: rollBetween(zoo.dice, 5, 19) }), pen);
    }
  }
  zoo.shown = zoo.album;
  return zoo;
}

/** Land, buildings and coins, with no pen and no animal. */
export function bareZoo({ id, seed, position, region, worldTick, presentUntil }: Charter, coins: number): Zoo {
  const plot = emptyPlot();
  return {
    id,
    position,
    region,
    signatureColorId: signatureColorOf(id, region),
    worldTick,
    tick: 0,
    presentUntil,
    diary: blankDiary({ tick: 0, admitted: 0 }),
    report: null,
    newNotices: [],
    unreadNotices: 0,
    dice: diceFrom(seed),
    idDice: diceFrom(id),
    coins,
    takings: noTakings(),
    rations: RATION_BATCH.rations,
    levels: firstLevels(),
    researched: knownFromTheStart(region),
    research: null,
    lab: { eggs: FACILITIES.lab[0].stock, work: 0 },
    plot,
    decorationsOwned: {},
    trophyWeek: null,
    sign: PLAIN_SIGN,
    namesLockedUntil: 0,
    dirt: plot.covers.map(() => 0),
    animals: [],
    deaths: [],
    keepers: [],
    orders: { ...FIRST_ORDERS },
    desk: EMPTY_DESK,
    strife: peace(diceFrom([...seed].reverse().join(""))),
    visitors: [],
    admitted: 0,
    gateQueue: 0,
    ticketQueue: 0,
    curiousFullAt: 0,
    shown: {},
    offers: [],
    wanted: [],
    deposits: [],
    studs: [],
    notForTrade: [],
    trips: [],
    deliveries: [],
    contracts: [],
    nextContractAt: null,
    renown: 0,
    weekRenown: { week: 0, renown: 0 },
    deeds: Object.fromEntries(DEEDS.map((deed) => [deed, 0])) as Zoo["deeds"],
    claimedGoals: [],
    album: {},
    strokes: [],
  };
}

/** Any but the natural coat of the region's species, which every lab there makes. */
function signatureColorOf(zooId: string, region: number): number {
  return (region + rollBetween(diceFrom(zooId), 1, BIOMES.length - 1)) % BIOMES.length;
}

function addPenFor(zoo: Zoo, species: Species): Pen {
  const [site] = freePenSites(zoo.plot);
  if (!site) throw new Error("A new plot has no room for its first pens");
  return layOutPen(zoo, site, penDesignFor({ type: species.id, colorId: species.nativeBiome }));
}
