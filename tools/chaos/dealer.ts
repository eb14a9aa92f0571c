import { OfferPage } from "@builazoo/shared/protocol/answers";
import { baseValue } from "@builazoo/shared/rules/animals/worth";
import { RESALE_DELAY } from "@builazoo/shared/rules/market/trade";
import { pick, roll } from "../../server/src/sim/dice.ts";
import type { Boards } from "./board.ts";
import { Breeder } from "./breeder.ts";
import { Haggler } from "./haggler.ts";
import { STOCK, TIME_SCALE } from "./plan.ts";
import type { Player } from "./player.ts";
import { Stock } from "./stock.ts";

/** Above this it releases animals, and otherwise it buys eggs, so that the stock neither swells nor drains. */
const USUAL_ANIMALS = STOCK.eggs + STOCK.studs;
/** A player that has this many only sells, so that the stock stays spread. */
const MOST_ANIMALS = USUAL_ANIMALS + 10;
const OFFERS_AT_ONCE = 3;
const ORDERS_AT_ONCE = 2;

export interface Market {
  readonly boards: Boards;
  readonly zooIds: readonly string[];
  /** Until then an earlier release may be serving, so the players keep to offers and orders. */
  readonly isSeated: boolean;
  /** Until one has, the players try more often, so that the shortest run has such a deal too. */
  hasBoughtFromBot: boolean;
}

type Habit = readonly [share: number, act: () => Promise<unknown>];

/** What a player does: it deals in each turn, and now and then does something else whose effect can be counted. */
export class Dealer {
  private readonly stock: Stock;
  private readonly habits: readonly Habit[];
  private readonly newerHabits: readonly Habit[];

  constructor(
    private readonly player: Player,
    private readonly market: Market,
  ) {
    this.stock = new Stock(player, (RESALE_DELAY / TIME_SCALE) * 1000);
    const haggler = new Haggler(player, market, this.stock);
    const breeder = new Breeder(player, market.boards.studs, this.stock);
    this.habits = [
      [0.3, () => this.fill()],
      [0.7, () => this.sell()],
      [1, () => this.buy()],
      [1, () => this.order()],
      [0.01, () => this.withdraw()],
      [0.03, () => this.withAnimal((animal_id) => player.send({ type: "feed_animal", animal_id }))],
      [0.03, () => this.withAnimal((animal_id) => player.send({ type: "rename_animal", animal_id, name: "Pip" }))],
      [0.01, () => this.evenStock()],
    ];
    this.newerHabits = [
      [1, () => breeder.takeTurn()],
      [0.12, () => haggler.propose()],
      [1, () => haggler.answer()],
      [0.1, () => haggler.auction()],
      [0.3, () => haggler.bid()],
      [0.005, () => this.buyFromBot()],
      [0.1, async () => market.hasBoughtFromBot || this.buyFromBot()],
    ];
  }

  async takeTurn(): Promise<void> {
    await this.stock.look();
    for (const [share, act] of [...(this.market.isSeated ? this.newerHabits : []), ...this.habits]) {
      if (roll(this.player.dice) < share) await act();
    }
  }

  private async sell(): Promise<void> {
    const [{ player }, { offers }] = [this, this.market.boards];
    const animal = offers.of(player.zooId).length < OFFERS_AT_ONCE && this.stock.takeOut();
    if (!animal) return;
    const price = animal.value;
    const reply = await player.send({ type: "list_animal", animal_id: animal.id, price });
    if (reply?.ok && reply.offer_id) offers.pin({ id: reply.offer_id, zooId: player.zooId, price });
  }

  private async buy(): Promise<void> {
    const [{ player }, { offers }] = [this, this.market.boards];
    const offer = this.hasRoom() && offers.claim(player);
    if (offer)
      offers.settle(offer.id, await player.send({ type: "buy_offer", offer_id: offer.id, price: offer.price }));
  }

  private async order(): Promise<void> {
    const [{ player }, { orders }] = [this, this.market.boards];
    if (!this.hasRoom() || orders.of(player.zooId).length >= ORDERS_AT_ONCE) return;
    const price = baseValue(1);
    const reply = await player.send({ type: "post_wanted", species: "zebra", least_rarity: 1, price });
    if (reply?.ok && reply.wanted_id) orders.pin({ id: reply.wanted_id, zooId: player.zooId, price });
  }

  private async fill(): Promise<void> {
    const [{ player }, { orders }] = [this, this.market.boards];
    const egg = this.stock.takeOut(({ type, stage }) => type === "zebra" && stage === "egg");
    const order = egg && orders.claim(player);
    if (!egg || !order) return;
    orders.settle(order.id, await player.send({ type: "fill_wanted", wanted_id: order.id, animal_id: egg.id }));
  }

  /** In a race with whoever is taking them. */
  private async withdraw(): Promise<void> {
    const [{ player }, { offers, orders }] = [this, this.market.boards];
    const [[offer], [order]] = [offers.of(player.zooId), orders.of(player.zooId)];
    if (offer) offers.settle(offer.id, await player.send({ type: "cancel_offer", offer_id: offer.id }));
    if (order) orders.settle(order.id, await player.send({ type: "cancel_wanted", wanted_id: order.id }));
  }

  private async buyFromBot(): Promise<void> {
    const page = await this.player.read("/api/offers", OfferPage);
    const offers = page?.offers.filter(({ seller }) => seller.is_bot) ?? [];
    if (offers.length === 0) return;
    const { id, price } = pick(this.player.dice, offers);
    const reply = await this.player.send({ type: "buy_offer", offer_id: id, price });
    if (reply?.ok) this.market.hasBoughtFromBot = true;
  }

  private async evenStock(): Promise<void> {
    const { player, stock } = this;
    if (stock.animals.length <= USUAL_ANIMALS) return void (await player.send({ type: "buy_egg", kind: "local" }));
    const animal = stock.takeOut(({ stage }) => stage !== "egg");
    if (animal) await player.send({ type: "release_animal", animal_id: animal.id });
  }

  private hasRoom(): boolean {
    return this.stock.animals.length < MOST_ANIMALS;
  }

  private async withAnimal(act: (animalId: string) => Promise<unknown>): Promise<void> {
    const hatched = this.stock.animals.filter(({ stage }) => stage !== "egg");
    if (hatched.length > 0) await act(pick(this.player.dice, hatched).id);
  }
}
