import { setTimeout as sleep } from "node:timers/promises";
import { hangUp, join, mapAtOnce } from "./clients.ts";
import { atMost, type Figure, rounded } from "./figures.ts";
import { serveGame } from "./served.ts";
import type { Owner } from "./stage.ts";

const FIRST = 500;
/** The rate limits remember a zoo for this long. */
const FORGETTING_MS = 11_000;

/** Each zoo is opened by a player who joins its room and leaves, and is then closed by the server. */
export async function measureTurnover(databaseUrl: string, owners: readonly Owner[]): Promise<Figure> {
  const server = await serveGame(databaseUrl);
  const liveAfter = async (some: readonly Owner[]): Promise<number> => {
    await mapAtOnce(8, some, async (owner) => hangUp([await join(server.url, owner)]));
    await sleep(FORGETTING_MS);
    while ((await server.metrics())("open_zoos") > 0) await sleep(500);
    return (await server.usage({ collectsGarbage: true })).live / 1e6;
  };
  try {
    const [early, late] = [await liveAfter(owners.slice(0, FIRST)), await liveAfter(owners.slice(FIRST))];
    const figure = `Memory after ${owners.length} zoos have come and gone, against ${FIRST}`;
    return atMost(1.1, figure, late / early, `${rounded(late)} and ${rounded(early)} MB, live`);
  } finally {
    await server.stop();
  }
}
