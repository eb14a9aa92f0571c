import { GEAR_IDS } from "@builazoo/shared/catalog/items";
import { ALL_SPECIES, SPECIES, SPECIES_IDS } from "@builazoo/shared/catalog/species";
import { alertOf } from "@builazoo/shared/protocol/alerts";
import { GRACE_TICKS, getsOnWith } from "@builazoo/shared/rules/animals/friction";
import { roomsOf } from "@builazoo/shared/rules/land/housing";
import { groundAt, terrainOf } from "@builazoo/shared/rules/land/terrain";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { createEgg } from "../../src/sim/animals/loot.ts";
import { diceFrom } from "../../src/sim/dice.ts";
import { babyOf } from "../../src/sim/systems/births.ts";
import { keeperFighter } from "../../src/sim/temperaments/rescue.ts";
import { evenTemper } from "../../src/sim/temperaments/state.ts";
import { charmOf, lockerOf, moodOf, stirTempers } from "../../src/sim/temperaments/temperaments.ts";
import {
  addLion,
  addPen,
  emptyZoo,
  firstPen,
  live,
  ofType,
  order,
  priceOf,
  refusalOf,
  savedAndLoaded,
  seedNumbered,
  watch,
} from "../support/zoo.ts";
import { rolls } from "./duel.ts";

/** Two of each in the first pen, on a ground and at a warmth that does them no harm, and barred from breeding. */
function mixedZoo(types, seed = 0) {
  const zoo = emptyZoo({ coins: 5000, dice: diceFrom(seedNumbered(seed)) });
  zoo.strife.dice = diceFrom(seedNumbered(-seed));
  for (const type of [...types, ...types]) addLion(zoo, firstPen(zoo), { type }).isBarred = true;
  return zoo;
}

const FOES = ["meerkat", "cobra"];
const accountsIn = (events) => ofType(events, "clash_ended").map(({ account }) => account);

function untilClash(zoo) {
  for (let ticks = 0; ticks < 600 && zoo.strife.clashes.length === 0; ticks++) live(zoo, 1 / 60);
  return zoo.strife.clashes[0];
}

/** One look round, with fixed dice. */
function look(zoo, dice) {
  const terrain = terrainOf(zoo.plot);
  zoo.tick += 10;
  const moment = {
    terrain,
    groundUnder: ({ x, y }) => groundAt(terrain, x, y),
    night: false,
    clashing: true,
    events: [],
  };
  stirTempers(zoo, moment, rolls(...dice));
}

