import { TICKET_PRICES } from "@builazoo/shared/economy";
import { Cover, coverAt, tilesApart } from "@builazoo/shared/rules/land/plot";
import { catchmentOf } from "@builazoo/shared/rules/map/cities";
import { describe, expect, it } from "vitest";
import { addLion, addStillLion, emptyZoo, firstPen, live, order, watch } from "../support/zoo.ts";

/** Five legendary lions: an attractiveness of 125. */
function popularZoo(changes) {
  const zoo = emptyZoo(changes);
  for (let count = 0; count < 5; count++) addLion(zoo, firstPen(zoo), { rarity: 5 }).isBarred = true;
  return zoo;
}

/** Each visitor's moments, from its first to its last. */
function visitsOf(zoo, hours, eachTick = () => {}) {
  const visits = [];
  watch(zoo, hours, () => {
    eachTick();
    for (const visitor of zoo.visitors) {
      visits[visitor.number] ??= [];
      visits[visitor.number].push({ ...visitor });
    }
  });
  return visits;
}

function admittedIn(zoo, hours) {
  const before = zoo.admitted + zoo.gateQueue;
  live(zoo, hours);
  return zoo.admitted + zoo.gateQueue - before;
}

describe("visitors", () => {
  const zoo = popularZoo({ ticketQueue: 300 });
  const visits = visitsOf(zoo, 72);
  const over = visits.filter((_, number) => !zoo.visitors.some((visitor) => visitor.number === number));
  const pull = catchmentOf(zoo.position).reduce((sum, origin) => sum + origin.pull, 0);

  it("keep to the paths and the road, a tile at a time", () => {
    const covers = visits.flat().map(({ x, y }) => coverAt(zoo.plot, x, y));
    expect(new Set(covers).add(Cover.road)).toEqual(new Set([Cover.path, Cover.road]));
    const steps = visits.flatMap((visit) => visit.slice(1).map((now, before) => tilesApart(now, visit[before])));
    expect(new Set(steps)).toEqual(new Set([0, 1]));
  });

  it("come in by either gate, and leave by the same within three hours", () => {
    expect(over.length).toBeGreaterThan(400);
    const ends = over.map((visit) => [visit[0], visit.at(-1)].map(({ x, y }) => `${x},${y}`).join(" to "));
    expect(new Set(ends)).toEqual(new Set(["9,19 to 9,19", "18,19 to 18,19"]));
    expect(Math.max(...visits.map(({ length }) => length))).toBeLessThan(180);
  });

  it("pay for a ticket and give one coin at most to an animal that moves them, or come on a pass and spend nothing", () => {
    const [paying, others] = [true, false].map((has) =>
      visits.map((visit) => visit.at(-1)).filter(({ hasTicket }) => hasTicket === has),
    );
    const donors = paying.filter(({ donation }) => donation === "given");
    expect([zoo.takings.visitors, zoo.takings.donations]).toEqual([TICKET_PRICES[1] * paying.length, donors.length]);
    expect(donors.length).toBeGreaterThan(paying.length / 2);
    expect(others.length).toBeGreaterThan(100);
    expect(others.filter(({ donation, hasPassedShop }) => donation !== "none" || hasPassedShop)).toEqual([]);
  });

  it("come by the square root of what is on show, and ten times fewer at night", () => {
    const fresh = popularZoo();
    const perHour = pull * (1 + 0.8 * Math.sqrt(125));
    expect([admittedIn(fresh, 10), admittedIn(fresh, 8)]).toEqual([
      expect.closeTo(10 * perHour),
      expect.closeTo(0.8 * perHour),
    ]);
  });

  it("still stroll through a zoo that shows nothing", () => {
    const bare = emptyZoo();
    addLion(bare, undefined, { rarity: 5 }).isHeld = true;
    expect(admittedIn(bare, 10)).toBeCloseTo(10 * pull);
  });

  it.each([
    [1, 2],
    [2, 3],
    [3, 5],
    [4, 8],
    [5, 15],
  ])(
    "are drawn to an animal of rarity %d from up to %d tiles, and watch it from the nearest path",
    (rarity, radius) => {
      const quiet = emptyZoo();
      const tiger = addStillLion(quiet, { x: 11, y: 10 }, { type: "tiger", rarity });
      const seen = visitsOf(quiet, 24 * 6, () => Object.assign(tiger, { hunger: 0 }));

      // Where each stood when the animal caught its eye. No path of this plot is more than 15 tiles from it.
      const drawnAt = seen.flatMap((visit) => visit[visit.findIndex(({ sightId }) => sightId) - 1] ?? []);
      const farthest = Math.max(...drawnAt.map((visitor) => tilesApart(visitor, tiger)));
      if (rarity < 5) expect(farthest).toBe(radius);
      else expect(drawnAt.length).toBeGreaterThanOrEqual(seen.length - 1);
      const watching = seen.flat().filter(({ errand }) => errand === "watching");
      expect(new Set(watching.map(({ x, y }) => `${x},${y}`))).toEqual(new Set(["9,10"]));
    },
  );

  it("are drawn to a legendary from the far end of the largest plot", () => {
    const vast = emptyZoo({ coins: 10_000 });
    for (let level = 1; level < 5; level++) order(vast, "upgrade", { facility: "plot" });
    order(vast, "build_fence", { x: 37, y: 29, width: 8, height: 6 });
    const { id } = addStillLion(vast, { x: 43, y: 33 }, { rarity: 5 });
    const [first] = visitsOf(vast, 2);
    expect(first.slice(0, 7).map(({ sightId }) => sightId)).toContain(id);
  });

  it("give nothing for an animal on a filthy tile", () => {
    const filthy = popularZoo({ ticketQueue: 1000 });
    filthy.dirt.fill(71);
    live(filthy, 10);
    expect([filthy.admitted > 50, filthy.takings.donations]).toEqual([true, 0]);
  });

  it("go home when the paths are taken from under them", () => {
    const razed = popularZoo();
    live(razed, 3);
    const inside = razed.visitors.filter(({ y }) => y < 15).map(({ number }) => number);
    order(razed, "clear_area", { x: 0, y: 0, width: 28, height: 22 });
    live(razed, 0.25);
    expect(inside.length).toBeGreaterThan(0);
    expect(razed.visitors.filter(({ number }) => inside.includes(number))).toEqual([]);
  });
});
