/** An offer or a wanted order, as its zoo announced it. */
export interface Notice {
  readonly id: string;
  readonly zooId: string;
  readonly price: number;
}

/** After this, another player goes for the same notice, in a race with one whose command is held up. */
const CLAIM_MS = 1500;

/** Where the players tell each other what they have on the market, which spares the server a search for each trade. */
export class Board {
  private readonly notices = new Map<string, Notice & { claimedUntil: number }>();

  pin(notice: Notice): void {
    this.notices.set(notice.id, { ...notice, claimedUntil: 0 });
  }

  remove(id: string): void {
    this.notices.delete(id);
  }

  /** Oldest first. */
  of(zooId: string): Notice[] {
    return [...this.notices.values()].filter((notice) => notice.zooId === zooId);
  }

  /** Some other zoo's oldest. A rival takes it even if it was just claimed. */
  claim(zooId: string, isRival: boolean): Notice | undefined {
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
