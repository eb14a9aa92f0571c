import { refuseInvalid } from "@builazoo/shared/protocol/refusals";
import { Viewport } from "@builazoo/shared/protocol/requests";
import { MapTrip, MapZoo, SyncedOffer, WorldState } from "@builazoo/shared/protocol/synced";
import { partIn } from "../map/map-change.ts";
import type { MapIndex } from "../map/map-index.ts";
import type { PublicZoo } from "../map/public-zoos.ts";
import { type PublicTrip, tripsThrough } from "../map/traffic.ts";
import { GuardedRoom, type Guards } from "./guarded-room.ts";
import { mirror } from "./mirror.ts";
import { projectOffer } from "./project-animal.ts";

const MOST_ZOOS_SHOWN = 200;
const MOST_TRIPS_SHOWN = 24;
const FIRST_LOOK = { width: 1600, height: 1600 };

export interface WorldRoomOptions {
  readonly mapIndex: MapIndex;
  readonly mapSeed: number;
  readonly viewer: PublicZoo;
  readonly guards: Guards;
}

/** One viewer's window on the map. Its state is only what that viewport shows, however large the world is. */
export class WorldRoom extends GuardedRoom<WorldState> {
  override state = new WorldState();
  override maxClients = 1;
  private stopFollowing: (() => void) | undefined;

  override onCreate({ mapIndex, mapSeed, viewer, guards }: WorldRoomOptions): void {
    let viewport: Viewport = { x: viewer.x, y: viewer.y, ...FIRST_LOOK };
    const drawZoos = (): void => {
      mirror(
        this.state.zoos,
        mapIndex.look(viewport, MOST_ZOOS_SHOWN),
        (publicZoo) => publicZoo.id,
        () => new MapZoo(),
        (zoo, publicZoo) => projectFace(zoo, publicZoo, viewer.id),
      );
    };
    const drawTrips = (): void => {
      // The viewer's own trips come with their zoo's office.
      const othersTrips = mapIndex.trips.filter(({ zooId }) => zooId !== viewer.id);
      mirror(
        this.state.trips,
        tripsThrough(othersTrips, viewport, MOST_TRIPS_SHOWN),
        (trip) => trip.offerId,
        () => new MapTrip(),
        projectTrip,
      );
    };

    this.state.assign({ map_seed: mapSeed, frontier: mapIndex.frontier });
    drawZoos();
    drawTrips();
    this.broadcastPatch();
    this.stopFollowing = mapIndex.onChange((change) => {
      const seen = partIn(viewport, change);
      if (!seen) return;
      if (seen.sites.length > 0) drawZoos();
      if (seen.trips.length > 0) drawTrips();
      for (const publicZoo of seen.altered) {
        const zoo = this.state.zoos.get(publicZoo.id);
        if (zoo) projectFace(zoo, publicZoo, viewer.id);
      }
      this.state.frontier = mapIndex.frontier;
      this.broadcastPatch();
    });
    this.serve(guards, {
      look: (_holder, message) => {
        const parsed = Viewport.safeParse(message);
        if (!parsed.success) return refuseInvalid(parsed.error);
        viewport = parsed.data;
        drawZoos();
        drawTrips();
        this.broadcastPatch();
        return { ok: true };
      },
    });
  }

  override onDispose(): void {
    this.stopFollowing?.();
  }
}

function projectTrip(shown: MapTrip, { buyer, seller, departedAt, dueAt, isDelivery }: PublicTrip): void {
  shown.assign({ buyer_x: buyer.x, buyer_y: buyer.y, seller_x: seller.x, seller_y: seller.y });
  shown.assign({ departed_at: departedAt, due_at: dueAt, is_delivery: isDelivery });
}

function projectFace(zoo: MapZoo, publicZoo: PublicZoo, viewerZooId: string): void {
  const { id, name, x, y, attractiveness, reproduction, bot, sign } = publicZoo;
  const { mascot, board } = sign;
  const { count: offer_count, stamp: stall_stamp } = publicZoo.stall;
  zoo.assign({ id, name, x, y, attractiveness, reproduction, board, offer_count, stall_stamp });
  zoo.mascot = mascot?.species ?? "";
  zoo.mascot_color_id = mascot?.color_id ?? 0;
  zoo.is_bot = bot !== null;
  zoo.coins = bot?.coins ?? 0;
  zoo.plot_level = bot?.plotLevel ?? 0;
  const offer = id === viewerZooId ? null : publicZoo.offer;
  if (offer?.id !== zoo.offer?.id) zoo.offer = offer ? projectOffer(new SyncedOffer(), offer) : undefined;
  else if (offer && zoo.offer) zoo.offer.price = offer.price;
}