describe("a clash", () => {
  it("raises an alert, runs a round a tick, and leaves an account of the health that it took", () => {
    const zoo = mixedZoo(FOES);
    const ticks = watch(zoo, 1, (events) => ({ events, rounds: zoo.strife.clashes[0]?.rounds }));
    const events = ticks.flatMap((tick) => tick.events);
    expect(alertOf(ofType(events, "clash_started")[0])).toBe("ANIMAL_CLASH");
    expect(ticks.slice(9, 12).map(({ rounds }) => rounds)).toEqual([0, 1, 2]);
    const [account] = accountsIn(events);
    expect(account).toMatchObject({ cause: "hatred", aggressor: { species: "meerkat" }, victim: { species: "cobra" } });
    const loser = zoo.animals.find(({ id }) => id === account[account.loser].animal_id);
    expect(account[account.loser].health_lost).toBeGreaterThanOrEqual(15);
    expect(loser.health).toBeLessThan(90);
    expect(zoo.strife.accounts).toEqual(accountsIn(events));
  });

  it("ends as soon as the owner parts the two", () => {
    const zoo = mixedZoo(FOES);
    const { victim } = untilClash(zoo);
    order(zoo, "move_animal", { animal_id: victim.animal_id, ...terrainOf(zoo.plot).yard[0] });
    expect(accountsIn(live(zoo, 1 / 60))).toContainEqual(expect.objectContaining({ ending: "parted", victim }));
  });

  it("ends when one of the two is released", () => {
    const zoo = mixedZoo(FOES);
    const { aggressor } = untilClash(zoo);
    order(zoo, "release_animal", { animal_id: aggressor.animal_id });
    expect(accountsIn(live(zoo, 1 / 60))).toContainEqual(expect.objectContaining({ ending: "parted", aggressor }));
  });

  it("kills only after an alert has gone unanswered, and then by attack", () => {
    const deaths = [1, 2, 3, 4].flatMap((seed) => {
      const events = watch(mixedZoo(FOES, seed), 10, (some) => some).flatMap((some, tick) =>
        some.map((event) => ({ ...event, at: tick })),
      );
      return ofType(events, "animal_died").map(({ animal_id, cause, at }) => {
        const alert = ofType(events, "clash_started").find((event) =>
          [event.animal_id, event.aggressor.animal_id].includes(animal_id),
        );
        return { cause, isAnnounced: at - alert.at >= GRACE_TICKS };
      });
    });
    expect(deaths.length).toBeGreaterThan(1);
    expect(deaths).toEqual(deaths.map(() => ({ cause: "attack", isAnnounced: true })));
  });

  it("knocks a weak animal out at the first alert, and again after the owner has been away", () => {
    const zoo = mixedZoo(FOES);
    const weaken = () => zoo.animals.map((animal) => Object.assign(animal, { health: 2 }));
    const noShelter = { shelter: false, clashes: true };
    weaken();
    const first = live(zoo, 1, noShelter);
    zoo.presentUntil = zoo.worldTick;
    live(zoo, 7, noShelter);
    zoo.presentUntil = zoo.worldTick + 1000;
    weaken();
    for (const events of [first, live(zoo, 1, noShelter)]) {
      expect(new Set(accountsIn(events).map(({ ending }) => ending))).toEqual(new Set(["knocked_out"]));
    }
    expect(zoo.animals).toHaveLength(4);
  });

  it("does not start while the owner is away, nor where the host has turned clashes off", () => {
    const away = mixedZoo(FOES);
    away.presentUntil = away.worldTick;
    expect(ofType(live(away, 8), "clash_started")).toEqual([]);
    expect(ofType(live(mixedZoo(FOES), 8, { shelter: true, clashes: false }), "clash_started")).toEqual([]);
  });

  it("never starts within one species, whatever its quirks", () => {
    for (const { id } of ALL_SPECIES) {
      const zoo = mixedZoo([id, id]);
      for (const animal of zoo.animals) animal.quirks = "Haine (félins), Haine (oiseaux), Haine (ongulés), Terreur (3)";
      expect(ofType(live(zoo, 1), "clash_started")).toEqual([]);
      expect(zoo.animals.map((animal) => moodOf(animal, zoo.tick))).toEqual(Array(4).fill(undefined));
    }
  });

  it("between any species, with any gear, goes the same way when the zoo is saved and loaded at each tick", () => {
    const species = fc.constantFrom(...SPECIES_IDS);
    const gear = fc.subarray([...GEAR_IDS]);
    fc.assert(
      fc.property(species, species, gear, fc.nat(), (a, b, bought, seed) => {
        let twin = mixedZoo([a, b], seed);
        for (const animal of twin.animals)
          animal.quirks = `Haine (${["ongulés", "oiseaux", "félins"][seed % 3]}), Frénésie`;
        for (const id of bought) order(twin, "buy_gear", { gear: id });
        order(twin, "hire_keeper");
        const zoo = savedAndLoaded(twin);
        live(zoo, 0.5);
        for (let tick = 0; tick < 30; tick++) {
          live(twin, 1 / 60);
          twin = savedAndLoaded(twin);
        }
        expect(twin).toEqual(zoo);
        for (const { x, y } of zoo.animals) expect(groundAt(terrainOf(zoo.plot), x, y).pen).toBe(firstPen(zoo));
      }),
      { seed: 6, numRuns: 20 },
    );
  });
});

describe("keepers", () => {
  function toll(keepers, gear) {
    const accounts = Array.from({ length: 25 }, (_, seed) => {
      const zoo = mixedZoo(FOES, seed);
      for (let count = 0; count < keepers; count++) order(zoo, "hire_keeper");
      for (const id of gear) order(zoo, "buy_gear", { gear: id });
      return accountsIn(live(zoo, 1));
    }).flat();
    const lost = accounts.reduce((sum, { aggressor, victim }) => sum + aggressor.health_lost + victim.health_lost, 0);
    return {
      subdued: accounts.filter(({ ending }) => ending === "subdued").length / accounts.length,
      lost: lost / accounts.length,
    };
  }

  it("step in and subdue, and spare more health with gear", () => {
    const [alone, bare, armed] = [toll(0, []), toll(2, []), toll(2, ["dart_rifle"])];
    expect(alone.subdued).toBe(0);
    expect(bare.subdued).toBeGreaterThan(0.2);
    expect(armed.lost).toBeLessThan(bare.lost);
    expect(bare.lost).toBeLessThan(alone.lost);
  });

  it("get gear that is bought once, or again when it is worn, and wield only a weapon that they have", () => {
    const zoo = emptyZoo({ coins: 100 });
    expect(refusalOf(zoo, "wield_gear", { gear: "net" })).toBe("cannot_wield");
    expect(refusalOf(zoo, "buy_gear", { gear: "dart_rifle" })).toBe("not_enough_coins");
    expect(["net", "pole", "helmet"].map((gear) => priceOf(zoo, "buy_gear", { gear }))).toEqual([30, 20, 25]);
    expect([refusalOf(zoo, "buy_gear", { gear: "helmet" }), refusalOf(zoo, "wield_gear", { gear: "helmet" })]).toEqual([
      "gear_owned",
      "cannot_wield",
    ]);
    zoo.strife.wear.helmet = 1;
    order(zoo, "buy_gear", { gear: "helmet" });
    order(zoo, "wield_gear", { gear: "net" });
    expect(lockerOf(zoo)).toEqual({ wear: { net: 0, pole: 0, helmet: 0 }, wielded: "net", drilled_until: 0 });
  });

  it("are drilled for a week by research, which can be done again, and which does not mend a slow net", () => {
    const zoo = emptyZoo({ coins: 500 });
    const edge = () => keeperFighter(zoo, { x: 0, y: 0 }, evenTemper()).weapon.qualities;
    order(zoo, "buy_gear", { gear: "net" });
    order(zoo, "start_research", { project: "drill" });
    expect(edge().precise).toBeUndefined();
    live(zoo, 1 + 7 * 24 - 1 / 60);
    expect([edge().precise, edge().quick, edge().slow]).toEqual([1, undefined, 1]);
    live(zoo, 1 / 60);
    expect(edge().precise).toBeUndefined();
    expect(priceOf(zoo, "start_research", { project: "drill" })).toBe(30);
  });
});

