import { z } from "zod";
import { Id } from "./commands.ts";
import { ZooName } from "./names.ts";

export const GuestRequest = z.strictObject({
  name: ZooName,
  invite: z.string().trim().optional().describe("One of the host's invite codes, in a world that has some"),
});
export type GuestRequest = z.infer<typeof GuestRequest>;

export const Done = z.object({ ok: z.literal(true) });

export const Guest = z.object({ token: z.string(), zoo_id: z.uuid() });
export type Guest = z.infer<typeof Guest>;

export const SeatRequest = z.discriminatedUnion("room", [
  /** The caller's own zoo, unless another is named. */
  z.strictObject({ room: z.literal("zoo"), zoo_id: Id.optional() }),
  z.strictObject({ room: z.literal("world") }),
]);
export type SeatRequest = z.infer<typeof SeatRequest>;

/** What the Colyseus SDK's `consumeSeatReservation` takes. */
export const Seat = z.object({
  name: z.string(),
  roomId: z.string(),
  sessionId: z.string(),
  processId: z.string(),
  publicAddress: z.string().optional().describe("Where its socket goes, if not to this server"),
});
export type Seat = z.infer<typeof Seat>;

export const WIDEST_VIEWPORT = 6000;

const MapCoordinate = z.number().min(-1e7).max(1e7);
const Extent = z.number().positive().max(WIDEST_VIEWPORT);

/** The part of the map that a client shows, by its centre and size in map units. */
export const Viewport = z.strictObject({ x: MapCoordinate, y: MapCoordinate, width: Extent, height: Extent });
export type Viewport = z.infer<typeof Viewport>;
