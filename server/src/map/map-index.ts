import { setTimeout as sleep } from "node:timers/promises";
import type { Viewport } from "@builazoo/shared/protocol/requests";
import { spotAtRadius } from "@builazoo/shared/rules/map/geography";
import { spotUnder } from "@builazoo/shared/rules/map/spots";
import PQueue from "p-queue";
import type { Sql } from "../db/database.ts";
import { steadyNow } from "../host/steady-time.ts";
import { CHANGES_KEPT_SECONDS, readChanges } from "../world/change-feed.ts";
import { compareTrips, compareZoos, isIn, type MapChange } from "./map-change.ts";
import { type PublicZoo, readPublicZoos } from "./public-zoos.ts";
import { type PublicTrip, readTrips } from "./traffic.ts";

const CELL_SIZE = 1000;
const LEAST_PAUSE_MS = 200;
/** After a silence this long the feed may have forgotten changes, so everything is read again. */
const STALE_AFTER_MS = (CHANGES_KEPT_SECONDS / 2) * 1000;

/** This process's copy of the map, filed by cell so that a look costs the same in a world of any size. */
export class MapIndex {
  /** Every truck that is on the road. */
  trips: readonly PublicTrip[] = [];
  /** The number of the outermost zoo's spot. */
  frontier = 0;
  private readonly cells = new Map<string, Map<string, PublicZoo>>();
  private readonly cellsByZoo = new Map<string, Map<string, PublicZoo>>();
  private readonly listeners = new Set<(change: MapChange) => void>();
  private readonly readings = new PQueue({ concurrency: 1 });
  private catchingUp: Promise<void> | undefined;
  private cursor = 0;
  private refreshedAt = Number.NEGATIVE_INFINITY;

  constructor(private readonly db: Sql) {}

  /** One at a time, or an older reading could be filed over a newer one. */
  refresh(): Promise<void> {
    return this.readings.add(() => this.readChanges());
  }

  /** Resolves once the viewers have all that was stored before the call. Callers share a reading, a few times a second. */
  catchUp(): Promise<void> {
    this.catchingUp ??= sleep(Math.max(0, this.refreshedAt + LEAST_PAUSE_MS - steadyNow())).then(() => {
      this.catchingUp = undefined;
      return this.refresh();
    });
    return this.catchingUp;
  }

  private async readChanges(): Promise<void> {
    const isStale = steadyNow() - this.refreshedAt > STALE_AFTER_MS;
    const { zooIds, cursor } = await readChanges(this.db, this.cursor);
    if (isStale || zooIds.length > 0) await this.reread(isStale ? undefined : zooIds);
    this.cursor = cursor;
    this.refreshedAt = steadyNow();
  }

  /** Returns what stops the calls. */
  onChange(listener: (change: MapChange) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** The zoos in a viewport, nearest to its centre first. */
  look(viewport: Viewport, limit: number): PublicZoo[] {
    const { x, y, width, height } = viewport;
    const found: PublicZoo[] = [];
    for (let row = cellOf(y - height / 2); row <= cellOf(y + height / 2); row++) {
      for (let column = cellOf(x - width / 2); column <= cellOf(x + width / 2); column++) {
        found.push(...(this.cells.get(`${column},${row}`)?.values() ?? []));
      }
    }
    const remoteness = (publicZoo: PublicZoo): number => (publicZoo.x - x) ** 2 + (publicZoo.y - y) ** 2;
    return found
      .filter((publicZoo) => isIn(viewport, publicZoo))
      .sort((a, b) => remoteness(a) - remoteness(b))
      .slice(0, limit);
  }

  /** These zoos, or all. */
  private async reread(zooIds?: readonly string[]): Promise<void> {
    const publicZoos = (await readPublicZoos(this.db, zooIds)).filter(({ hasSite }) => hasSite);
    const trips = await readTrips(this.db, zooIds);
    const reread = new Set(zooIds ?? this.cellsByZoo.keys());
    const zoosBefore = [...reread].flatMap((zooId) => this.cellsByZoo.get(zooId)?.get(zooId) ?? []);
    const tripsBefore = this.trips.filter(({ zooId }) => reread.has(zooId));
    const frontierBefore = this.frontier;

    this.trips = [...this.trips.filter(({ zooId }) => !reread.has(zooId)), ...trips];
    // One that has left the map is not filed again.
    for (const zooId of reread) this.cellsByZoo.get(zooId)?.delete(zooId);
    this.file(publicZoos);

    const change: MapChange = {
      ...compareZoos(zoosBefore, publicZoos),
      trips: compareTrips(tripsBefore, trips),
      hasGrown: this.frontier > frontierBefore,
    };
    for (const listener of this.listeners) listener(change);
  }

  private file(publicZoos: readonly PublicZoo[]): void {
    for (const publicZoo of publicZoos) {
      const key = `${cellOf(publicZoo.x)},${cellOf(publicZoo.y)}`;
      const cell = this.cells.get(key) ?? new Map<string, PublicZoo>();
      this.cells.set(key, cell.set(publicZoo.id, publicZoo));
      this.cellsByZoo.set(publicZoo.id, cell);
      const mayBeOutermost = spotAtRadius(Math.hypot(publicZoo.x, publicZoo.y) + 1) > this.frontier;
      if (mayBeOutermost) this.frontier = Math.max(this.frontier, spotUnder(publicZoo).number);
    }
  }
}

function cellOf(coordinate: number): number {
  return Math.floor(coordinate / CELL_SIZE);
}
