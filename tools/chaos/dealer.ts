import { OfferPage } from "@builazoo/shared/protocol/answers";
import type { RefusalCode } from "@builazoo/shared/protocol/refusals";
import type { Reply } from "@builazoo/shared/protocol/replies";
import { baseValue } from "@builazoo/shared/rules/animals/worth";
import { MAX_WANTED } from "@builazoo/shared/rules/market/wanted";
import { pick, roll, rollBetween } from "../../server/src/sim/dice.ts";
import { STUD_SPECIES } from "../staging/furnishings.ts";
import type { Board } from "./board.ts";
import { deliver } from "./deliveries.ts";
import { Haggler } from "./haggler.ts";
import type { Player } from "./player.ts";

/** A player that has this many only sells, so that the stock stays spread. */
const MOST_ANIMALS = 68;
/** Above this it releases animals, and otherwise it buys eggs, so that the stock neither swells nor drains. */
const USUAL_ANIMALS = 52;
/** An animal that is delivered leaves for good, so this makes the stock last through a run. */
const TURNS_PER_DELIVERY = 75;
/** Each takes several requests. It is frequent at first, so that a short run has every kind of deal. */
const TURNS_PER_HAGGLE = { first: 2, later: 25, firstUntil: 40 };
const OFFERS_AT_ONCE = 3;
const SHARE_OF_RIVALS = 0.03;
/** After these, a notice is of no use to anyone. */
const DEAD_ENDS: readonly RefusalCode[] = ["offer_gone", "unknown_offer", "wanted_gone", "price_changed"];

interface Stock {
  readonly id: string;
  readonly type: string;
  readonly stage: string;
  readonly value: number;
  /** Unknown to a script, which finds out by trying. */
  readonly isSaleable: boolean;
}

export interface Boards {
  readonly offers: Board;
  readonly orders: Board;
}

/** What a player does: it sells and buys in each turn, and now and then something else whose effect can be counted. */
export class Dealer {
  private stock: Stock[] = [];
  private onTheGrounds = 0;
  private turns = 0;
  private readonly haggler: Haggler;

  private readonly sidelines: readonly [share: number, act: () => Promise<unknown>][] = [
    [0.08, () => this.order()],
    [0.1, () => this.fill()],
    [0.02, () => this.withdraw()],
    [0.02, () => this.buyFromBot()],
    [0.06, () => this.withAnimal((animal_id) => this.player.send({ type: "feed_animal", animal_id }))],
    [0.06, () => this.withAnimal((animal_id) => this.player.send({ type: "rename_animal", animal_id, name: "Pip" }))],
    [0.04, () => this.evenStock()],
  ];

  constructor(
    private readonly player: Player,
    private readonly boards: Boards,
  ) {
    this.haggler = new Haggler(player, () => this.takeOut());
  }

  async takeTurn(): Promise<void> {
    if (this.turns++ % TURNS_PER_DELIVERY === 0) await deliver(this.player);
    await this.takeStock();
    await this.sell();
    if (this.onTheGrounds < MOST_ANIMALS) await this.buy();
    const { first, later, firstUntil } = TURNS_PER_HAGGLE;
    if (this.turns % (this.turns <= firstUntil ? first : later) === 0) await this.haggler.takeTurn();
    for (const [share, act] of this.sidelines) if (roll(this.player.dice) < share) await act();
  }

  /** From the synced state. A script reads its zoo again when it has tried all that it had. */
  private async takeStock(): Promise<void> {
    const state = this.player.link?.state.peek();
    if (state) {
      this.stock = Object.values(state.animals).map(({ id, type, stage, value, listable_at }) => ({
        ...{ id, type, stage, value },
        isSaleable: listable_at === 0,
      }));
      this.onTheGrounds = this.stock.length;
    } else if (!this.stock.some(({ isSaleable, type }) => isSaleable && type !== STUD_SPECIES)) {
      const animals = (await this.player.readZoo())?.animals ?? [];
      this.stock = animals.map((animal) => ({ ...animal, isSaleable: animal.whereabouts === "zoo" }));
      this.onTheGrounds = this.stock.filter(({ isSaleable }) => isSaleable).length;
    }
  }

