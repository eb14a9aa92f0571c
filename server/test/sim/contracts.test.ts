import { ALL_SPECIES, SPECIES } from "@builazoo/shared/catalog/species";
import { CONTRACT_TERMS, CONTRACTS, RANKS, UPGRADE_RANKS } from "@builazoo/shared/economy";
import { catchmentOf } from "@builazoo/shared/rules/map/cities";
import { renownFor } from "@builazoo/shared/rules/renown";
import { TICKS_PER_REAL_DAY, TICKS_PER_REAL_WEEK } from "@builazoo/shared/rules/time";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { contractFor } from "../../../tools/staging/deliveries.ts";
import { renewContracts } from "../../src/sim/deliveries/contracts.ts";
import { diceFrom } from "../../src/sim/dice.ts";
import { copyOf } from "../../src/sim/draft.ts";
import { gainRenown } from "../../src/sim/owner/renown.ts";
import { babyOf } from "../../src/sim/systems/births.ts";
import { addLion, emptyZoo, live, order, refusalOf, savedAndLoaded, seedNumbered } from "../support/zoo.ts";

/** Of each species but the lion: commons and a 3-star in its natural coat, and a 2-star in the next colour. */
const ALIVE = ALL_SPECIES.filter(({ id }) => id !== "lion").flatMap(({ id: type, nativeBiome }) => [
  { type, colorId: nativeBiome, rarity: 1 },
  { type, colorId: nativeBiome, rarity: 3 },
  { type, colorId: (nativeBiome + 1) % 15, rarity: 2 },
]);

function renewAt(zoo, worldTick, supply = {}) {
  zoo.worldTick = worldTick;
  const diceFor = (tick) => diceFrom(seedNumbered(tick));
  return renewContracts(zoo, { alive: ALIVE, onSale: [], diceFor, ...supply }).map(({ contract }) => contract);
}

describe("the cities", () => {
  const DAYS = 200;
  const zoo = emptyZoo();
  const start = zoo.worldTick;
  const boards = [];
  const offered = [];
  renewAt(zoo, start);
  for (let tick = start; tick <= start + DAYS * TICKS_PER_REAL_DAY; tick += CONTRACTS.everyTicks) {
    offered.push(...renewAt(zoo, tick));
    boards.push({ tick, contracts: [...zoo.contracts] });
  }
  const ofKind = (wanted, contracts = offered) => contracts.filter(({ kind }) => kind === wanted);

  it("offer six contracts a real day, of each kind by its share, from the zoo's three cities", () => {
    expect(offered).toHaveLength(6 * DAYS);
    expect(ofKind("species").length / ofKind("variant").length).toBeCloseTo(
      CONTRACT_TERMS.species.share / CONTRACT_TERMS.variant.share,
      0,
    );
    const cities = catchmentOf(zoo.position).map(({ city }) => city.name);
    expect(new Set(offered.map(({ city }) => city.name))).toEqual(new Set(cities));
  });

  it("ask for a species of another region two times in three", () => {
    const foreign = offered.filter(({ species }) => SPECIES[species].nativeBiome !== zoo.region);
    expect(foreign.length / offered.length).toBeCloseTo(2 / 3, 1);
  });

  it("ask for stars only from a number that few eggs have", () => {
    const starred = ofKind("variant").filter(({ color_id }) => color_id === null);
    expect(Math.min(...starred.map(({ least_rarity }) => least_rarity))).toBe(CONTRACTS.leastStars);
  });

  it("ask only for what is alive, but for a breeding contract, which is one star beyond", () => {
    for (const { kind, species, color_id, least_rarity } of offered) {
      const alike = ALIVE.filter(({ type, colorId }) => type === species && colorId === (color_id ?? colorId));
      const best = Math.max(...alike.map(({ rarity }) => rarity));
      if (kind === "breeding") expect(least_rarity).toBe(best + 1);
      else expect(least_rarity).toBeLessThanOrEqual(best);
      expect(color_id === null && least_rarity === 1).toBe(kind === "species");
    }
  });

  it("keep one breeding contract open at most, and none that has ended", () => {
    expect(ofKind("breeding").length).toBeGreaterThan(DAYS / 14);
    for (const { tick, contracts } of boards) {
      expect(ofKind("breeding", contracts).length).toBeLessThanOrEqual(1);
      expect(contracts.filter(({ expires_at }) => expires_at <= tick)).toEqual([]);
    }
  });

  it("pay about the usual for each kind", () => {
    for (const [kind, { coins }] of Object.entries(CONTRACT_TERMS)) {
      const mean = ofKind(kind).reduce((sum, contract) => sum + contract.coins, 0) / ofKind(kind).length;
      expect(Math.abs(mean / coins - 1)).toBeLessThan(0.15);
    }
  });

  it("leave a zoo that was closed for under a week the contracts that it would have had", () => {
    const gaps = fc.array(fc.nat(TICKS_PER_REAL_WEEK / 4), { minLength: 2, maxLength: 4 });
    const sameWhenClosed = (steps) => {
      const open = emptyZoo();
      renewAt(open, start);
      const closed = copyOf(open);
      for (const ticks of steps) renewAt(open, open.worldTick + ticks);
      renewAt(closed, open.worldTick);
      expect(closed.contracts).toEqual(open.contracts);
    };
    fc.assert(fc.property(gaps, sameWhenClosed), { seed: 2567, numRuns: 20 });
  });

  it("give a zoo that is back after years three days' worth, and tell it of no others", () => {
    const closed = emptyZoo();
    renewAt(closed, start);
    expect(renewAt(closed, start + 5000 * TICKS_PER_REAL_DAY)).toEqual(closed.contracts);
    expect(closed.contracts.length - ofKind("breeding", closed.contracts).length).toBeGreaterThanOrEqual(17);
    expect(closed.contracts.length).toBeLessThanOrEqual(19);
  });

  it("ask a world where nothing lives for the species of the zoo's own lab", () => {
    const asked = renewAt(emptyZoo(), start, { alive: [] });
    expect(asked.map(({ species }) => SPECIES[species].nativeBiome)).toEqual(Array(3).fill(zoo.region));
  });
});

