import { SPECIES_IDS } from "@builazoo/shared/catalog/species";
import {
  AnimalRecord,
  Census,
  OfferJson,
  OfferPage,
  PriceHistory,
  WantedPage,
} from "@builazoo/shared/protocol/answers";
import { Id } from "@builazoo/shared/protocol/commands";
import { OffersQuery, WantedQuery } from "@builazoo/shared/protocol/queries";
import { RefusalError, refuse } from "@builazoo/shared/protocol/refusals";
import type { Animal } from "@builazoo/shared/rules/animals/animal";
import { z } from "zod";
import { readPublicZoo } from "../map/public-zoos.ts";
import { browseOffers, findOffer } from "../market/offers/browse.ts";
import { readAnimalRecord, readCensus, readPriceHistory } from "../market/records.ts";
import { browseWanted } from "../market/wanted/browse.ts";
import { ownedBy } from "../sim/zoo.ts";
import { READ } from "../zoos/calls.ts";
import type { Zoos } from "../zoos/zoos.ts";
import { offerJson } from "./json.ts";
import { type Route, route } from "./routes.ts";

const ById = z.object({ id: Id });
const BySpecies = z.object({ species: z.enum(SPECIES_IDS) });

export const MARKET_ROUTES: readonly Route[] = [
  route(
    {
      name: "searchOffers",
      summary: "What you could buy now: other zoos' offers on show, and those reserved for you",
      method: "get",
      url: "/offers",
      access: "player",
      query: OffersQuery,
      answer: OfferPage,
    },
    async ({ zoos, zooId, query: { mate_for, ...search } }) => {
      const { sql } = zoos.context.db;
      const mateFor = mate_for === undefined ? undefined : await ownAnimal(zoos, zooId, mate_for);
      const { items, next } = await browseOffers(sql, await readPublicZoo(sql, zooId), { ...search, mateFor });
      return { offers: items.map(offerJson), next: next?.toString() ?? null };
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
      answer: OfferJson,
    },
    async ({ zoos, path }) => {
      const offer = await findOffer(zoos.context.db.sql, path.id);
      if (!offer) throw new RefusalError(refuse("unknown_offer", "There is no such open offer."));
      return offerJson(offer);
    },
  ),
  route(
    {
      name: "listWanted",
      summary: "Other zoos' wanted orders, newest first",
      method: "get",
      url: "/wanted",
      access: "player",
      query: WantedQuery,
      answer: WantedPage,
    },
    async ({ zoos, zooId, query }) => {
      const { items, next } = await browseWanted(zoos.context.db.sql, zooId, query);
      return { wanted: items.map(({ postedTick: _, ...order }) => order), next: next?.toString() ?? null };
    },
  ),
  route(
    {
      name: "readPrices",
      summary: "What a species has sold for",
      method: "get",
      url: "/prices/:species",
      access: "player",
      path: BySpecies,
      answer: PriceHistory,
    },
    ({ zoos, path }) => readPriceHistory(zoos.context.db.sql, path.species),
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
    ({ zoos }) => readCensus(zoos.context.db.sql),
  ),
  route(
    {
      name: "readAnimal",
      summary: "Any animal's pedigree and the zoos that it has lived in, even after its death",
      method: "get",
      url: "/animals/:id",
      access: "player",
      path: ById,
      answer: AnimalRecord,
    },
    ({ zoos, path }) => readAnimalRecord(zoos.context.db.sql, path.id),
  ),
];

async function ownAnimal(zoos: Zoos, zooId: string, animalId: string): Promise<Animal> {
  const { zoo } = await zoos.ask(zooId, READ);
  const animal = ownedBy(zoo).find(({ id }) => id === animalId);
  if (!animal) throw new RefusalError(refuse("unknown_animal"));
  return animal;
}
