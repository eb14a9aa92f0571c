import { SPECIES_IDS } from "@builazoo/shared/catalog/species";
import { AnimalRecord, Census } from "@builazoo/shared/protocol/answers";
import {
  OwnAllowance,
  QuotedOffer,
  QuotedOfferPage,
  QuotedWantedPage,
  SpeciesPrices,
} from "@builazoo/shared/protocol/market";
import { AllowanceQuery, OffersQuery, WantedQuery } from "@builazoo/shared/protocol/queries";
import { RefusalError, refuse } from "@builazoo/shared/protocol/refusals";
import type { GoingPrices } from "@builazoo/shared/rules/market/going-price";
import { endOfWeek, weekOf } from "@builazoo/shared/rules/time";
import { z } from "zod";
import { onlyRow, type Sql } from "../db/database.ts";
import { readPublicZoo } from "../map/public-zoos.ts";
import { readGoingPrices, readSpeciesPrices } from "../market/going-prices.ts";
import { browseOffers, findOffer, type ShownOffer } from "../market/offers/browse.ts";
import { readAllowances } from "../market/probation/allowances.ts";
import { quoteOffers, quoteOrders } from "../market/probation/quotes.ts";
import { readAnimalRecord } from "../market/records.ts";
import { browseWanted } from "../market/wanted/browse.ts";
import { letMapShowFirst } from "./head-start.ts";
import { offerJson } from "./json.ts";
import { findOwnAnimal } from "./own-zoo.ts";
import { ById, type Call, type Route, route } from "./routes.ts";

const BySpecies = z.object({ species: z.enum(SPECIES_IDS) });

export const MARKET_ROUTES: readonly Route[] = [
  route(
    {
      name: "searchOffers",
      summary: "What you could buy now: other zoos' stalls, and the offers reserved for you",
      method: "get",
      url: "/offers",
      access: "player",
      query: OffersQuery,
      answer: QuotedOfferPage,
    },
    async (call) => {
      const { mate_for, ...search } = call.query;
      const inTurn = admitWithPrices(call);
      const mateFor = mate_for === undefined ? undefined : (await findOwnAnimal(call, mate_for)).animal;
      const { items, next, offers } = await inTurn(async (sql, prices) => {
        const page = await browseOffers(sql, await readPublicZoo(sql, call.zooId), { ...search, mateFor });
        return { ...page, offers: await quoted(call, sql, prices, page.items) };
      });
      await letMapShowFirst(call, items);
      return { offers, next: next?.toString() ?? null };
    },
  ),
  route(
    {
      name: "readOffer",
      summary: "One open offer, for whoever has its id",
      method: "get",
      url: "/offers/:id",
      access: "player",
      path: ById,
      answer: QuotedOffer,
    },
    (call) =>
      searchWithPrices(call, async (sql, prices) => {
        const offer = await findOffer(sql, call.path.id);
        if (!offer) throw new RefusalError(refuse("unknown_offer", "There is no such open offer."));
        return onlyRow(await quoted(call, sql, prices, [offer]));
      }),
  ),
  route(
    {
      name: "listWanted",
      summary: "Other zoos' wanted orders, newest first",
      method: "get",
      url: "/wanted",
      access: "player",
      query: WantedQuery,
      answer: QuotedWantedPage,
    },
    (call) =>
      searchWithPrices(call, async (sql, prices) => {
        const { items, next } = await browseWanted(sql, call.zooId, call.query);
        const quote = await quoteOrders(sql, prices, call.zoos.context.world.clock.now(), items);
        const wanted = items
          .map((order) => ({ ...order, ...quote(order) }))
          .map(({ postedTick: _, ...order }) => order);
        return { wanted, next: next?.toString() ?? null };
      }),
  ),
  route(
    {
      name: "readPrices",
      summary: "What a species has sold for, and its going prices by colour and stars",
      method: "get",
      url: "/prices/:species",
      access: "player",
      path: BySpecies,
      answer: SpeciesPrices,
    },
    (call) => searchWithPrices(call, (sql, prices) => readSpeciesPrices(sql, prices, call.path.species)),
  ),
  route(
    {
      name: "readAllowance",
      summary: "What you can still give away while on probation, and receive this week from zoos that are",
      method: "get",
      url: "/allowance",
      access: "player",
      query: AllowanceQuery,
      answer: OwnAllowance,
    },
    async ({ zoos: { context }, zooId, query }) => {
      const tick = context.world.clock.now();
      const allowanceOf = await readAllowances(context.db.sql, [zooId], tick, query.offer_id);
      return { ...allowanceOf(zooId), renews_at: endOfWeek(weekOf(tick)) };
    },
  ),
  route(
    {
      name: "readCensus",
      summary: "How many animals of each species and colour are alive in the world",
      method: "get",
      url: "/census",
      access: "player",
      answer: Census,
    },
    ({ reads }) => reads.census.get(),
  ),
  route(
    {
      name: "readAnimal",
      summary: "Any animal's pedigree, its young and the zoos that it has lived in, even after its death",
      method: "get",
      url: "/animals/:id",
      access: "player",
      path: ById,
      answer: AnimalRecord,
    },
    ({ reads, zooId, path }) => reads.search(zooId, (sql) => readAnimalRecord(sql, path.id, zooId)),
  ),
];

type PricedRead<Result> = (sql: Sql, prices: GoingPrices) => Promise<Result>;

function searchWithPrices<Result>(call: Call, read: PricedRead<Result>): Promise<Result> {
  return admitWithPrices(call)(read);
}

/** The going prices are read before the caller's turn, since all share that reading. */
function admitWithPrices({
  zoos: { context },
  reads,
  zooId,
}: Call): <Result>(read: PricedRead<Result>) => Promise<Result> {
  const inTurn = reads.admitSearch(zooId);
  return async (read) => {
    const prices = await readGoingPrices(context.db, context.world.clock.now());
    return inTurn((sql) => read(sql, prices));
  };
}

async function quoted(
  { zoos, zooId }: Call,
  sql: Sql,
  prices: GoingPrices,
  offers: readonly ShownOffer[],
): Promise<QuotedOffer[]> {
  const quote = await quoteOffers(sql, prices, { zooId, tick: zoos.context.world.clock.now() }, offers);
  return offers.map((offer) => ({ ...offerJson(offer), ...quote(offer) }));
}