  private takeOut(isFit: (animal: Stock) => boolean = () => true): Stock | undefined {
    const animal = this.stock.find((one) => one.isSaleable && one.type !== STUD_SPECIES && isFit(one));
    this.stock = this.stock.filter((other) => other !== animal);
    return animal;
  }

  private async sell(): Promise<void> {
    const { player, boards } = this;
    const animal = boards.offers.of(player.zooId).length < OFFERS_AT_ONCE && this.takeOut();
    if (!animal) return;
    const price = animal.value;
    const reply = await player.send({ type: "list_animal", animal_id: animal.id, price });
    if (reply?.ok && reply.offer_id) boards.offers.pin({ id: reply.offer_id, zooId: player.zooId, price });
    // A script's next in line was bought later still.
    if (reply?.ok === false && reply.code === "recently_bought") this.stock = [];
  }

  private async buy(): Promise<void> {
    const { player, boards } = this;
    const offer = boards.offers.claim(player.zooId, roll(player.dice) < SHARE_OF_RIVALS);
    if (!offer) return;
    const reply = await player.send({ type: "buy_offer", offer_id: offer.id, price: offer.price });
    if (isClosedBy(reply)) boards.offers.remove(offer.id);
  }

  private async order(): Promise<void> {
    const { player, boards } = this;
    if (boards.orders.of(player.zooId).length >= MAX_WANTED) return;
    const price = baseValue(1);
    const reply = await player.send({ type: "post_wanted", species: "zebra", least_rarity: 1, price });
    if (reply?.ok && reply.wanted_id) boards.orders.pin({ id: reply.wanted_id, zooId: player.zooId, price });
  }

  private async fill(): Promise<void> {
    const { player, boards } = this;
    const order = boards.orders.claim(player.zooId, roll(player.dice) < SHARE_OF_RIVALS);
    const egg = order && this.takeOut(({ type, stage }) => type === "zebra" && stage === "egg");
    if (!order || !egg) return;
    const reply = await player.send({ type: "fill_wanted", wanted_id: order.id, animal_id: egg.id });
    if (isClosedBy(reply)) boards.orders.remove(order.id);
  }

  /** In a race with whoever is taking them. */
  private async withdraw(): Promise<void> {
    const { player, boards } = this;
    const [[offer], [order]] = [boards.offers.of(player.zooId), boards.orders.of(player.zooId)];
    if (offer && isClosedBy(await player.send({ type: "cancel_offer", offer_id: offer.id }))) {
      boards.offers.remove(offer.id);
    }
    if (order && isClosedBy(await player.send({ type: "cancel_wanted", wanted_id: order.id }))) {
      boards.orders.remove(order.id);
    }
  }

  private async buyFromBot(): Promise<void> {
    const page = await this.player.read("/api/offers", OfferPage);
    const offers = page?.offers.filter(({ seller }) => seller.is_bot) ?? [];
    if (offers.length === 0) return;
    const { id, price } = pick(this.player.dice, offers);
    await this.player.send({ type: "buy_offer", offer_id: id, price });
  }

  private evenStock(): Promise<unknown> {
    if (this.onTheGrounds <= USUAL_ANIMALS) return this.player.send({ type: "buy_egg", kind: "local" });
    return this.withAnimal((animal_id) => this.player.send({ type: "release_animal", animal_id }));
  }

  /** A hatched one, if there is any. */
  private async withAnimal(act: (animalId: string) => Promise<unknown>): Promise<void> {
    const hatched = this.stock.filter(({ stage, type }) => stage !== "egg" && type !== STUD_SPECIES);
    const choice = hatched.length > 0 ? hatched : this.stock;
    const animal = choice[rollBetween(this.player.dice, 0, choice.length - 1)];
    if (animal) await act(animal.id);
  }
}

function isClosedBy(reply: Reply | undefined): boolean {
  return reply !== undefined && (reply.ok || DEAD_ENDS.includes(reply.code));
}
