import { OFFER_TICKS } from "@builazoo/shared/rules/market/trade";
import { WANTED_TICKS } from "@builazoo/shared/rules/market/wanted";
import { beforeAll, describe, expect, it } from "vitest";
import { rootCause } from "../../src/host/log.ts";
import { audit } from "../../src/ledger/audit.ts";
import { runCommand } from "../support/server.ts";
import { anyDatabase, embedded, migratedEmbedded } from "../support/storage.ts";
import { openTestWorld } from "../support/world.ts";

let world;

/** One animal on a truck, one on offer and two at home. */
async function worldWithTrades(location) {
  const opened = await openTestWorld(location);
  const [seller, buyer] = [await opened.newPlayer(), await opened.newPlayer()];
  await buyer.buy(await seller.sell());
  await seller.sell();
  return opened;
}

beforeAll(async () => {
  world = await worldWithTrades(await anyDatabase());
});

/** The damage is undone afterwards. */
function auditAfter({ db }, damage) {
  return db.withConnection(async (connection) => {
    await connection.execute(`begin; set local session_replication_role = replica; ${damage}`);
    return audit(connection).finally(() => connection.execute("rollback"));
  });
}

const editSnapshots = (change) => `update zoos set snapshot = (snapshot::jsonb || ${change})::json`;

describe("the database itself refuses", () => {
  const transfer = (amount) => `
    insert into transfers (from_account, from_zoo_id, to_account, amount, reason, tick)
    select 'purse', id, 'fees', ${amount}, 'fee', 0 from zoos limit 1`;

  it.each([
    ["to overdraw a purse", transfer(1000), "purse_not_below_zero"],
    ["a transfer of less than a coin", transfer(-5), "transfer_is_positive"],
    ["to change a purse by hand", "update purses set coins = coins + 1", "only by a transfer"],
    ["to change a transfer", "update transfers set amount = 1", "append-only"],
    ["to remove a transfer", "delete from transfers", "append-only"],
    ["to empty the ledger", "truncate transfers", "append-only"],
    ["an animal on offer without an offer", "update animals set whereabouts = 'listed'", "animal_has_one_holder"],
    [
      "to sell an offer twice",
      "insert into deals select gen_random_uuid(), kind, escrow_id, seller, seller_zoo_id, buyer, buyer_zoo_id, price, fee, is_private, tick from deals",
      "one_deal_per_escrow",
    ],
  ])("%s", async (_what, statement, reason) => {
    const failure = await world.rows(statement).catch(rootCause);
    expect(failure.message).toContain(reason);
    await world.expectCleanBooks();
  });
});

describe("the audit", () => {
  it.each([
    ["coins_conserved", "a purse raised behind the ledger's back", "update purses set coins = coins + 1"],
    ["coins_conserved", "a fee that left the ledger", "delete from transfers where reason = 'fee'"],
    ["coins_conserved", "coins that only a snapshot has", editSnapshots(`'{"coins": 999}'`)],
    ["one_holder", "animals that a snapshot lost", editSnapshots(`'{"animals": []}'`)],
    [
      "one_holder",
      "an animal that a snapshot has twice",
      editSnapshots("jsonb_build_object('animals', (snapshot::jsonb -> 'animals') || (snapshot::jsonb -> 'animals'))"),
    ],
    ["one_holder", "an animal left in escrow", "update offers set status = 'cancelled' where status = 'open'"],
    ["one_holder", "a delivery that never took place", "update hand_overs set delivered_at = now()"],
  ])("finds %s broken by %s", async (promise, _what, damage) => {
    const found = await auditAfter(world, damage);
    expect(new Set(found.map((violation) => violation.promise))).toEqual(new Set([promise]));
  });

  it("as a command, reads a running embedded world, and exits 1 with the rows at fault", async () => {
    const location = await migratedEmbedded();
    const running = await worldWithTrades(location);
    expect(await runCommand(["audit"], location)).toMatchObject({
      exitCode: 0,
      stdout: expect.stringContaining("Every coin"),
    });

    const [{ animal_id }] = await running.rows(
      "update offers set status = 'cancelled' where status = 'open' returning animal_id",
    );
    const { exitCode, stdout } = await runCommand(["audit"], location);
    expect(exitCode).toBe(1);
    expect(stdout).toContain(`one_holder: animal ${animal_id}`);
  });

  it("as a command, exits 2 where there is no world, and makes none", async () => {
    const { exitCode, stderr } = await runCommand(["audit"], await embedded());
    expect([exitCode, stderr]).toEqual([2, expect.stringContaining("There is no world in")]);
  });
});

