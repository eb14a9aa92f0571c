import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { OwnZooJson } from "@builazoo/shared/protocol/answers";
import type { Intention } from "@builazoo/shared/protocol/commands";
import type { RoomName } from "@builazoo/shared/protocol/messages";
import { Acceptance } from "@builazoo/shared/protocol/replies";
import type { Guest } from "@builazoo/shared/protocol/requests";
import { Client, type Room } from "@colyseus/sdk";
import type { Caller } from "./caller.ts";

const RETRY_AFTER_MS = 300;

/** A zoo's owner, with a socket in each room. */
export class Player {
  private readonly rooms = new Map<RoomName, Promise<Room | undefined>>();

  constructor(
    private readonly caller: Caller,
    readonly guest: Guest,
  ) {}

  /** Undefined once an input has deleted the zoo, banned it or revoked its token. */
  async look(): Promise<OwnZooJson | undefined> {
    const { status, text } = await this.caller.call({ method: "GET", path: "/api/zoo", token: this.guest.token });
    if (status === 429) return sleep(RETRY_AFTER_MS).then(() => this.look());
    if (status === 401 || status === 403) return undefined;
    if (status !== 200) throw new Error(`Reading a zoo was answered with ${text}`);
    return JSON.parse(text) as OwnZooJson;
  }

  async order(intention: Intention): Promise<Acceptance> {
    const body = JSON.stringify({ id: randomUUID(), ...intention });
    const { status, text } = await this.caller.call({
      method: "POST",
      path: "/api/commands",
      token: this.guest.token,
      body,
    });
    if (status !== 200) throw new Error(`${intention.type} was answered with ${text}`);
    return Acceptance.parse(JSON.parse(text));
  }

  /** It joins again after its socket has closed. Undefined when it gets no seat. */
  room(name: RoomName): Promise<Room | undefined> {
    const joined = this.rooms.get(name);
    const room = joined?.then((room) => (room?.connection.isOpen ? room : this.join(name))) ?? this.join(name);
    this.rooms.set(name, room);
    return room;
  }

  async join(name: RoomName): Promise<Room | undefined> {
    const seat = await this.caller.reserve(this.guest.token, { room: name });
    if (!seat) return undefined;
    const room: Room = await new Client(this.caller.url).consumeSeatReservation(
      seat as Parameters<Client["consumeSeatReservation"]>[0],
    );
    room.reconnection.enabled = false;
    room.onMessage("*", () => {});
    return room;
  }
}
