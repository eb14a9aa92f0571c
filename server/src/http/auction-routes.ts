import { AuctionJson, AuctionPage } from "@builazoo/shared/protocol/auctions";
import { PageQuery } from "@builazoo/shared/protocol/queries";
import { RefusalError, refuse } from "@builazoo/shared/protocol/refusals";
import { onlyRow } from "../db/database.ts";
import { browseAuctions, findAuction, type ShownAuction } from "../market/auctions/browse.ts";
import { readGoingPrices } from "../market/going-prices.ts";
import { readProbation } from "../market/probation/allowances.ts";
import { animalJson } from "./json.ts";
import { ById, type Call, type Route, route } from "./routes.ts";

export const AUCTION_ROUTES: readonly Route[] = [
  route(
    {
      name: "listAuctions",
      summary: "The open auctions, the oldest first",
      method: "get",
      url: "/auctions",
      access: "player",
      query: PageQuery,
      answer: AuctionPage,
    },
    async (call) => {
      const { items, next } = await call.reads.search(call.zooId, (sql) => browseAuctions(sql, call.query));
      return { auctions: await jsonOf(call, items), next: next?.toString() ?? null };
    },
  ),
  route(
    {
      name: "readAuction",
      summary: "One open auction",
      method: "get",
      url: "/auctions/:id",
      access: "player",
      path: ById,
      answer: AuctionJson,
    },
    async (call) => {
      const auction = await findAuction(call.zoos.context.db.sql, call.path.id);
      if (!auction) throw new RefusalError(refuse("auction_gone"));
      return onlyRow(await jsonOf(call, [auction]));
    },
  ),
];

async function jsonOf({ zoos, zooId }: Call, shown: readonly ShownAuction[]): Promise<AuctionJson[]> {
  const { db, world } = zoos.context;
  const tick = world.clock.now();
  const prices = await readGoingPrices(db, tick);
  const isWatched = await readProbation(db.sql, zooId);
  return shown.map(({ id, animal, seller, price, leaderZooId, highest, endsTick }) => {
    const [isLeading, going] = [leaderZooId === zooId, prices.of(animal)];
    const isCapped = isWatched && seller !== null && !seller.is_bot;
    return {
      ...{ id, seller, price },
      animal: animalJson(animal, undefined, "listed"),
      has_bids: leaderZooId !== null,
      own_bid: isLeading ? highest : null,
      highest_allowed: isCapped ? going : null,
      going_price: going,
      alive: prices.demandFor(animal.type, animal.colorId).alive,
      ends_at: endsTick,
    };
  });
}
