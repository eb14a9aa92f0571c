import { SyncedPerson } from "@builazoo/shared/protocol/synced";
import type { Tile } from "@builazoo/shared/rules/land/plot";
import type { MapSchema } from "@colyseus/schema";
import type { Visitor } from "../sim/zoo.ts";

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

  show(number: number, { x, y }: Tile, look: number, isBusy: boolean, visitor?: Visitor): void {
    const pose = x | (y << 8) | (Number(isBusy) << 16) | (Number(Boolean(visitor?.pastime)) << 17);
    const known = this.shown.get(number);
    this.count++;
    if (!known) {
      const entry = new SyncedPerson({ x, y, look, is_busy: isBusy, has_ticket: visitor?.hasTicket ?? false });
      projectPastime(entry, visitor);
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
    projectPastime(known.entry, visitor);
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

function projectPastime(entry: SyncedPerson, visitor: Visitor | undefined): void {
  entry.pastime = visitor?.pastime ?? "";
  if (!visitor?.pastime || !visitor.stop) return;
  entry.sight_x = visitor.stop.x;
  entry.sight_y = visitor.stop.y;
}
