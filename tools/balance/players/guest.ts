import { randomUUID } from "node:crypto";
import type { SpeciesId } from "@builazoo/shared/catalog/species";
import type { Intention } from "@builazoo/shared/protocol/commands";
import type { Reply } from "@builazoo/shared/protocol/replies";
import type { Prospects } from "@builazoo/shared/protocol/reserves";
import type { GoingPrices } from "@builazoo/shared/rules/market/going-price";
import { welcomeGuest } from "../../../server/src/accounts/guests.ts";
import { browseAuctions, type ShownAuction } from "../../../server/src/market/auctions/browse.ts";
import { readGoingPrices } from "../../../server/src/market/going-prices.ts";
import { browseOffers, type Search, type ShownOffer } from "../../../server/src/market/offers/browse.ts";
import { readOpenProposals, type ShownProposal } from "../../../server/src/market/proposals/browse.ts";
import { currentReserve } from "../../../server/src/market/reserves/opening.ts";
import { readProspects } from "../../../server/src/market/reserves/prospects.ts";
import type { Living } from "../../../server/src/market/studbook/living.ts";
import { type StudbookSearch, searchStudbook } from "../../../server/src/market/studbook/search.ts";
import { browseWanted, type ShownWanted } from "../../../server/src/market/wanted/browse.ts";
import type { Zoo } from "../../../server/src/sim/zoo.ts";
import { ERASE, PEEK, TOUCH } from "../../../server/src/zoos/calls.ts";
import type { Arena } from "../arena.ts";

const PAGE = 100;
const STUDBOOK_PAGE = 20;

/** An ordinary account. It has a player's commands, and looks things up by the queries that answer a player. */
export class Guest {
  private constructor(
    readonly arena: Arena,
    readonly zooId: string,
  ) {}

  static async join(arena: Arena, name: string): Promise<Guest> {
    return new Guest(arena, (await welcomeGuest(arena.zoos.context, name)).zoo_id);
  }

  /** Looking alone is no sign of life. */
  look(): Promise<Zoo> {
    return this.arena.zoos.use(this.zooId, (zoo) => zoo.read());
  }

  touch(): Promise<void> {
    return this.arena.zoos.ask(this.zooId, TOUCH);
  }

  closePage(): Promise<void> {
    return this.arena.zoos.use(this.zooId, (zoo) => zoo.leave());
  }

  deleteZoo(): Promise<void> {
    return this.arena.zoos.ask(this.zooId, ERASE);
  }

  /** A refusal by the rules is an answer; any other failure ends the run. */
  async send(intention: Intention): Promise<Reply> {
    const reply = await this.arena.zoos.submit(this.zooId, { id: randomUUID(), ...intention });
    if (!reply.ok && ["internal_error", "invalid_request"].includes(reply.code)) throw new Error(reply.message);
    return reply;
  }

  /** The first page, cheapest first. */
  async offers(search: Partial<Search> = {}): Promise<readonly ShownOffer[]> {
    const { id, position } = await this.arena.zoos.ask(this.zooId, PEEK);
    const viewer = { id, ...position };
    return (await browseOffers(this.arena.db.sql, viewer, { sort: "cheapest", limit: PAGE, ...search })).items;
  }

  async orders(species: SpeciesId[]): Promise<readonly ShownWanted[]> {
    return (await browseWanted(this.arena.db.sql, this.zooId, { species, limit: PAGE })).items;
  }

  /** The first page, rarest first. */
  async studbook(search: Partial<StudbookSearch>): Promise<readonly Living[]> {
    return (await searchStudbook(this.arena.db.sql, this.zooId, { limit: STUDBOOK_PAGE, ...search })).items;
  }

  async proposalsReceived(): Promise<ShownProposal[]> {
    return (await readOpenProposals(this.arena.db.sql, this.zooId)).filter(({ toZooId }) => toZooId === this.zooId);
  }

  async auctions(): Promise<readonly ShownAuction[]> {
    return (await browseAuctions(this.arena.db.sql, { limit: PAGE })).items;
  }

  prices(): Promise<GoingPrices> {
    return readGoingPrices(this.arena.db, this.arena.tick);
  }

  async reserve({ animals }: Zoo): Promise<Prospects & { readonly biome: number }> {
    const { db, tick } = this.arena;
    const reserve = await currentReserve(db.sql, tick);
    const prospects = await readProspects(db.sql, reserve, { zooId: this.zooId, tick, isBot: false }, animals);
    return { ...prospects, biome: reserve.biome };
  }
}
