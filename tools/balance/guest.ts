import { randomUUID } from "node:crypto";
import type { Intention } from "@builazoo/shared/protocol/commands";
import type { Reply } from "@builazoo/shared/protocol/replies";
import { welcomeGuest } from "../../server/src/accounts/guests.ts";
import type { Situation } from "../../server/src/bots/strategy.ts";
import { DEFAULT_TUNING } from "../../server/src/bots/tuning.ts";
import { type Player, playTurn } from "../../server/src/bots/turn.ts";
import { browseOffers, type Search, type ShownOffer } from "../../server/src/market/offers/browse.ts";
import type { Zoo } from "../../server/src/sim/zoo.ts";
import type { Arena } from "./arena.ts";

/** A scripted player: an ordinary account, with an ordinary account's commands. */
export class Guest {
  private constructor(
    private readonly arena: Arena,
    readonly zooId: string,
  ) {}

  static async join(arena: Arena, name: string): Promise<Guest> {
    return new Guest(arena, (await welcomeGuest(arena.zoos.context, name)).zoo_id);
  }

  look(): Promise<Zoo> {
    return this.arena.zoos.use(this.zooId, (zoo) => zoo.read());
  }

  /** A refusal by the rules is an answer; any other failure ends the run. */
  async send(intention: Intention): Promise<Reply> {
    const reply = await this.arena.zoos.submit(this.zooId, { id: randomUUID(), ...intention });
    if (!reply.ok && ["internal_error", "invalid_request"].includes(reply.code)) throw new Error(reply.message);
    return reply;
  }

  async browse(search: Partial<Search> = {}): Promise<readonly ShownOffer[]> {
    const { id, position } = await this.arena.zoos.use(this.zooId, (zoo) => zoo.peek());
    return (await browseOffers(this.arena.db.sql, { id, ...position }, { sort: "cheapest", limit: 100, ...search }))
      .items;
  }

  buy({ id, price }: Pick<ShownOffer, "id" | "price">): Promise<Reply> {
    return this.send({ type: "buy_offer", offer_id: id, price });
  }

  /** A sitting, played with the habits that bots have. */
  async sit(mind: Pick<Situation, "strategy" | "lines"> & Pick<Player, "habits">): Promise<void> {
    const { zoos, runner } = this.arena;
    await playTurn(zoos, runner.marketView, { ...mind, zooId: this.zooId, tuning: DEFAULT_TUNING });
  }

  leave(): Promise<void> {
    return this.arena.zoos.use(this.zooId, (zoo) => zoo.erase());
  }
}
