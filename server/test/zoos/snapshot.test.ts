import { FACILITIES } from "@builazoo/shared/catalog/facilities";
import { DEEDS } from "@builazoo/shared/catalog/goals";
import { EMPTY_DESK } from "@builazoo/shared/protocol/desk";
import { PLAIN_SIGN } from "@builazoo/shared/protocol/sign";
import { terrainOf } from "@builazoo/shared/rules/land/terrain";
import { rankNeededFor, rankOf } from "@builazoo/shared/rules/renown";
import { describe, expect, it } from "vitest";
import { noTakings } from "../../src/sim/owner/purse.ts";
import { fromSnapshot, toSnapshot } from "../../src/zoos/format/snapshot.ts";
import { emptyZoo, live, priceOf } from "../support/zoo.ts";
import format1 from "./format-1.json";
import addedInFormat2 from "./format-2-additions.json";
import addedInFormat3 from "./format-3-additions.json";
import addedInFormat4 from "./format-4-additions.json";
import addedInFormat5 from "./format-5-additions.json";

const format2 = { ...format1, ...addedInFormat2 };
const format3 = { ...format2, ...addedInFormat3 };
const format4 = { ...format3, ...addedInFormat4 };
const format5 = { ...format4, ...addedInFormat5 };

const NO_DEALINGS = { deposits: [], studs: [], notForTrade: [] };

/** As it was, but plain, with no pair and nothing on its desk. */
function undecorated(zoo) {
  const strokes = zoo.strokes?.map((stroke) => ({
    ...{ ...stroke, reason: "building", added: [], removed: [], bought: null },
    tiles: stroke.tiles.map((tile) => ({ ...tile, style: 0 })),
  }));
  return {
    ...zoo,
    ...(strokes && { strokes }),
    plot: { ...zoo.plot, styles: zoo.plot.covers.map(() => 0), decorations: [], plates: [] },
    animals: zoo.animals.map((animal) => ({ ...animal, partnerId: null })),
    visitors: zoo.visitors.map((visitor) => ({ ...visitor, stop: null, pastime: null })),
    ...{ decorationsOwned: {}, trophyWeek: null, sign: PLAIN_SIGN, namesLockedUntil: 0, desk: EMPTY_DESK },
  };
}

/** As it was, but with no contract yet, nothing new on show, and the coins of its report not itemised. */
function withRenown({ diary: { coins, ...diary }, report, ...zoo }) {
  const ofNoBreeder = (animal) => ({ ...animal, breederId: null });
  const carried = (holder) => ({ ...holder, animal: ofNoBreeder(holder.animal) });
  return undecorated({
    ...zoo,
    diary: { ...diary, coinsByReason: { other: zoo.coins - coins } },
    report: { ...report, coins_by_reason: { other: report.coins } },
    animals: zoo.animals.map(ofNoBreeder),
    offers: zoo.offers.map(carried),
    trips: zoo.trips.map(carried),
    visitors: zoo.visitors.map((visitor) => ({ ...visitor, hasTicket: true })),
    takings: { ...noTakings(), ...zoo.takings },
    deeds: { ...Object.fromEntries(DEEDS.map((deed) => [deed, 0])), ...zoo.deeds },
    shown: zoo.album ?? expect.any(Object),
    signatureColorId: expect.any(Number),
    ...{ ticketQueue: 0, curiousFullAt: 0, deliveries: [], contracts: [], nextContractAt: null },
    ...{ renown: 0, weekRenown: { week: 0, renown: 0 } },
    ...NO_DEALINGS,
  });
}

/** As it was, but what its diary had to tell waits as unread notices. */
function withNotices({ diary: { events, untold, ...diary }, report, ...zoo }) {
  return withRenown({
    ...zoo,
    diary: { ...diary, notices: events.length + untold },
    report: { ...report, notice_ids: [] },
    newNotices: events.map((event) => ({ tick: zoo.worldTick, event, isRead: false })),
    unreadNotices: events.length,
  });
}

