import { z } from "zod";

// A released step never changes, so each spells out what it needs instead of importing today's shapes.

export type FormatStep = (older: unknown) => unknown;

const Creature = z.looseObject({ type: z.string(), colorId: z.int(), incubation: z.int() });
const Format1 = z.looseObject({
  takings: z.looseObject({}),
  animals: z.array(Creature),
  offers: z.array(z.looseObject({ animal: Creature })),
});

/** The album starts with the hatched animals that the zoo has. */
function addGoalsAlbumAndStrokes(older: unknown): unknown {
  const zoo = Format1.parse(older);
  const album: Record<string, number[]> = {};
  for (const { type, colorId, incubation } of [...zoo.animals, ...zoo.offers.map(({ animal }) => animal)]) {
    if (incubation === 0) album[type] = [...new Set([...(album[type] ?? []), colorId])];
  }
  return {
    ...zoo,
    takings: { ...zoo.takings, rewards: 0 },
    deeds: { purchases: 0, meals: 0, namings: 0, lab_eggs: 0, works: 0, births: 0, sales: 0 },
    claimedGoals: [],
    album,
    strokes: [],
  };
}

const Format2 = z.looseObject({
  worldTick: z.int(),
  takings: z.looseObject({}),
  offers: z.array(z.looseObject({})),
});

/** An offer gets a week for each place that it has in the queue, as its row does. The row's end is the one that counts. */
function addExpiryAndWantedOrders(older: unknown): unknown {
  const zoo = Format2.parse(older);
  const week = 7 * 24 * 60;
  return {
    ...zoo,
    takings: { ...zoo.takings, levy: 0 },
    offers: zoo.offers.map((offer, place) => ({
      ...offer,
      expiresAt: zoo.worldTick + (place + 1) * week,
      reservedFor: null,
    })),
    wanted: [],
  };
}

const Format3 = z.looseObject({ dice: z.array(z.int()), animals: z.array(z.looseObject({})) });

function addTempers(older: unknown): unknown {
  const zoo = Format3.parse(older);
  return {
    ...zoo,
    animals: zoo.animals.map((animal) => ({ ...animal, temper: null })),
    strife: { dice: zoo.dice.toReversed(), clashes: [], accounts: [], wear: {}, wielded: null, drilledUntil: 0 },
  };
}

const Told = z.looseObject({ events: z.array(z.unknown()) });
const Format4 = z.looseObject({
  worldTick: z.int(),
  presentUntil: z.int(),
  diary: Told.extend({ untold: z.int() }),
  report: Told.nullable(),
});

/**
 * What the diary has yet to tell becomes unread notices.
 * A zoo that was founded while the system's time was set back can have ticks below zero, which nothing else can read.
 */
function addNotices(older: unknown): unknown {
  const zoo = Format4.parse(older);
  const worldTick = Math.max(0, zoo.worldTick);
  const { events, untold, ...diary } = zoo.diary;
  return {
    ...zoo,
    worldTick,
    presentUntil: Math.max(0, zoo.presentUntil),
    diary: { ...diary, notices: events.length + untold },
    report: zoo.report && { ...zoo.report, notice_ids: [] },
    newNotices: events.map((event) => ({ tick: worldTick, event, isRead: false })),
    unreadNotices: events.length,
  };
}

const Format5 = z.looseObject({
  id: z.uuid(),
  region: z.int(),
  levels: z.record(z.string(), z.int()),
  coins: z.int(),
  diary: z.looseObject({ coins: z.int() }),
  report: z.looseObject({ coins: z.int() }).nullable(),
  visitors: z.array(z.looseObject({})),
  album: z.looseObject({}),
});

/** The renown of the rank that opens each level of a facility, from level 1. */
const RENOWN_FOR_LEVELS: Readonly<Record<string, readonly number[]>> = {
  plot: [0, 25, 70, 140, 320],
  truck: [0, 0, 45, 140],
  reception: [0, 0, 100, 250],
  nursery: [0, 0, 45, 190],
  lab: [0, 25, 100, 250],
  research: [0, 0, 45, 100],
  shop: [0, 0, 70, 190],
};

/**
 * A zoo starts at the rank that its levels need. Its signature colour is any of the 15 but its region's.
 * The visitors on its paths have all paid, and the coins that its report has yet to tell have no known reason.
 */
function addContractsAndRenown(older: unknown): unknown {
  const zoo = Format5.parse(older);
  const needs = Object.entries(zoo.levels).map(([facility, level]) => RENOWN_FOR_LEVELS[facility]?.[level - 1] ?? 0);
  const { coins: coinsWhenSeen, ...diary } = zoo.diary;
  const unitemised = (coins: number): Record<string, number> => (coins === 0 ? {} : { other: coins });
  return {
    ...zoo,
    diary: { ...diary, coinsByReason: unitemised(zoo.coins - coinsWhenSeen) },
    report: zoo.report && { ...zoo.report, coins_by_reason: unitemised(zoo.report.coins) },
    visitors: zoo.visitors.map((visitor) => ({ ...visitor, hasTicket: true })),
    ticketQueue: 0,
    curiousFullAt: 0,
    shown: zoo.album,
    signatureColorId: (zoo.region + 1 + (Number.parseInt(zoo.id.slice(0, 8), 16) % 14)) % 15,
    deliveries: [],
    contracts: [],
    nextContractAt: null,
    renown: Math.max(0, ...needs),
    weekRenown: { week: 0, renown: 0 },
  };
}

function addDepositsAndStuds(older: unknown): unknown {
  return { ...z.looseObject({}).parse(older), deposits: [], studs: [], notForTrade: [] };
}

const Parts = z.array(z.looseObject({}));
const Format7 = z.looseObject({
  plot: z.looseObject({ covers: z.array(z.int()) }),
  animals: Parts,
  visitors: Parts,
  strokes: z.array(z.looseObject({ tiles: Parts })),
});

/** Pens without plates are numbered as they always were. */
function addDeskAndDecorations(older: unknown): unknown {
  const zoo = Format7.parse(older);
  const orders = {
    bar_newborns: false,
    keep: 4,
    list_surplus: false,
    keep_for_contracts: true,
    keep_for_reserve: true,
  };
  return {
    ...zoo,
    plot: { ...zoo.plot, styles: zoo.plot.covers.map(() => 0), decorations: [], plates: [] },
    animals: zoo.animals.map((animal) => ({ ...animal, partnerId: null })),
    visitors: zoo.visitors.map((visitor) => ({ ...visitor, stop: null, pastime: null })),
    strokes: zoo.strokes.map((stroke) => ({
      ...stroke,
      ...{ reason: "building", added: [], removed: [], bought: null },
      tiles: stroke.tiles.map((tile) => ({ ...tile, style: 0 })),
    })),
    decorationsOwned: {},
    trophyWeek: null,
    sign: { board: "plain", mascot: null },
    namesLockedUntil: 0,
    desk: { favourites: [], tags: [], standing_orders: orders, newborns: [], goal: null, memorial: [] },
  };
}

/**
 * The first step turns format 1 into format 2, and so on.
 * The audit reads `coins`, `animals`, `offers` and `trips` in every format.
 */
export const FORMAT_STEPS: readonly FormatStep[] = [
  addGoalsAlbumAndStrokes,
  addExpiryAndWantedOrders,
  addTempers,
  addNotices,
  addContractsAndRenown,
  addDepositsAndStuds,
  addDeskAndDecorations,
];
