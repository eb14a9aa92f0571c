import type { SyncedPerson } from "@builazoo/shared/protocol/synced";
import type { Zoo } from "../sim/zoo.ts";
import type { SyncedTable } from "./synced-table.ts";

export function projectVisitors(table: SyncedTable<SyncedPerson>, { visitors }: Zoo): void {
  for (const { number, x, y, errand, hasTicket, pastime, stop } of visitors) {
    const synced = table.at(table.keep(number));
    synced.x = x;
    synced.y = y;
    synced.look = number % 256;
    synced.is_busy = errand === "watching";
    synced.has_ticket = hasTicket;
    synced.pastime = pastime ?? "";
    if (!pastime || !stop) continue;
    synced.sight_x = stop.x;
    synced.sight_y = stop.y;
  }
  table.removeOthers();
}

export function projectKeepers(table: SyncedTable<SyncedPerson>, { keepers }: Zoo): void {
  for (const [number, { x, y, busyFor }] of keepers.entries()) {
    const synced = table.at(table.keep(number));
    synced.x = x;
    synced.y = y;
    synced.look = 0;
    synced.is_busy = busyFor > 0;
  }
  table.removeOthers();
}
