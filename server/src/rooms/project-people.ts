import { SyncedPerson } from "@builazoo/shared/protocol/synced";
import type { Tile } from "@builazoo/shared/rules/land/plot";
import type { MapSchema } from "@colyseus/schema";

interface Shown {
  readonly entry: SyncedPerson;
  pose: number;
  round: number;
}

/** Shows visitors or keepers, each under a number of its own. A round is a `show` for each, and then `finish`. */
export class PeopleProjector {
  private readonly shown = new Map<number, Shown>();
  private round = 0;
  private count = 0;

  constructor(private readonly synced: MapSchema<SyncedPerson>) {}

  show(number: number, { x, y }: Tile, look: number, isBusy: boolean, hasTicket = false): void {
    const pose = x | (y << 8) | (Number(isBusy) << 16);
    const known = this.shown.get(number);
    this.count++;
    if (!known) {
      const entry = new SyncedPerson({ x, y, look, is_busy: isBusy, has_ticket: hasTicket });
      this.synced.set(String(number), entry);
      this.shown.set(number, { entry, pose, round: this.round });
      return;
    }
    known.round = this.round;
    if (known.pose === pose) return;
    known.pose = pose;
    known.entry.x = x;
    known.entry.y = y;
    known.entry.is_busy = isBusy;
  }

  /** Those that were not shown in this round have left. */
  finish(): void {
    for (const [number, { round }] of this.count < this.shown.size ? this.shown : []) {
      if (round === this.round) continue;
      this.shown.delete(number);
      this.synced.delete(String(number));
    }
    this.round++;
    this.count = 0;
  }
}
