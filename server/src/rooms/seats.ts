import { RefusalError, refuse } from "@builazoo/shared/protocol/refusals";
import { Seat, type SeatRequest } from "@builazoo/shared/protocol/requests";
import { type IRoomCache, matchMaker } from "@colyseus/core";
import type { Limits } from "../accounts/limits.ts";
import { logFailure } from "../host/log.ts";
import type { MapIndex } from "../map/map-index.ts";
import { readPublicZoo } from "../map/public-zoos.ts";
import { TOUCH, type ZooCall } from "../zoos/calls.ts";
import { isOffTheMap } from "../zoos/lifecycle/settling.ts";
import { type OpenZoo, ZooClosedError } from "../zoos/open-zoo.ts";
import type { Zoos } from "../zoos/zoos.ts";
import type { Guards } from "./guarded-room.ts";
import { SeatHolder, Seating } from "./seating.ts";
import { WaitingLine } from "./waiting-line.ts";
import { WorldRoom, type WorldRoomOptions } from "./world-room.ts";
import { ZooRoom, type ZooRoomOptions } from "./zoo-room.ts";

const DISMISSALS = "builazoo:dismissals";

/** The only way into a room: Colyseus's own matchmaking routes are not served. */
export class Seats {
  /** Where browsers reach this process, if not where they found the page. */
  publicAddress: string | undefined;
  readonly seating: Seating;
  /** Matchmaking alone would make a room for each of several joins that arrive together. */
  private readonly zooRooms = new WeakMap<OpenZoo, Promise<IRoomCache>>();
  private readonly guards: Guards;
  private readonly line = new WaitingLine();

  /** A zoo's room is made by the process that has the zoo open. */
  private readonly seatInZoo: ZooCall<SeatHolder, Seat> = {
    name: "seat",
    input: SeatHolder,
    output: Seat,
    run: async (zoo, holder) => {
      this.checkCount(holder);
      return this.seatIn(await this.roomOf(zoo), holder).catch((cause: unknown) => {
        throw new ZooClosedError("The room closed while a seat was being reserved", { cause });
      });
    },
  };

  private constructor(
    private readonly zoos: Zoos,
    private readonly mapIndex: MapIndex,
    limits: Limits,
  ) {
    this.seating = new Seating(zoos.context.db.sql);
    this.guards = { limits, seating: this.seating };
  }

  static async open(zoos: Zoos, mapIndex: MapIndex, limits: Limits): Promise<Seats> {
    const seats = new Seats(zoos, mapIndex, limits);
    matchMaker.defineRoomType("zoo", ZooRoom);
    matchMaker.defineRoomType("world", WorldRoom);
    zoos.calls.push(seats.seatInZoo);
    await matchMaker.presence.subscribe(DISMISSALS, (message: { zooId?: unknown; by?: unknown }) => {
      if (message.by !== zoos.holder) seats.seating.dismiss(String(message.zooId));
    });
    return seats;
  }

  async reserve(holder: SeatHolder, request: SeatRequest): Promise<Seat> {
    await this.guards.limits.seats.count(holder.zooId);
    return this.line.wait(holder.zooId, () => this.findSeat(holder, request));
  }

  /** Closes a player's connections, in every room of every process. */
  dismiss(zooId: string): void {
    this.seating.dismiss(zooId);
    Promise.resolve(matchMaker.presence.publish(DISMISSALS, { zooId, by: this.zoos.holder })).catch((error: unknown) =>
      logFailure(error, "The other processes could not be told of a dismissal"),
    );
  }

  private async findSeat(holder: SeatHolder, request: SeatRequest): Promise<Seat> {
    // Before the room is made, which shows where the zoo is.
    if (await isOffTheMap(this.zoos.context.db.sql, holder.zooId)) await this.zoos.ask(holder.zooId, TOUCH);
    if (request.room === "zoo") return this.zoos.ask(request.zoo_id ?? holder.zooId, this.seatInZoo, holder);
    this.checkCount(holder);
    return this.seatIn(await this.makeWorldRoom(holder), holder).catch(refuseForNow);
  }

  private checkCount({ zooId }: SeatHolder): void {
    if (this.seating.isFull(zooId)) throw new RefusalError(refuse("too_many_seats"));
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
    const listing = await matchMaker.handleCreateRoom("zoo", options).catch((error: unknown) => {
      onClosing();
      return refuseForNow(error);
    });
    await zoo.watch(matchMaker.getLocalRoomById(listing.roomId) as ZooRoom);
    return listing;
  }

  private async makeWorldRoom({ zooId }: SeatHolder): Promise<IRoomCache> {
    const { db, world } = this.zoos.context;
    const viewer = await readPublicZoo(db.sql, zooId);
    const options: WorldRoomOptions = { mapIndex: this.mapIndex, mapSeed: world.mapSeed, viewer, guards: this.guards };
    return matchMaker.handleCreateRoom("world", options).catch(refuseForNow);
  }

  private async seatIn(room: IRoomCache, holder: SeatHolder): Promise<Seat> {
    const { name, roomId, sessionId } = await matchMaker.reserveSeatFor(room, {}, holder);
    return { name, roomId, sessionId, processId: matchMaker.processId, publicAddress: this.publicAddress };
  }
}

/** Colyseus gives each room a channel in Redis, which may be away, and makes none while it is stopping. */
function refuseForNow(error: unknown): never {
  logFailure(error, "A room could not be made");
  throw new RefusalError(refuse("zoo_busy", "No room can be opened just now. Try again."));
}