/** As it was, but with animals of even temper, no gear and no clash. */
function atPeace(zoo) {
  const plain = (holder) => ({ ...holder, animal: { ...holder.animal, quirks: "", scars: 0 } });
  return withNotices({
    ...zoo,
    animals: zoo.animals.map((animal) => ({ ...plain({ animal }).animal, temper: null })),
    offers: zoo.offers.map(plain),
    trips: zoo.trips.map(plain),
    strife: { dice: expect.any(Array), clashes: [], accounts: [], wear: {}, wielded: null, drilledUntil: 0 },
  });
}

function withoutFormat8(key, value) {
  const added = ["styles", "decorations", "plates", "partnerId", "stop", "pastime", "desk", "sign", "decorationsOwned"];
  return added.includes(key) ? undefined : value;
}

describe("a stored zoo", () => {
  it("in format 1 opens whole, and lives on", () => {
    const zoo = fromSnapshot({ snapshotVersion: 1, snapshot: format1 });
    expect(zoo).toMatchObject(withNotices(format1));
    expect(live(zoo, 1)).toContainEqual(expect.objectContaining({ animal_id: format1.trips[0].animal.id }));
  });

  it("in format 1 gets an album of its hatched animals, those on offer included", () => {
    const { album } = fromSnapshot({ snapshotVersion: 1, snapshot: format1 });
    const variants = Object.entries(album).flatMap(([type, colors]) => colors.map((color) => `${type} ${color}`));
    const hatched = [...format1.animals, format1.offers[0].animal].filter(({ incubation }) => incubation === 0);
    expect(variants.sort()).toEqual([...new Set(hatched.map(({ type, colorId }) => `${type} ${colorId}`))].sort());
  });

  it("in format 2 opens whole, and its last works can still be undone", () => {
    const zoo = fromSnapshot({ snapshotVersion: 2, snapshot: format2 });
    expect(zoo).toEqual(
      atPeace({
        ...format2,
        takings: { ...format2.takings, levy: 0 },
        offers: [{ ...format2.offers[0], expiresAt: expect.any(Number), reservedFor: null }],
        wanted: [],
      }),
    );
    expect(priceOf(zoo, "undo_works")).toBe(-addedInFormat2.strokes[0].price);
  });

  it("in format 2 gives each offer a week for each place that it has in the queue", () => {
    const offers = Array(3).fill(format2.offers[0]);
    const zoo = fromSnapshot({ snapshotVersion: 2, snapshot: { ...format2, offers } });
    expect(zoo.offers.map(({ expiresAt }) => expiresAt - format2.worldTick)).toEqual([10_080, 20_160, 30_240]);
  });

  it("in format 3 opens whole, and its wanted order can still be cancelled", () => {
    const zoo = fromSnapshot({ snapshotVersion: 3, snapshot: format3 });
    expect(zoo).toEqual(atPeace(format3));
    expect(priceOf(zoo, "cancel_wanted", { wanted_id: format3.wanted[0].id })).toBe(-40);
  });

  it("in format 4 opens whole, and its clash comes to an end", () => {
    const zoo = fromSnapshot({ snapshotVersion: 4, snapshot: format4 });
    expect(zoo).toEqual(withNotices(format4));
    expect(live(zoo, 1)).toContainEqual(expect.objectContaining({ type: "clash_ended" }));
  });

  it("in format 4 keeps what its diary had yet to tell", () => {
    const diary = { ...format4.diary, events: format4.report.events, untold: 2 };
    const zoo = fromSnapshot({ snapshotVersion: 4, snapshot: { ...format4, diary } });
    expect(zoo.newNotices.map(({ event }) => event)).toEqual(diary.events);
    expect([zoo.unreadNotices, zoo.diary.notices]).toEqual([diary.events.length, diary.events.length + 2]);
  });

  it("in format 4 opens even if it was founded before the world's first tick", () => {
    const snapshot = { ...format4, worldTick: -3120, presentUntil: -2820 };
    expect(fromSnapshot({ snapshotVersion: 4, snapshot })).toMatchObject({ worldTick: 0, presentUntil: 0 });
  });

  it("in format 5 opens whole, with the levy that it had yet to post, and lives on", () => {
    const zoo = fromSnapshot({ snapshotVersion: 5, snapshot: format5 });
    expect(zoo).toEqual(withRenown(format5));
    expect(zoo.takings.levy).toBe(-3);
    expect(live(zoo, 1)).toContainEqual(expect.objectContaining({ type: "animal_delivered" }));
  });

  it("in format 5 starts at the rank that its levels need", () => {
    for (const [facility, grades] of Object.entries(FACILITIES)) {
      for (let level = 2; level <= grades.length; level++) {
        const snapshot = { ...format5, levels: { ...format5.levels, shop: 1, [facility]: level } };
        expect(rankOf(fromSnapshot({ snapshotVersion: 5, snapshot }).renown)).toBe(rankNeededFor(facility, level));
      }
    }
  });

  it("in format 5 gets any signature colour but its region's", () => {
    const colors = Array.from({ length: 30 }, (_, number) => {
      const id = format5.id.replace(/^.{8}/, number.toString(16).padStart(8, "0"));
      return fromSnapshot({ snapshotVersion: 5, snapshot: { ...format5, id } }).signatureColorId;
    });
    expect(new Set(colors).size).toBe(14);
    expect(colors).not.toContain(format5.region);
  });

  it("in format 6 opens whole, with nothing in a deal", () => {
    const { deposits, studs, notForTrade, ...format6 } = toSnapshot(emptyZoo()).snapshot;
    expect(fromSnapshot({ snapshotVersion: 6, snapshot: format6 })).toEqual(
      undecorated({ ...format6, ...NO_DEALINGS }),
    );
  });

  it("in format 7 opens whole, and its pens keep their numbers", () => {
    const format7 = JSON.parse(JSON.stringify(fromSnapshot({ snapshotVersion: 5, snapshot: format5 }), withoutFormat8));
    const zoo = fromSnapshot({ snapshotVersion: 7, snapshot: format7 });
    expect(zoo).toEqual(undecorated(format7));
    const { pens } = terrainOf(zoo.plot);
    expect(pens.map(({ plate }) => plate.number)).toEqual(pens.map((_, index) => index + 1));
  });

  it("needs no step for a reason for coins that it has never heard of", () => {
    const { shop: _, ...takings } = format4.takings;
    expect(fromSnapshot({ snapshotVersion: 4, snapshot: { ...format4, takings } }).takings).toEqual({
      ...noTakings(),
      ...takings,
    });
  });

  it("in format 1 is sampled with something in each of its parts", () => {
    const { keepers, visitors, offers, trips, deaths, report, research, animals, plot } = format1;
    for (const list of [keepers, visitors, offers, trips, deaths, report.events, plot.thermostats]) {
      expect(list).not.toEqual([]);
    }
    expect(research).not.toBeNull();
    expect(new Set(animals.map(({ place }) => place))).toEqual(new Set(["pen", "reception", "nursery", "shelter"]));
    for (const part of ["pedigree", "harms"]) expect(animals.flatMap((animal) => animal[part])).not.toEqual([]);
  });

  it("goes through the steps that came after its format, in order", () => {
    const steps = [1, 2, 3].map((digit) => (older) => ({ ...older, coins: older.coins * 10 + digit }));
    const today = fromSnapshot({ snapshotVersion: 3, snapshot: format3 });
    expect(fromSnapshot({ snapshotVersion: 2, snapshot: { ...today, coins: 7 } }, steps).coins).toBe(723);
  });

  it("from a newer program is refused, rather than read in part", () => {
    expect(() => fromSnapshot({ snapshotVersion: 99, snapshot: format1 })).toThrow("only a newer Builazoo");
  });
});
