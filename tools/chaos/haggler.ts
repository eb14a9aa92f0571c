import { AuctionPage } from "@builazoo/shared/protocol/auctions";
import { StudbookPage } from "@builazoo/shared/protocol/studbook";
import { AUCTION_LIMITS, lowestBid } from "@builazoo/shared/rules/market/auctions";
import { type Dice, pick, roll, rollBetween } from "../../server/src/sim/dice.ts";
import { BIDDING_SECONDS } from "./awards.ts";
import type { Notice } from "./board.ts";
import type { Market } from "./dealer.ts";
import type { Player } from "./player.ts";
import type { Stock } from "./stock.ts";

const SHARES = { swaps: 0.08, withAnimal: 0.4, takenBack: 0.06, declined: 0.06, searched: 0.02, outbid: 0.35 };
/** From an auction's start until its seller has heard of its end. */
const AUCTION_MS = (BIDDING_SECONDS + 2) * 1000;

/** A player's proposals and auctions. */
export class Haggler {
  private auctionsStartedAt: number[] = [];

  constructor(
    private readonly player: Player,
    private readonly market: Market,
    private readonly stock: Stock,
  ) {}

  /** An animal, coins or both, for another player's animal or for nothing. Some are withdrawn in a race with the answer. */
  async propose(): Promise<void> {
    const [{ player }, { proposals }] = [this, this.market.boards];
    const asked = this.happens("swaps") ? await this.findAnimalToAskFor() : undefined;
    const others = this.market.zooIds.filter((id) => id !== player.zooId);
    const zoo_id = asked?.zoo_id ?? pick(player.dice, others);
    if (proposals.of(zoo_id).length > 0) return;
    const give_animal_id = this.happens("withAnimal") ? this.stock.takeOut()?.id : undefined;
    const reply = await player.send({
      ...{ type: "send_proposal", zoo_id, give_animal_id, take_animal_id: asked?.animal.id },
      give_coins: rollBetween(player.dice, give_animal_id ? 0 : 1, 3),
    });
    const proposal_id = reply?.ok && reply.proposal_id;
    if (!proposal_id) return;
    proposals.pin({ id: proposal_id, zooId: zoo_id, price: 0 });
    if (this.happens("takenBack")) await player.send({ type: "withdraw_proposal", proposal_id });
  }

  /** It declines what it cannot accept, which frees the sender's place. */
  async answer(): Promise<void> {
    const [{ player }, { proposals }] = [this, this.market.boards];
    for (const { id: proposal_id } of proposals.of(player.zooId)) {
      proposals.remove(proposal_id);
      const reply = this.happens("declined") ? undefined : await player.send({ type: "accept_proposal", proposal_id });
      if (!reply?.ok) await player.send({ type: "decline_proposal", proposal_id });
    }
  }

  /** Some are cancelled, in a race with the first bid. */
  async auction(): Promise<void> {
    const [{ player }, { auctions }] = [this, this.market.boards];
    this.auctionsStartedAt = this.auctionsStartedAt.filter((at) => Date.now() < at + AUCTION_MS);
    const animal = this.auctionsStartedAt.length < AUCTION_LIMITS.started && this.stock.takeOut();
    if (!animal) return;
    const reply = await player.send({ type: "start_auction", animal_id: animal.id, price: animal.value });
    this.auctionsStartedAt.push(Date.now());
    const auction_id = reply?.ok && reply.auction_id;
    if (!auction_id) return;
    auctions.pin({ id: auction_id, zooId: player.zooId, price: animal.value });
    if (this.happens("takenBack")) await player.send({ type: "cancel_auction", auction_id });
  }

  async bid(): Promise<void> {
    const [{ player }, { auctions }] = [this, this.market.boards];
    const auction = this.happens("searched") ? await this.findAuction() : auctions.claim(player);
    if (!auction) return;
    const coins = auction.price + rollBetween(player.dice, 0, 5);
    const reply = await player.send({ type: "place_bid", auction_id: auction.id, coins });
    auctions.remove(auction.id);
    if (reply?.ok && reply.price && this.happens("outbid"))
      auctions.pin({ ...auction, price: lowestBid(reply.price, true) });
  }

  private async findAnimalToAskFor(): Promise<{ zoo_id: string; animal: { id: string } } | undefined> {
    const { player } = this;
    const page = await player.read("/api/studbook?species=zebra&limit=20", StudbookPage);
    return anyOf(player.dice, page?.animals, ({ zoo }) => !zoo.is_bot && zoo.id !== player.zooId);
  }

  /** A bot's too, but not the society's, which outlasts the run. */
  private async findAuction(): Promise<Notice | undefined> {
    const page = await this.player.read("/api/auctions", AuctionPage);
    const found = anyOf(this.player.dice, page?.auctions, ({ seller }) => seller !== null);
    return found?.seller
      ? { id: found.id, zooId: found.seller.id, price: lowestBid(found.price, found.has_bids) }
      : undefined;
  }

  private happens(what: keyof typeof SHARES): boolean {
    return roll(this.player.dice) < SHARES[what];
  }
}

function anyOf<Item>(dice: Dice, items: readonly Item[] | undefined, suits: (item: Item) => boolean): Item | undefined {
  const suitable = items?.filter(suits) ?? [];
  return suitable.length > 0 ? pick(dice, suitable) : undefined;
}
