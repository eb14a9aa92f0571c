import { setTimeout as sleep } from "node:timers/promises";
import type { OwnZooJson } from "@builazoo/shared/protocol/answers";
import { rollBetween } from "../../server/src/sim/dice.ts";
import { Boards } from "./board.ts";
import { Dealer, type Market } from "./dealer.ts";
import { Journal } from "./journal.ts";
import { diceFor, type Plan } from "./plan.ts";
import { Player, type Scene } from "./player.ts";
import type { Rig } from "./rig/rig.ts";
import type { Holdings } from "./stock.ts";

/** One in so many has no socket, so that nothing but its requests keeps its zoo open. */
const PLAYERS_PER_SCRIPT = 6;
const TURN_PAUSE_MS = 80;
const SITTING_MS = [40_000, 120_000] as const;
/** Long enough for a zoo to close. It reopens in either process, which spreads the zoos again after an outage. */
const BREAK_MS = 6500;
const LOOK_PAUSE_MS = 20;
const AUCTION_LOOK_PAUSE_MS = 500;

/** All the players. */
export class Crowd implements Scene, Market {
  readonly journal = new Journal();
  readonly origins: readonly string[];
  readonly players: readonly Player[];
  isDismissed = false;
  isSeated = false;
  hasBoughtFromBot = false;
  private isTrading = true;
  private doublings = 0;
  readonly boards = new Boards();

  constructor({ games, guests }: Rig, plan: Plan) {
    this.origins = games.map(({ origin }) => origin);
    this.players = guests.map((guest, index) => new Player(guest, this, diceFor(plan, `player ${index}`)));
  }

  get zooIds(): string[] {
    return this.players.map(({ zooId }) => zooId);
  }

  get isSendingAllTwice(): boolean {
    return this.doublings > 0;
  }

  /** Spread over the processes. */
  async takeSeats(): Promise<void> {
    for (const [index, player] of this.players.entries()) {
      if ((index + 1) % PLAYERS_PER_SCRIPT !== 0)
        player.link = player.openLink(this.origins[index % this.origins.length]);
    }
    await this.until(() => this.players.every(({ link }) => !link || link.status.peek() === "open"));
    this.isSeated = true;
  }

  /** Resolves after `stopTrading`, once every command has its verdict. */
  async trade(): Promise<void> {
    await Promise.all(this.players.map((player) => this.play(player)));
  }

  stopTrading(): void {
    this.isTrading = false;
  }

  dismiss(): void {
    this.stopTrading();
    this.isDismissed = true;
    for (const { link } of this.players) link?.close();
  }

  /** Resolves once a command has been doubled. */
  async sendAllTwice(forAWhile: () => Promise<void>): Promise<void> {
    const { counts } = this.journal;
    const before = counts.sentTwice;
    this.doublings++;
    await Promise.all([forAWhile(), this.until(() => counts.sentTwice > before)]);
    this.doublings--;
  }

  async readEveryZoo(): Promise<OwnZooJson[]> {
    const zoos = await Promise.all(this.players.map((player) => player.readZoo()));
    return zoos.filter((zoo) => zoo !== undefined);
  }

  async readAllHoldings(): Promise<Holdings[]> {
    const zoos = await Promise.all(this.players.map((player) => player.readHoldings()));
    return zoos.filter((zoo) => zoo !== undefined);
  }

  /** Resolves when no player has a part in an open auction. */
  async seeAuctionsOut(): Promise<void> {
    const isBidding = ({ deposits }: OwnZooJson): boolean => deposits.some(({ kind }) => kind !== "proposal");
    while ((await this.readEveryZoo()).some(isBidding)) await sleep(AUCTION_LOOK_PAUSE_MS);
  }

  async until(isSo: () => boolean): Promise<void> {
    while (!isSo() && !this.isDismissed) await sleep(LOOK_PAUSE_MS);
  }

  private async play(player: Player): Promise<void> {
    const dealer = new Dealer(player, this);
    while (this.isTrading) {
      const breakAt = Date.now() + rollBetween(player.dice, ...SITTING_MS);
      while (this.isTrading && Date.now() < breakAt) await Promise.all([dealer.takeTurn(), sleep(TURN_PAUSE_MS)]);
      await player.awaitCopies();
      if (this.isTrading) await this.takeBreak(player);
    }
  }

  private async takeBreak(player: Player): Promise<void> {
    const { link } = player;
    link?.close();
    await sleep(BREAK_MS);
    if (link && !this.isDismissed) player.link = player.openLink();
  }
}