describe("a contract", () => {
  function scene(terms, lionChanges) {
    const zoo = emptyZoo({ renown: 0 });
    const contract = contractFor(zoo, terms);
    zoo.contracts = [contract];
    const lion = addLion(zoo, undefined, lionChanges);
    return { zoo, contract, lion, fields: { contract_id: contract.id, animal_id: lion.id } };
  }

  it("is paid when the truck arrives, even across a save, and its animal is gone", () => {
    const { zoo: before, lion, fields } = scene({ coins: 160, renown: RANKS[1].renown });
    lion.listableAt = before.tick + 1000;
    expect(order(before, "fill_contract", fields)).toMatchObject({ ok: true });
    const zoo = savedAndLoaded(before);
    expect(zoo).toMatchObject({ coins: before.coins, renown: 0, animals: [], contracts: [] });

    const events = live(zoo, (zoo.deliveries[0].dueAt - zoo.worldTick) / 60);
    const takings = Object.values(zoo.takings).reduce((sum, coins) => sum + coins);
    expect(events).toMatchObject([
      { type: "contract_filled", animal_id: lion.id, coins: 160 },
      { type: "rank_reached", rank: 2 },
    ]);
    expect(zoo).toMatchObject({ coins: before.coins + 160 + takings, deliveries: [], deeds: { contracts: 1 } });
  });

  it.each([
    [{ species: "zebra" }, {}, "not_as_asked", "species zebra"],
    [{ color_id: 10 }, {}, "not_as_asked", "colour 10"],
    [{ least_rarity: 3 }, { rarity: 2 }, "not_as_asked", "3 stars"],
    [{ kind: "breeding" }, {}, "not_as_asked", "bred in this zoo"],
    [{}, { incubation: 5 }, "unfit_to_travel", "hatched"],
    [{}, { isIll: true }, "unfit_to_travel", "ill"],
    [{}, { health: 49.4 }, "unfit_to_travel", "under 50"],
    [{ expires_at: 0 }, {}, "contract_gone", "expired"],
  ])("for %o refuses a lion with %o, says why, and costs nothing", (terms, changes, code, words) => {
    const { zoo, fields } = scene(terms, changes);
    expect(refusalOf(zoo, "fill_contract", fields)).toBe(code);
    expect(order(zoo, "fill_contract", fields).message).toContain(words);
  });

  it("for breeding takes a baby of this zoo, and not one of another", () => {
    const { zoo, contract, lion } = scene({ kind: "breeding" });
    const fill = (breeder) => {
      const baby = addLion(zoo, undefined, babyOf(breeder, lion, lion));
      return order(zoo, "fill_contract", { contract_id: contract.id, animal_id: baby.id }).ok;
    };
    expect([fill({ ...zoo, id: lion.id }), fill(zoo)]).toEqual([false, true]);
  });

  it("shares the truck's slots with purchases", () => {
    const zoo = emptyZoo();
    zoo.contracts = Array.from({ length: 4 }, () => contractFor(zoo));
    const outcomes = zoo.contracts.map(({ id }) =>
      order(zoo, "fill_contract", { contract_id: id, animal_id: addLion(zoo).id }),
    );
    expect(outcomes.map(({ code }) => code)).toEqual([undefined, undefined, undefined, "truck_full"]);
    expect(refusalOf(zoo, "buy_offer", { offer_id: zoo.id, price: 1 })).toBe("truck_full");
  });
});

describe("renown", () => {
  const gated = Object.entries(UPGRADE_RANKS).flatMap(([facility, ranks]) =>
    Object.entries(ranks).flatMap(([level, rank]) => (rank > 1 ? [[facility, Number(level), rank]] : [])),
  );

  it.each(gated)("opens the %s's level %i at rank %i, and no sum of coins does", (facility, level, rank) => {
    const zoo = emptyZoo({ coins: 1_000_000, renown: renownFor(rank) - 1 });
    zoo.levels[facility] = level - 1;
    expect(refusalOf(zoo, "upgrade", { facility })).toBe("rank_too_low");
    gainRenown(zoo, 1);
    expect(order(zoo, "upgrade", { facility })).toMatchObject({ ok: true });
  });

  it("of the week starts again each week", () => {
    const zoo = emptyZoo({ renown: 0, worldTick: TICKS_PER_REAL_WEEK - 1 });
    for (const renown of [1, 3]) gainRenown(zoo, renown);
    expect(zoo.weekRenown).toEqual({ week: 0, renown: 4 });
    zoo.worldTick++;
    gainRenown(zoo, 10);
    expect(zoo).toMatchObject({ renown: 14, weekRenown: { week: 1, renown: 10 } });
  });
});
