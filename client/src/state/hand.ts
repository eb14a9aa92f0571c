import type { RefusalCode } from "@builazoo/shared/protocol/refusals";
import { computed, signal } from "@preact/signals";
import type { Outbox } from "../net/outbox.ts";
import type { Lot } from "./views.ts";

/** The offer that the player has picked up, by a drag, a tap or a search. The server holds it for a few seconds. */
export class Hand {
  /** As it was when it was picked up: that is the price at which it is bought, or not at all. */
  readonly lot = signal<Lot>();
  readonly offerId = computed((): string | undefined => this.lot.value?.offer.id);

  constructor(
    private readonly outbox: Pick<Outbox, "send" | "isConnected">,
    private readonly onRefusal: (code: RefusalCode) => void,
  ) {}

  take(lot: Lot): void {
    const { id } = lot.offer;
    const last = this.offerId.peek();
    this.lot.value = lot;
    // A hold that waited for the link to come back would come after the hand had moved on.
    if (id !== last && this.outbox.isConnected) void this.hold(id, last !== undefined);
  }

  letGo(): void {
    if (!this.lot.peek()) return;
    this.lot.value = undefined;
    this.release();
  }

  /** Says whether it was bought. The hold lasts until the answer, so that nobody comes between. */
  async buy({ offer: { id, price } }: Lot): Promise<boolean> {
    const wasInHand = this.offerId.peek() === id;
    if (wasInHand) this.lot.value = undefined;
    const reply = await this.outbox.send({ type: "buy_offer", offer_id: id, price });
    if (reply.ok) return true;
    this.onRefusal(reply.code);
    if (wasInHand && !this.lot.peek()) this.release();
    return false;
  }

  private async hold(offerId: string, replacesAnother: boolean): Promise<void> {
    const reply = await this.outbox.send({ type: "hold_offer", offer_id: offerId });
    if (reply.ok || this.offerId.peek() !== offerId) return;
    // Only a hold that is granted ends the one before it.
    if (replacesAnother) this.release();
    // It can be bought all the same.
    if (reply.code === "hold_too_soon") return;
    this.lot.value = undefined;
    this.onRefusal(reply.code);
  }

  private release(): void {
    if (this.outbox.isConnected) void this.outbox.send({ type: "release_hold" });
  }
}
