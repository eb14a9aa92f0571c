import { matchMaker } from "@colyseus/core";

/** In this process alone. */
export function occupancy(): { readonly rooms: number; readonly connections: number } {
  const { roomCount, ccu } = matchMaker.stats.local;
  return { rooms: roomCount, connections: ccu };
}
