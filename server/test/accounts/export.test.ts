import { describe, expect, it } from "vitest";
import { readHistory } from "../../src/accounts/history.ts";
import { PAGE_ROWS, readPage } from "../../src/accounts/long-lists.ts";
import { MOST_WAITING_TURNS } from "../../src/db/turns.ts";
import { post } from "../../src/ledger/postings.ts";
import { hasPostgres } from "../support/storage.ts";
import { outcomeOf, servedAccounts } from "./served-accounts.ts";

describe.skipIf(!hasPostgres)("an export", () => {
  const { server, rows, transaction, whileLocked, newOwner, remove } = servedAccounts();
  const exportOf = async (player) => (await player.ask("/api/account/export")).body;

  it("has its zoo's own history, and no secret", async () => {
    const [seller, buyer] = [await newOwner(), await server.signUp()];
    const { offer_id, animal_id, price } = await seller.sell(10);
    await buyer.send({ type: "buy_offer", offer_id, price });
    await buyer.send({ type: "post_wanted", species: "lion", price: 12 });
    const [sold, bought] = [await exportOf(seller), await exportOf(buyer)];

    expect(sold).toMatchObject({
      account: { login: seller.login },
      offers: [{ offer_id, status: "sold" }],
      wanted: [],
    });
    expect(bought).toMatchObject({ zoo: { id: buyer.zooId }, offers: [], wanted: [{ species: "lion", price: 12 }] });
    expect(sold.animals.map(({ whereabouts }) => whereabouts).sort()).toEqual(["sold", "zoo"]);
    expect(bought.animals).toContainEqual(expect.objectContaining({ animal_id, whereabouts: "truck" }));
    for (const { trades, ledger, zoo } of [sold, bought]) {
      expect(trades).toMatchObject([{ offer_id, price, seller_zoo_id: seller.zooId, buyer_zoo_id: buyer.zooId }]);
      expect(ledger.reduce((sum, { amount }) => sum + amount, 0)).toBe(zoo.coins);
    }
    expect(JSON.stringify(sold)).not.toMatch(/scrypt|hash|[0-9a-f]{64}/);

    const repeats = [1, 2, 3].map(() => outcomeOf(seller.ask("/api/account/export")));
    expect((await Promise.all(repeats)).toSorted()).toEqual([200, 200, "too_frequent"]);
  });

  /** Of each list, more than two pages. Most transfers are payments in, so that its pages are uneven between the two sides. */
  const lengthen = ({ zooId }) =>
    transaction(async (tx) => {
      const [gift, cost] = [
        { from: "mint", to: { zooId }, amount: 2, reason: "grant" },
        { from: { zooId }, to: "suppliers", amount: 1, reason: "food" },
      ];
      await post(
        tx,
        Array(PAGE_ROWS - 99)
          .fill([gift, gift, cost])
          .flat(),
        0,
      );
      await tx.execute(`insert into notices (zoo_id, tick, event, is_read)
        select '${zooId}', n, '{"type": "rank_reached", "rank": 1}', true from generate_series(0, ${2 * PAGE_ROWS}) n`);
    });

  it("has every row of lists that take several pages, in order", async () => {
    const player = await server.signUp();
    await lengthen(player);
    const { ledger, notices } = await exportOf(player);
    const stored = "select transfer_id::int, amount::int, reason from dashboard.ledger where zoo_id = $1 order by 1";
    expect(ledger).toMatchObject(await rows(stored, player.zooId));
    expect(notices).toMatchObject(
      await rows("select id::int, event from notices where zoo_id = $1 order by 1", player.zooId),
    );
    expect(Math.min(ledger.length, notices.length)).toBeGreaterThan(2 * PAGE_ROWS);
  });

  it("ends its lists where they stood as it began, and fails if their rows have gone", async () => {
    const player = await server.signUp();
    const { zooId } = player;
    const { lastIds } = await transaction((tx) => readHistory(tx, zooId, 0));
    await lengthen(player);
    const pageOf = (list, lastId) => transaction((tx) => readPage(tx, list, { zooId, afterId: 0, lastId }));
    expect(JSON.parse(`[${(await pageOf("ledger", lastIds.ledger)).items}]`)).toMatchObject([{ reason: "grant" }]);

    const { lastId } = await pageOf("notices", Number.MAX_SAFE_INTEGER);
    await remove(player, "/api/account");
    await expect(pageOf("notices", lastId)).rejects.toThrow();
  });

  it("waits for its turn or is told to come back, while commands and searches go on", async () => {
    const crowd = [];
    while (3 * crowd.length <= MOST_WAITING_TURNS + 1) crowd.push(await server.signUp());
    const bystander = await server.signUp("Bystander");
    const answers = await whileLocked("name_reports", async () => {
      const asked = [...crowd, ...crowd, ...crowd].map((player) => player.ask("/api/account/export"));
      const refused = await Promise.race(asked);
      expect(refused).toMatchObject({ status: 429, body: { code: "too_many_exports" } });
      expect(Number(refused.headers.get("Retry-After"))).toBeGreaterThan(0);
      expect(await outcomeOf(bystander.send({ type: "buy_egg" }))).toBe(200);
      expect((await bystander.ask("/api/zoos?name=bystander")).body.zoos).toHaveLength(1);
      return asked;
    });
    const served = (await Promise.all(answers)).filter(({ status }) => status === 200);
    expect(served.map(({ body }) => body.ledger.length)).toEqual(Array(MOST_WAITING_TURNS + 1).fill(1));
  });
});
