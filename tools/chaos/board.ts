import type { RefusalCode } from "@builazoo/shared/protocol/refusals";
import type { Reply } from "@builazoo/shared/protocol/replies";
import { roll } from "../../server/src/sim/dice.ts";
import type { Player } from "./player.ts";

/** An offer, a wanted order, an auction, a stud or a proposal, as its zoo announced it. */
export interface Notice {
  readonly id: string;
  readonly zooId: string;
  readonly price: number;
}

/** After this, another player goes for the same notice, in a race with one whose command is held up. */
const CLAIM_MS = 1500;
const SHARE_OF_RIVALS = 0.03;
const DEAD_ENDS: readonly RefusalCode[] = ["offer_gone", "unknown_offer", "wanted_gone", "price_changed"];

/** Where the players tell each other what they have on the market, which spares the server a search for each trade. */
export class Board {
  private readonly notices = new Map<string, Notice & { claimedUntil: number }>();

  pin(notice: Notice): void {
    this.notices.set(notice.id, { ...notice, claimedUntil: 0 });
  }

  remove(id: string): void {
    this.notices.delete(id);
  }

  /** Removes the notice if the reply shows that it is of no more use to anyone. */
  settle(id: string, reply: Reply | undefined): void {
    if (reply && (reply.ok || DEAD_ENDS.includes(reply.code))) this.remove(id);
  }

  /** Oldest first. */
  of(zooId: string): Notice[] {
    return [...this.notices.values()].filter((notice) => notice.zooId === zooId);
  }

  /** Some other zoo's oldest. Now and then it is one that was just claimed, so that two players race for it. */
  claim({ zooId, dice }: Pick<Player, "zooId" | "dice">): Notice | undefined {
    const isRival = roll(dice) < SHARE_OF_RIVALS;
    const passed = new Set([zooId]);
    for (const notice of this.notices.values()) {
      if (passed.has(notice.zooId)) continue;
      passed.add(notice.zooId);
      if (!isRival && notice.claimedUntil > Date.now()) continue;
      notice.claimedUntil = Date.now() + CLAIM_MS;
      return notice;
    }
    return undefined;
  }
}

export class Boards {
  readonly offers = new Board();
  readonly orders = new Board();
  readonly auctions = new Board();
  readonly studs = new Board();
  /** Each is pinned under the zoo that it was sent to. */
  readonly proposals = new Board();
}
