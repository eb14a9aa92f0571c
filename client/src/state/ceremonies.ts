import type { ZooEvent } from "@builazoo/shared/protocol/events";
import { computed, signal } from "@preact/signals";
import { RareBirths } from "./rare-births.ts";
import type { CardView } from "./views.ts";
import type { ZooFeed } from "./zoo-feed.ts";

export type Payment = Extract<ZooEvent, { type: "contract_filled" | "animal_rewilded" }>;
export type Promotion = Extract<ZooEvent, { type: "rank_reached" }>;
/** A payment's animal is unknown if this page never saw it on the truck. */
export type Ceremony = (Payment & { readonly animal: CardView | undefined }) | Promotion;

export function isCelebrated(event: ZooEvent): event is Payment | Promotion {
  return event.type === "contract_filled" || event.type === "animal_rewilded" || event.type === "rank_reached";
}

/** The news that deserves more than a toast, shown one at a time. */
export class Ceremonies {
  private readonly waiting = signal<readonly Ceremony[]>([]);
  readonly current = computed((): Ceremony | undefined => this.waiting.value[0]);
  /** They wait for a quiet moment, and hold up no other. */
  readonly births: RareBirths;

  constructor(home: ZooFeed) {
    this.births = new RareBirths(home);
    // An animal may be off the synced truck before its event comes.
    const passengers = new Map<string, CardView>();
    home.deliveries.subscribe((deliveries) => {
      for (const { animal } of deliveries) passengers.set(animal.id, animal);
    });
    home.onEvent((event) => {
      if (!isCelebrated(event)) return;
      const ceremony = event.type === "rank_reached" ? event : { ...event, animal: passengers.get(event.animal_id) };
      if ("animal_id" in event) passengers.delete(event.animal_id);
      this.waiting.value = [...this.waiting.value, ceremony];
    });
  }

  end(ceremony: Ceremony): void {
    this.waiting.value = this.waiting.value.filter((other) => other !== ceremony);
  }
}
