import { AuctionPage } from "@builazoo/shared/protocol/auctions";
import { Proposals } from "@builazoo/shared/protocol/proposals";
import { StudbookPage } from "@builazoo/shared/protocol/studbook";
import { lowestBid } from "@builazoo/shared/rules/market/auctions";
import { type Dice, pick, roll, rollBetween } from "../../server/src/sim/dice.ts";
import { STUD_SPECIES } from "../staging/furnishings.ts";
import type { Player } from "./player.ts";

const STUD_FEE = 3;
const SHARE_ACCEPTED = 0.7;

/** Takes one animal out of the stock that the player sells. */
type Spare = () => { readonly id: string; readonly value: number } | undefined;

/** A player's proposals, auctions and studs, one step at each turn. */
export class Haggler {
  private turns = 0;
  private readonly steps = [
    () => this.offerStud(),
    () => this.propose(),
    () => this.auction(),
    () => this.answer(),
    () => this.hireStud(),
    () => this.bid(),
    () => this.answer(),
    () => this.bid(),
  ];

  constructor(
    private readonly player: Player,
    private readonly spare: Spare,
  ) {}

  async takeTurn(): Promise<void> {
    await this.steps[this.turns++ % this.steps.length]?.();
  }

  /** An animal, coins or both, for any animal of another player's or for nothing. */
  private async propose(): Promise<void> {
    const { player } = this;
    const page = await player.read("/api/studbook?species=zebra&limit=50", StudbookPage);
    const other = anyOf(player.dice, page?.animals, ({ zoo }) => !zoo.is_bot && zoo.id !== player.zooId);
    if (!other) return;
    const give_animal_id = roll(player.dice) < 0.7 ? this.spare()?.id : undefined;
    await player.send({
      ...{ type: "send_proposal", zoo_id: other.zoo_id, give_animal_id },
      give_coins: rollBetween(player.dice, give_animal_id ? 0 : 1, 3),
      take_animal_id: roll(player.dice) < 0.5 ? other.animal.id : undefined,
    });
  }

  /** Now and then it withdraws its own, in a race with whoever is answering. */
  private async answer(): Promise<void> {
    const { player } = this;
    for (const { id: proposal_id, to_zoo_id } of (await player.read("/api/proposals", Proposals))?.proposals ?? []) {
      const isWilling = roll(player.dice) < SHARE_ACCEPTED;
      if (to_zoo_id === player.zooId)
        await player.send({ type: isWilling ? "accept_proposal" : "decline_proposal", proposal_id });
      else if (!isWilling) await player.send({ type: "withdraw_proposal", proposal_id });
    }
  }

  private async auction(): Promise<void> {
    const animal = this.spare();
    if (animal) await this.player.send({ type: "start_auction", animal_id: animal.id, price: animal.value });
  }

  /** If the auction is its own, it tries to cancel it. */
  private async bid(): Promise<void> {
    const { player } = this;
    const page = await player.read("/api/auctions", AuctionPage);
    const auction = anyOf(player.dice, page?.auctions, ({ seller }) => seller !== null);
    if (!auction) return;
    const { id: auction_id, seller, price, has_bids } = auction;
    const coins = lowestBid(price, has_bids) + rollBetween(player.dice, 0, 5);
    await player.send(
      seller?.id === player.zooId ? { type: "cancel_auction", auction_id } : { type: "place_bid", auction_id, coins },
    );
  }

  private async offerStud(): Promise<void> {
    const animal = anyOf(this.player.dice, await this.readBreedingStock(), () => true);
    if (animal) await this.player.send({ type: "offer_stud", animal_id: animal.id, fee: STUD_FEE });
  }

  private async hireStud(): Promise<void> {
    const { player } = this;
    const page = await player.read(`/api/studbook?species=${STUD_SPECIES}&studs=true`, StudbookPage);
    const stud = anyOf(player.dice, page?.animals, ({ stud_fee }) => stud_fee === STUD_FEE);
    const mate = anyOf(player.dice, await this.readBreedingStock(), () => true);
    if (stud && mate)
      await player.send({ type: "hire_stud", stud_id: stud.animal.id, animal_id: mate.id, fee: STUD_FEE });
  }

  private async readBreedingStock(): Promise<{ readonly id: string }[] | undefined> {
    return (await this.player.readZoo())?.animals.filter(
      ({ type, stage, whereabouts }) => type === STUD_SPECIES && stage !== "baby" && whereabouts === "zoo",
    );
  }
}

function anyOf<Item>(dice: Dice, items: readonly Item[] | undefined, suits: (item: Item) => boolean): Item | undefined {
  const suitable = items?.filter(suits) ?? [];
  return suitable.length > 0 ? pick(dice, suitable) : undefined;
}
