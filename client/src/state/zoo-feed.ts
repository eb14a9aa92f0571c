import { gradeOf, type Levels } from "@builazoo/shared/catalog/facilities";
import { ClashLog } from "@builazoo/shared/protocol/clashes";
import { Desk, EMPTY_DESK } from "@builazoo/shared/protocol/desk";
import { ZooEvent } from "@builazoo/shared/protocol/events";
import { Affairs, Report } from "@builazoo/shared/protocol/office";
import { ZooState } from "@builazoo/shared/protocol/synced";
import { Album } from "@builazoo/shared/rules/animals/album";
import { Plot } from "@builazoo/shared/rules/land/plot-schemas";
import { type Terrain, terrainOf } from "@builazoo/shared/rules/land/terrain";
import type { Builder } from "@builazoo/shared/rules/land/works";
import { distanceBetween, type Point } from "@builazoo/shared/rules/map/geography";
import { tripTicks } from "@builazoo/shared/rules/market/trade";
import { computed, type ReadonlySignal } from "@preact/signals";
import { z } from "zod";
import { duration } from "../i18n/words.ts";
import { Listeners } from "../listeners.ts";
import type { Credentials } from "../net/api.ts";
import { Link } from "../net/link.ts";
import type { AnimalView, DeliveryView, Estate, OfferView, TripView, ZooView } from "./views.ts";

/** One zoo as it lives on the server: the player's own, or one that is being visited. */
export class ZooFeed {
  readonly link: Link<ZooState>;
  readonly zoo: ReadonlySignal<ZooView | undefined>;
  readonly animals = computed((): AnimalView[] => Object.values(this.zoo.value?.animals ?? {}));
  /** The office is synced to the owner alone, so a visitor sees what comes from it empty. */
  readonly coins = computed((): number => this.zoo.value?.office?.coins ?? 0);
  readonly unreadNotices = computed((): number => this.zoo.value?.office?.unread_notices ?? 0);
  readonly offers = computed((): OfferView[] => Object.values(this.zoo.value?.office?.offers ?? {}));
  readonly trips = computed((): TripView[] => Object.values(this.zoo.value?.office?.trips ?? {}));
  readonly deliveries = computed((): DeliveryView[] => Object.values(this.zoo.value?.office?.deliveries ?? {}));
  /** Purchases and deliveries share the truck's places. */
  readonly truckLoad = computed((): number => this.trips.value.length + this.deliveries.value.length);
  readonly isTruckFull = computed((): boolean => {
    const levels = this.estate.value?.levels;
    return levels !== undefined && this.truckLoad.value >= gradeOf(levels, "truck").slots;
  });
  readonly affairs = parsed(Affairs, () => this.zoo.value?.office?.affairs);
  readonly renown = computed((): number => this.affairs.value?.renown ?? 0);
  readonly rank = computed((): number => this.affairs.value?.rank ?? 1);
  readonly report = parsed(Report, () => this.zoo.value?.office?.report);
  readonly clashes = parsed(z.array(ClashLog), () => this.zoo.value?.office?.clashes);
  readonly album = parsed(Album, () => this.zoo.value?.office?.album);
  readonly desk = computed((): Desk => this.syncedDesk.value ?? EMPTY_DESK);
  readonly builder = computed((): Builder => {
    const { researched = [], decorations_owned: owned = {} } = this.affairs.value ?? {};
    return { researched, owned, rank: this.rank.value };
  });
  readonly terrain = computed((): Terrain | undefined => this.plot.value && terrainOf(this.plot.value));
  readonly estate = computed((): Estate | undefined => {
    const [zoo, terrain, researched] = [this.zoo.value, this.terrain.value, this.affairs.value?.researched ?? []];
    const [animals, rank] = [this.animals.value, this.rank.value];
    return zoo && terrain && { zoo, terrain, animals, levels: zoo.levels as Levels, researched, rank };
  });

  private readonly syncedDesk = parsed(Desk, () => this.zoo.value?.office?.desk);
  private readonly plot = parsed(Plot, () => this.zoo.value?.plot);
  private readonly tick = computed((): number => this.zoo.value?.tick ?? 0);
  private readonly listeners = new Listeners<[event: ZooEvent]>();
  readonly onEvent = this.listeners.add;
  private readonly foretold = new Set<string>();
  private tickedAt = 0;

  constructor(credentials: Credentials, zooId: string) {
    this.link = new Link({
      credentials,
      seat: { room: "zoo", zoo_id: zooId },
      schema: ZooState,
      onMessage: { events: (events) => this.tell(knownEventsIn(events)) },
    });
    this.zoo = this.link.state;
    this.tick.subscribe(() => {
      this.tickedAt = performance.now();
    });
  }

  /** Its site on the map. */
  get position(): Point {
    const zoo = this.zoo.peek();
    return { x: zoo?.map_x ?? 0, y: zoo?.map_y ?? 0 };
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

  /** So many ticks, in words and in real time. */
  timeFor(ticks: number): string {
    return duration(Math.max(0, Math.ceil(ticks / this.pace)));
  }

  timeUntil(worldTick: number): string {
    return this.timeFor(worldTick - this.tick.value);
  }

  /** How long its truck would take to a seller and back, in words. */
  tripTo(seller: Point): string {
    return this.tripOver(distanceBetween(this.position, seller));
  }

  /** The same, for a seller so many map units away. */
  tripOver(distance: number): string {
    const levels = this.estate.value?.levels;
    const speed = levels ? gradeOf(levels, "truck").speed : 1;
    return this.timeFor(tripTicks({ x: 0, y: 0 }, { x: distance, y: 0 }, speed));
  }

  /** Tells of an event now, instead of when the server does. Returns what to call once its command is answered. */
  foretell(event: ZooEvent): () => void {
    this.listeners.tell(event);
    this.foretold.add(keyOf(event));
    return () => this.foretold.delete(keyOf(event));
  }

  private tell(events: readonly ZooEvent[]): void {
    for (const event of events) if (!this.foretold.delete(keyOf(event))) this.listeners.tell(event);
  }
}

/** One by one, so that an event of a newer release costs none of the others in its batch. */
function knownEventsIn(batch: unknown): ZooEvent[] {
  return (z.array(z.unknown()).safeParse(batch).data ?? []).flatMap((event) => ZooEvent.safeParse(event).data ?? []);
}

function keyOf(event: ZooEvent): string {
  return "animal_id" in event ? `${event.type} ${event.animal_id}` : event.type;
}

/** A field that is synced as JSON. It gives the same object for as long as the text is the same. */
function parsed<Value>(schema: z.ZodType<Value>, read: () => string | undefined): ReadonlySignal<Value | undefined> {
  const json = computed(read);
  return computed(() => (json.value ? schema.parse(JSON.parse(json.value)) : undefined));
}
