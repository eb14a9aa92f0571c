import { SPECIES_IDS } from "@builazoo/shared/catalog/species";
import { ColorInText, StudbookQuery } from "@builazoo/shared/protocol/queries";
import { RefusalError, refuse } from "@builazoo/shared/protocol/refusals";
import { FirstBreeders, type Mating, StudbookEntry, StudbookPage, Watches } from "@builazoo/shared/protocol/studbook";
import { type Animal, stageOf } from "@builazoo/shared/rules/animals/animal";
import { babyColorOdds, babyRarityOdds } from "@builazoo/shared/rules/animals/breeding";
import { ACTIVE_TICKS } from "@builazoo/shared/rules/time";
import { z } from "zod";
import { onlyRow } from "../db/database.ts";
import { readGoingPrices } from "../market/going-prices.ts";
import { readFirstBreeders } from "../market/studbook/first-breeders.ts";
import { readKinship } from "../market/studbook/kinship.ts";
import { findLiving, type Living } from "../market/studbook/living.ts";
import { searchStudbook } from "../market/studbook/search.ts";
import { readWatches, unwatchVariant, watchVariant } from "../market/studbook/watches.ts";
import { publicScores } from "../sim/owner/scores.ts";
import { letMapShowFirst } from "./head-start.ts";
import { animalJson } from "./json.ts";
import { changeOwnRows, findOwnAnimal } from "./own-zoo.ts";
import { ById, type Call, type Route, route } from "./routes.ts";

const ByVariant = z.object({ species: z.enum(SPECIES_IDS), color_id: ColorInText });

export const STUDBOOK_ROUTES: readonly Route[] = [
  route(
    {
      name: "searchStudbook",
      summary: "The living animals of every zoo on the map, on sale or not, the rarest first",
      method: "get",
      url: "/studbook",
      access: "player",
      query: StudbookQuery,
      answer: StudbookPage,
    },
    async (call) => {
      const { reads, zooId } = call;
      const { mate_for, ...search } = call.query;
      const inTurn = reads.admitSearch(zooId);
      const own = mate_for === undefined ? undefined : await findOwnAnimal(call, mate_for);
      const { items, next } = await inTurn((sql) => searchStudbook(sql, zooId, { ...search, mateFor: own?.animal }));
      const entries = await entriesOf(call, items);
      if (!own) return { animals: entries, next };
      const others = items.map(({ animal }) => animal);
      const otherIds = others.map(({ id }) => id);
      const kinship = await inTurn((sql) => readKinship(sql, own.animal.id, otherIds));
      const matings = others.map(
        (other: Animal): Mating => ({
          rarity_odds: babyRarityOdds(own.animal, other, publicScores(own.zoo).reproduction),
          color_odds: babyColorOdds(own.animal, other),
          common_forebear: kinship.get(other.id) ?? null,
        }),
      );
      return { animals: entries.map((entry, place) => ({ ...entry, mating: matings[place] ?? null })), next };
    },
  ),
  route(
    {
      name: "readStudbookEntry",
      summary: "One living animal of any zoo",
      method: "get",
      url: "/studbook/:id",
      access: "player",
      path: ById,
      answer: StudbookEntry,
    },
    async (call) => {
      const living = (await findLiving(call.zoos.context.db.sql, [call.path.id])).get(call.path.id);
      if (!living) throw new RefusalError(refuse("unknown_animal", "No zoo has such an animal now."));
      return onlyRow(await entriesOf(call, [living]));
    },
  ),
  route(
    {
      name: "readFirstBreeders",
      summary: "For each variant that was ever born of parents, the zoo where that happened first",
      method: "get",
      url: "/first-breeders",
      access: "player",
      answer: FirstBreeders,
    },
    ({ reads, zooId }) => reads.search(zooId, readFirstBreeders),
  ),
  route(
    {
      name: "listWatches",
      summary: "The variants of whose offers you are told",
      method: "get",
      url: "/watches",
      access: "player",
      answer: Watches,
    },
    ({ zoos, zooId }) => readWatches(zoos.context.db.sql, zooId),
  ),
  route(
    {
      name: "watchVariant",
      summary: "Has you told when an animal of this species and colour is put on sale",
      method: "put",
      url: "/watches/:species/:color_id",
      access: "player",
      path: ByVariant,
      answer: Watches,
    },
    (call) =>
      changeOwnRows(call, async (tx) => {
        await watchVariant(tx, call.zooId, call.path);
        return readWatches(tx, call.zooId);
      }),
  ),
  route(
    {
      name: "unwatchVariant",
      summary: "Ends that",
      method: "delete",
      url: "/watches/:species/:color_id",
      access: "player",
      path: ByVariant,
      answer: Watches,
    },
    async ({ zoos: { context }, zooId, path }) => {
      await unwatchVariant(context.db.sql, zooId, path);
      return readWatches(context.db.sql, zooId);
    },
  ),
];

async function entriesOf(call: Call, found: readonly Living[]): Promise<StudbookEntry[]> {
  const { db, world } = call.zoos.context;
  const tick = world.clock.now();
  const prices = await readGoingPrices(db, tick);
  await letMapShowFirst(
    call,
    found.flatMap(({ offer }) => offer ?? []),
  );
  return found.map(({ animal, zoo, stud, offer, ...living }) => {
    const isForCaller = stud && [call.zooId, null].includes(stud.reservedFor) && stageOf(animal) !== "old";
    return {
      animal: animalJson(animal, living.bornAt, living.whereabouts),
      zoo_id: zoo.id,
      zoo,
      is_active: zoo.is_bot || living.seenTick > tick - ACTIVE_TICKS,
      is_for_trade: living.isForTrade,
      going_price: prices.of(animal),
      stud_fee: isForCaller ? stud.fee : null,
      rested_at: living.restedTick,
      offer: offer && { id: offer.id, price: offer.price },
      auction_id: living.auctionId,
      mating: null,
    };
  });
}
