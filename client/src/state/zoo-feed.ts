import type { ZooEvent } from "@builazoo/shared/protocol/events";
import { ZooState } from "@builazoo/shared/protocol/synced";
import { Plot } from "@builazoo/shared/rules/plot";
import { type Terrain, terrainOf } from "@builazoo/shared/rules/terrain";
import { computed, type ReadonlySignal } from "@preact/signals";
import type { Credentials } from "../net/api.ts";
import { Link } from "../net/link.ts";
import type { AnimalView, OfferView, TripView, ZooView } from "./views.ts";

/** One zoo as it lives on the server: the player's own, or one that is being visited. */
export class ZooFeed {
  readonly link: Link<ZooState>;
  readonly zoo: ReadonlySignal<ZooView | undefined>;
  readonly animals = computed((): AnimalView[] => Object.values(this.zoo.value?.animals ?? {}));
  /** The office is synced to the owner alone, so a visitor sees these three empty. */
  readonly coins = computed((): number => this.zoo.value?.office?.coins ?? 0);
  readonly offers = computed((): OfferView[] => Object.values(this.zoo.value?.office?.offers ?? {}));
  readonly trips = computed((): TripView[] => Object.values(this.zoo.value?.office?.trips ?? {}));
  /** The same object for as long as the plot is the same. */
  readonly terrain = computed((): Terrain | undefined => {
    const json = this.plotJson.value;
    return json ? terrainOf(Plot.parse(JSON.parse(json))) : undefined;
  });

  private readonly plotJson = computed((): string | undefined => this.zoo.value?.plot);
  private readonly tick = computed((): number => this.zoo.value?.tick ?? 0);
  private readonly listeners = new Set<(event: ZooEvent) => void>();
  private tickedAt = 0;

  constructor(credentials: Credentials, zooId: string) {
    this.link = new Link({
      credentials,
      seat: { room: "zoo", zoo_id: zooId },
      schema: ZooState,
      onMessage: { events: (events) => this.tell(events as ZooEvent[]) },
    });
    this.zoo = this.link.state;
    this.tick.subscribe(() => {
      this.tickedAt = performance.now();
    });
  }

  /** Ticks a real second. */
  get pace(): number {
    return this.zoo.peek()?.time_scale ?? 1;
  }

  /** The world's tick with its fraction, for what moves between two patches. It never runs far ahead of the server. */
  smoothTick(): number {
    const elapsed = ((performance.now() - this.tickedAt) / 1000) * this.pace;
    return this.tick.peek() + Math.min(elapsed, Math.max(1, this.pace / 4));
  }

  /** Real seconds until a world tick. */
  secondsUntil(worldTick: number): number {
    return Math.max(0, Math.ceil((worldTick - this.tick.value) / this.pace));
  }

  /** Returns what stops the calls. */
  onEvent(listener: (event: ZooEvent) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  private tell(events: readonly ZooEvent[]): void {
    for (const event of events) {
      for (const listener of this.listeners) listener(event);
    }
  }
}
