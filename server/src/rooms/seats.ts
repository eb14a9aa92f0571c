import { RefusalError, refuse } from "@builazoo/shared/protocol/refusals";
import type { Seat, SeatRequest } from "@builazoo/shared/protocol/requests";
import { CloseCode, type IRoomCache, matchMaker } from "@colyseus/core";
import type { Limits } from "../accounts/limits.ts";
import type { Atlas } from "../world/atlas.ts";
import { readFace } from "../world/faces.ts";
import { type OpenZoo, ZooClosedError } from "../zoos/open-zoo.ts";
import type { Zoos } from "../zoos/zoos.ts";
import type { Guards, SeatHolder } from "./guarded-room.ts";
import { WorldRoom, type WorldRoomOptions } from "./world-room.ts";
import { ZooRoom, type ZooRoomOptions } from "./zoo-room.ts";

const MOST_SEATS_PER_ACCOUNT = 32;

/** The only way into a room: Colyseus's own matchmaking routes are not served. */
export class Seats {
  /** Matchmaking alone would make a room for each of several joins that arrive together. */
  private readonly zooRooms = new WeakMap<OpenZoo, Promise<IRoomCache>>();
  private readonly guards: Guards;

  constructor(
    private readonly zoos: Zoos,
    private readonly atlas: Atlas,
    limits: Limits,
  ) {
    this.guards = { limits, seatsTaken: new Map() };
    matchMaker.defineRoomType("zoo", ZooRoom);
    matchMaker.defineRoomType("world", WorldRoom);
  }

  async reserve(holder: SeatHolder, request: SeatRequest): Promise<Seat> {
    await this.guards.limits.seats.count(holder.zooId);
    const taken = this.guards.seatsTaken.get(holder.zooId)?.size ?? 0;
    if (taken >= MOST_SEATS_PER_ACCOUNT) throw new RefusalError(refuse("too_many_seats"));

    if (request.room === "world") return seatIn(await this.makeWorldRoom(holder), holder);
    return this.zoos.use(request.zoo_id ?? holder.zooId, async (zoo) => {
      const room = await this.roomOf(zoo);
      return seatIn(room, holder).catch((cause: unknown) => {
        throw new ZooClosedError("The room closed while a seat was being reserved", { cause });
      });
    });
  }

  /** Closes a holder's connections, in every room. */
  dismiss({ zooId }: SeatHolder): void {
    for (const client of this.guards.seatsTaken.get(zooId) ?? []) client.leave(CloseCode.SERVER_SHUTDOWN);
  }

  private roomOf(zoo: OpenZoo): Promise<IRoomCache> {
    const room = this.zooRooms.get(zoo) ?? this.makeZooRoom(zoo);
    this.zooRooms.set(zoo, room);
    return room;
  }

  /** An empty room that never gets its seat disposes of itself. */
  private async makeZooRoom(zoo: OpenZoo): Promise<IRoomCache> {
    const onClosing = (): void => void this.zooRooms.delete(zoo);
    const options: ZooRoomOptions = { zoo, zoos: this.zoos, guards: this.guards, onClosing };
    const listing = await matchMaker.handleCreateRoom("zoo", options);
    await zoo.watch(matchMaker.getLocalRoomById(listing.roomId) as ZooRoom);
    return listing;
  }

  private async makeWorldRoom({ zooId }: SeatHolder): Promise<IRoomCache> {
    const { db, world } = this.zoos.context;
    const viewer = await readFace(db.sql, zooId);
    const options: WorldRoomOptions = { atlas: this.atlas, mapSeed: world.mapSeed, viewer, guards: this.guards };
    return matchMaker.handleCreateRoom("world", options);
  }
}

async function seatIn(room: IRoomCache, holder: SeatHolder): Promise<Seat> {
  const { name, roomId, sessionId, processId } = await matchMaker.reserveSeatFor(room, {}, holder);
  return { name, roomId, sessionId, processId: processId ?? matchMaker.processId };
}