describe("in a pen", () => {
  function neighbours(first, second, tilesApart) {
    const zoo = emptyZoo();
    const pair = [first, second].map((type, index) =>
      Object.assign(addLion(zoo, firstPen(zoo), { type }), { x: 12 + index * tilesApart, y: 11 }),
    );
    return [zoo, ...pair];
  }

  it("a fearsome animal that comes within 2 tiles makes the other Brisé, and it runs", () => {
    const [zoo, zebra] = neighbours("zebra", "lion", 2);
    look(zoo, [90]);
    expect([moodOf(zebra, zoo.tick), zebra.stress, zebra.activity]).toEqual(["broken", 5, "walk"]);
    live(zoo, 1 / 60);
    expect(zebra.x).toBe(11);
  });

  it("from further off, the frightened one stays where it is unless it passes a test", () => {
    const waitsAfter = (roll) => {
      const [zoo, zebra] = neighbours("zebra", "lion", 3);
      look(zoo, [90, roll]);
      return [moodOf(zebra, zoo.tick), zebra.busyFor];
    };
    expect([waitsAfter(36), waitsAfter(35)]).toEqual([
      ["afraid", 10],
      ["afraid", 2],
    ]);
  });

  it("a prejudice stresses the neighbour, and takes its share off the animal's charm for 3 hours", () => {
    const [zoo, camel, zebra] = neighbours("camel", "zebra", 2);
    look(zoo, [100]);
    expect([moodOf(camel, zoo.tick), zebra.stress, zoo.strife.clashes]).toEqual(["displaying", 3, []]);
    expect([0, 179, 180].map((later) => charmOf(camel, zoo.tick + later))).toEqual([0.75, 0.75, 1]);
  });

  it("a sulking animal gets no gifts and no young, once all its Sociabilité is gone", () => {
    const fruitsOf = (sulk) => {
      const zoo = mixedZoo(["lion"]);
      for (const animal of zoo.animals)
        Object.assign(animal, { rarity: 5, isBarred: false, temper: { ...evenTemper(), sulk, sulksUntil: 9999 } });
      const births = ofType(live(zoo, 8), "animal_born").length;
      return [births > 0, zoo.takings.donations > 0];
    };
    expect([fruitsOf(0), fruitsOf(45)]).toEqual([
      [true, true],
      [false, false],
    ]);
  });

  it("an animal with a vice passes out on visitors' treats, and loses no health by it", () => {
    const napsOf = (quirks) => {
      const zoo = mixedZoo(["lion"]);
      for (const animal of zoo.animals) Object.assign(animal, { rarity: 5, quirks });
      const moods = watch(zoo, 72, () =>
        zoo.animals.map((animal) => animal.activity === "sleep" && moodOf(animal, zoo.tick)),
      );
      return [moods.flat().includes("unconscious"), ...zoo.animals.map(({ health }) => health)];
    };
    expect([napsOf("Vice (friandises)"), napsOf("")]).toEqual([
      [true, 100, 100],
      [false, 100, 100],
    ]);
  });
});

describe("an animal", () => {
  it("never settles with an enemy by itself", () => {
    const warm = ALL_SPECIES.filter(({ idealTemperature }) => idealTemperature === 2).map(({ id }) => id);
    fc.assert(
      fc.property(fc.array(fc.constantFrom(...warm), { minLength: 8, maxLength: 14 }), (types) => {
        const zoo = emptyZoo();
        addPen(zoo, "savanna");
        for (const type of types) addLion(zoo, undefined, { type });
        live(zoo, 1);
        const rooms = roomsOf(terrainOf(zoo.plot), zoo.animals);
        expect(rooms[0].dwellers).not.toEqual([]);
        for (const { dwellers } of rooms) expect(dwellers.filter((one) => !getsOnWith(one, dwellers))).toEqual([]);
      }),
      { seed: 6, numRuns: 30 },
    );
  });

  it("inherits a parent's quirk one time in three, unless its species is immune", () => {
    const zoo = emptyZoo();
    const share = (type, quirks) => {
      const [a, b] = [quirks, ""].map((own) => ({ ...createEgg(zoo, SPECIES[type], 1, 0), quirks: own }));
      return (
        Array.from({ length: 2000 }, () => babyOf(zoo, a, b)).filter((baby) => baby.quirks.includes("Haine")).length /
        2000
      );
    };
    expect(share("rabbit", "Haine (oiseaux)")).toBeCloseTo(1 / 3, 1);
    expect([share("rabbit", ""), share("capybara", "Haine (oiseaux)")]).toEqual([0, 0]);
  });
});
