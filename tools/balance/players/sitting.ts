import type { Intention } from "@builazoo/shared/protocol/commands";
import type { GoingPrices } from "@builazoo/shared/rules/market/going-price";
import { rankOf } from "@builazoo/shared/rules/renown";
import type { ShownOffer } from "../../../server/src/market/offers/browse.ts";
import { isTruckFull } from "../../../server/src/sim/deliveries/deliveries.ts";
import type { Zoo } from "../../../server/src/sim/zoo.ts";
import { MINUTE } from "../arena.ts";
import type { Player } from "./player.ts";

/** The seconds that a person is taken to need, to get their bearings and then for each command. */
const PACE = { arriving: 20, command: 8 };
/** Shorter than an owner counts as present. */
const BETWEEN_ROUNDS = 4 * MINUTE;
const COINS_KEPT_PER_RANK = 40;

/** One concern of a player. It acts until it has nothing more to do for now. */
export type Habit = (sitting: Sitting) => Promise<void>;

/** For what a person looks into once a visit. */
export function onceASitting(habit: Habit): Habit {
  const done = new WeakSet<Sitting>();
  return async (sitting) => {
    if (done.has(sitting)) return;
    done.add(sitting);
    await habit(sitting);
  };
}

export interface Limits {
  readonly ticks: number;
  readonly commands: number;
}

/** A stretch of time in front of the game. Once it is over, whatever a habit still tries is not sent. */
export class Sitting {
  commands = 0;
  /** Whether it passed over an animal that it wanted, for want of coins. */
  wasShortOfCoins = false;
  private readonly endsAt: number;

  private constructor(
    readonly player: Player,
    private readonly limits: Limits,
    public zoo: Zoo,
    public prices: GoingPrices,
  ) {
    this.endsAt = zoo.worldTick + limits.ticks;
  }

  static async begin(player: Player, limits: Limits): Promise<Sitting> {
    await player.guest.touch();
    const sitting = new Sitting(player, limits, await player.guest.look(), await player.guest.prices());
    await sitting.pause(PACE.arriving);
    return sitting;
  }

  get isOver(): boolean {
    return this.commands >= this.limits.commands || this.zoo.worldTick >= this.endsAt;
  }

  /** What it can spend on the zoo, and still buy an animal for the next contract. */
  get spareCoins(): number {
    return this.zoo.coins - COINS_KEPT_PER_RANK * rankOf(this.zoo.renown);
  }

  /** Goes through its habits every few minutes, until its time or its commands run out. */
  async play(habits: readonly Habit[]): Promise<void> {
    while (!this.isOver) {
      await this.player.guest.touch();
      for (const habit of habits) if (!this.isOver) await habit(this);
      await this.pause(BETWEEN_ROUNDS);
    }
    await this.player.guest.closePage();
  }

  /** Whether it was sent and accepted. */
  async send(intention: Intention): Promise<boolean> {
    if (this.isOver) return false;
    this.commands++;
    const reply = await this.player.guest.send(intention);
    await this.pause(PACE.command);
    return reply.ok;
  }

  async sendByTruck(intention: Intention): Promise<boolean> {
    while (isTruckFull(this.zoo) && !this.isOver) await this.pause(PACE.command);
    return this.send(intention);
  }

  async buy({ id, price }: ShownOffer): Promise<boolean> {
    if (price <= this.zoo.coins) return this.sendByTruck({ type: "buy_offer", offer_id: id, price });
    this.wasShortOfCoins = true;
    return false;
  }

  /** Until all that is on the road has arrived. */
  async waitForTruck(): Promise<void> {
    const dueAt = Math.max(...[...this.zoo.trips, ...this.zoo.deliveries].map(({ dueAt }) => dueAt));
    if (dueAt > this.zoo.worldTick) await this.pause(dueAt - this.zoo.worldTick);
  }

  /** Lets time pass, no further than the sitting's end, and looks again. */
  async pause(ticks: number): Promise<void> {
    const { guest } = this.player;
    await guest.arena.waitUntil(Math.min(this.endsAt, guest.arena.tick + ticks));
    this.zoo = await guest.look();
    this.prices = await guest.prices();
  }
}
