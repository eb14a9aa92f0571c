import { setTimeout as sleep } from "node:timers/promises";
import { biomeNamed } from "@builazoo/shared/catalog/biomes";
import { OfferPage, type OwnZooJson, WantedPage } from "@builazoo/shared/protocol/answers";
import type { Intention } from "@builazoo/shared/protocol/commands";
import { type Notice, NoticePage } from "@builazoo/shared/protocol/notices";
import { pick, roll, rollBetween } from "../../../server/src/sim/dice.ts";
import type { Player } from "../player.ts";

/** The pen that every zoo starts with. */
const FIRST_PEN = { x: 11, y: 9, width: 6, height: 4 };
/** Enough to paint it twice. */
const SAVINGS = 30;
/** Its oldest animals are never sold, so that they breed. */
const BREEDING_STOCK = 2;
const TURN_PAUSE_MS = [300, 1200] as const;
const CLOSED_PAGE_MS = 3000;

type Choice = Intention | undefined;

/** A newcomer who plays by the game's own commands, with nothing staged. */
export class Pupil {
  private ownGround: number | undefined;
  private readonly habits: readonly [share: number, choose: (zoo: OwnZooJson) => Choice | Promise<Choice>][] = [
    [0.3, (zoo) => this.sell(zoo)],
    [0.3, (zoo) => this.buy(zoo)],
    [0.15, ({ coins }) => (coins > 3 * SAVINGS ? { type: "buy_egg", kind: "local" } : undefined)],
    [0.05, (zoo) => this.order(zoo)],
    [0.15, (zoo) => this.fill(zoo)],
    [0.03, ({ offers: [offer] }) => offer && { type: "cancel_offer", offer_id: offer.offer_id }],
    [0.2, (zoo) => this.withAnimal(zoo, ({ id }) => ({ type: "feed_animal", animal_id: id }))],
    [0.1, (zoo) => this.withAnimal(zoo, ({ id }) => ({ type: "rename_animal", animal_id: id, name: "Zoé’s pet" }))],
    [0.3, ({ report }) => (report ? { type: "dismiss_report" } : undefined)],
    [0.05, () => this.readNews()],
  ];

  constructor(
    readonly player: Player,
    private readonly classmates: readonly string[],
  ) {}

  async attend(isOver: () => boolean): Promise<void> {
    const { player } = this;
    player.link ??= player.openLink();
    await this.putRight();
    while (!isOver()) {
      const zoo = await player.readZoo();
      for (const [share, choose] of this.habits) {
        const intention = zoo && roll(player.dice) < share && (await choose(zoo));
        if (intention) await player.send(intention);
      }
      await sleep(rollBetween(player.dice, ...TURN_PAUSE_MS));
      if (roll(player.dice) < 0.03) await this.closePageForAWhile();
    }
    await player.awaitCopies();
  }

  /** On the wrong ground, most animals would die well before its five minutes of presence are over. */
  async leaveCarelessly(): Promise<void> {
    await this.player.send({ type: "paint_biome", ...FIRST_PEN, biome: biomeNamed("meadow").id });
    await this.player.awaitCopies();
  }

  /** One that a bot takes first is refused, and is closed all the same. */
  async leaveMarket(): Promise<void> {
    const { player } = this;
    const zoo = await player.readZoo();
    for (const { offer_id } of zoo?.offers ?? []) await player.send({ type: "cancel_offer", offer_id });
    for (const { id } of zoo?.wanted ?? []) await player.send({ type: "cancel_wanted", wanted_id: id });
    await player.awaitCopies();
  }

  async readAllNotices(): Promise<Notice[]> {
    const all: Notice[] = [];
    for (let query: string | undefined = ""; query !== undefined; ) {
      const page: NoticePage = await this.player.call(`/api/notices?limit=100${query}`, NoticePage);
      all.push(...page.notices);
      query = page.next === null ? undefined : `&cursor=${page.next}`;
    }
    return all;
  }

  /** Gives the pen its own ground back, and the breeding stock its pen. */
  private async putRight(): Promise<void> {
    const { player } = this;
    const zoo = await player.readZoo();
    this.ownGround ??= zoo?.pens[0]?.biomes[0];
    await player.send({ type: "paint_biome", ...FIRST_PEN, biome: this.ownGround ?? 0 });
    const sheltered = zoo?.animals.filter(({ place }) => place === "shelter") ?? [];
    for (const [index, { id: animal_id }] of sheltered.entries()) {
      await player.send({ type: "leave_shelter", animal_id });
      if (index < BREEDING_STOCK) await player.send({ type: "move_animal", animal_id, x: FIRST_PEN.x, y: FIRST_PEN.y });
    }
  }

  private async closePageForAWhile(): Promise<void> {
    this.player.link?.close();
    await sleep(CLOSED_PAGE_MS);
    this.player.link = this.player.openLink();
  }

  private spareOf({ animals }: OwnZooJson): OwnZooJson["animals"] {
    return animals.filter(({ whereabouts }) => whereabouts === "zoo").slice(BREEDING_STOCK);
  }

  /** One in three is for a friend. */
  private sell(zoo: OwnZooJson): Choice {
    const { dice } = this.player;
    const animal = this.spareOf(zoo).at(0);
    const terms = roll(dice) < 1 / 3 && { reserved_for: pick(dice, this.classmates) };
    return animal && { type: "list_animal", animal_id: animal.id, price: animal.value, ...terms };
  }

  private async buy({ coins }: OwnZooJson): Promise<Choice> {
    if (coins <= SAVINGS) return undefined;
    const offers = (await this.player.read(`/api/offers?max_price=${coins - SAVINGS}`, OfferPage))?.offers ?? [];
    const offer = offers.length > 0 ? pick(this.player.dice, offers) : undefined;
    return offer && { type: "buy_offer", offer_id: offer.id, price: offer.price };
  }

  private order(zoo: OwnZooJson): Choice {
    return this.withAnimal(zoo, ({ type, value }) => ({
      type: "post_wanted",
      species: type,
      least_rarity: 1,
      price: value,
    }));
  }

  private async fill(zoo: OwnZooJson): Promise<Choice> {
    const animal = this.spareOf(zoo).at(-1);
    const order = animal && (await this.player.read(`/api/wanted?species=${animal.type}`, WantedPage))?.wanted[0];
    return order && { type: "fill_wanted", wanted_id: order.id, animal_id: animal.id };
  }

  private async readNews(): Promise<Choice> {
    const newest = (await this.player.read("/api/notices?limit=1", NoticePage))?.notices[0];
    return newest && { type: "read_notices", up_to: newest.id };
  }

  private withAnimal({ animals }: OwnZooJson, choose: (animal: OwnZooJson["animals"][number]) => Intention): Choice {
    return animals.length > 0 ? choose(pick(this.player.dice, animals)) : undefined;
  }
}
