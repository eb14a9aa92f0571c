import type { Room } from "@colyseus/sdk";

export const HEARTBEAT_MS = 5000;

/** Resolves when the room's socket closes, or falls silent: a network that vanishes closes nothing. */
export function untilLost(room: Pick<Room, "onLeave" | "ping">, heartbeatMs: number): Promise<void> {
  return new Promise((resolve) => {
    let answered = true;
    const heartbeat = setInterval(() => {
      if (!answered) return end();
      answered = false;
      room.ping(() => {
        answered = true;
      });
    }, heartbeatMs);

    function end(): void {
      clearInterval(heartbeat);
      resolve();
    }
    room.onLeave(end);
  });
}
