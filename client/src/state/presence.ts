import type { ZooState } from "@builazoo/shared/protocol/synced";
import type { Link } from "../net/link.ts";

/** Well within the five minutes for which an owner counts as present. */
const TOUCH_PAUSE_MS = 30_000;

/** Tells the server whether the owner is here. A tab that is merely left open counts as away. */
export class Presence {
  private touchedAt = Number.NEGATIVE_INFINITY;
  private hasBeenSeen = false;

  constructor(private readonly link: Link<ZooState>) {
    link.status.subscribe((status) => {
      // The server takes a lost socket for an absence, so the next touch must not wait.
      this.touchedAt = Number.NEGATIVE_INFINITY;
      // Opening the page is a touch of it; a reconnection in a tab that was left open is not.
      if (status === "open" && (document.hidden || !this.hasBeenSeen)) this.noteVisibility();
    });
  }

  noteActivity(): void {
    if (this.link.status.peek() !== "open" || performance.now() - this.touchedAt < TOUCH_PAUSE_MS) return;
    this.touchedAt = performance.now();
    this.hasBeenSeen = true;
    void this.link.request("touch");
  }

  /** A locked phone may keep its socket, but its owner can save no animal. */
  noteVisibility(): void {
    this.touchedAt = Number.NEGATIVE_INFINITY;
    if (document.hidden) void this.link.request("away");
    else this.noteActivity();
  }
}