describe("the audit of orders, letters and deleted zoos", () => {
  let market;

  /** An open order, an unread letter of each new kind, and a tombstone. */
  beforeAll(async () => {
    market = await openTestWorld(await anyDatabase());
    const [absent, seller] = [await market.newPlayer(), await market.newPlayer({ lions: [{}] })];
    await absent.sell();
    await absent.want();
    await seller.fill(await absent.want(), seller.lions[0]);
    await market.expireAt(market.now() + Math.max(OFFER_TICKS, WANTED_TICKS));
    await (await market.newPlayer()).want();
    await (await market.newPlayer()).erase();
    // So that no overlay hides a change to a snapshot.
    await market.zoos.closeAll();
    await market.expectCleanBooks();
  });

  const loseLetter = (type) => `delete from inbox where message ->> 'type' = '${type}'`;

  it.each([
    ["an open order whose escrow is short", "update escrows set coins = 13 where kind = 'wanted'", "at 13, but has 12"],
    ["an order with no deposit", "update transfers set escrow_id = null", "is open at 12, but has  coins"],
    [
      "a closed order with coins left in escrow",
      "update transfers set from_account = 'mint' where reason = 'refund'",
      "is expired at 12, but has 12 coins in escrow",
    ],
    ["coins in escrow for no order", "delete from wanted where status = 'open'", "is  at 12, but has 12 coins"],
    ["an order that its zoo forgot", editSnapshots(`'{"wanted": []}'`), "is open in only one"],
    ["an order that only its zoo believes open", loseLetter("wanted_expired"), "is open in only one"],
    ["a refund that was never told", loseLetter("wanted_expired"), "138 coins in its purse, but 126"],
    ["an ordered animal that was never told", loseLetter("wanted_filled"), '"truck" with zoo'],
    ["an unsold animal that was never sent back", loseLetter("offer_expired"), "no open offer or trip says so"],
    [
      "coins left to a deleted zoo",
      "delete from transfers where reason = 'closure'; update purses set coins = 150 where coins = 0",
      "150 coins in its purse, but 0 in its snapshot",
    ],
  ])("finds %s", async (_what, damage, detail) => {
    const found = await auditAfter(market, damage);
    expect(found.map((violation) => violation.detail)).toContainEqual(expect.stringContaining(detail));
  });

  it("is clean after a levy that an earlier release took but had yet to post, which goes to conservation", async () => {
    const rich = await market.newPlayer({ gift: 11_850 });
    await market.zoos.closeAll();
    await market.rows(`update zoos set snapshot = jsonb_set(snapshot::jsonb || '{"coins": 11900}', '{takings,levy}', '-100')
      where id = '${rich.zooId}'`);
    await market.zoos.use(rich.zooId, (zoo) => zoo.save());

    expect((await rich.look()).coins).toBe(11_900);
    expect(
      await market.rows("select from_zoo_id, to_account, amount::int from transfers where reason = 'levy'"),
    ).toEqual([{ from_zoo_id: rich.zooId, to_account: "conservation", amount: 100 }]);
    await market.expectCleanBooks();
  });
});

describe("the dashboard", () => {
  it("shows coins that add up with the ledger, whose entries add up to zero", async () => {
    const sum = async (query) => Number(Object.values((await world.rows(query))[0])[0]);
    expect(await sum("select sum(amount) from dashboard.ledger")).toBe(0);
    expect(await sum("select sum(coins) from dashboard.zoos")).toBe(299);
    expect(await sum("select sum(amount) from dashboard.ledger where zoo_id is not null")).toBe(299);
  });

  it("shows where each animal is", async () => {
    const rows = await world.rows("select whereabouts from dashboard.animals order by 1");
    expect(rows.map(({ whereabouts }) => whereabouts)).toEqual(["listed", "truck", "zoo", "zoo"]);
  });
});
