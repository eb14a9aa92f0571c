import { z } from "zod";
import { Command } from "./commands.ts";
import { Viewport } from "./requests.ts";

/** What a client can send to each room. A room can serve no message that is not here. */
export const ROOM_MESSAGES = {
  zoo: { command: Command, touch: z.unknown(), away: z.unknown() },
  world: { look: Viewport },
} as const;

export type RoomName = keyof typeof ROOM_MESSAGES;
export type MessageType = { [Room in RoomName]: keyof (typeof ROOM_MESSAGES)[Room] }[RoomName];

/** What a room sends besides its state and its replies. */
export const ROOM_NOTICES = ["events", "refusal"] as const;
