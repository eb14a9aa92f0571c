import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { WIDEST_VIEWPORT } from "@builazoo/shared/protocol/requests";
import type { WorldState } from "@builazoo/shared/protocol/synced";
import { call, hangUp, join, mapAtOnce, type Seated } from "./clients.ts";
import { atMost, type Figure, median, rounded } from "./figures.ts";
import { type Served, serveGame } from "./served.ts";
import type { Owner } from "./stage.ts";
import { stage } from "./worlds.ts";

const ZOOS = 1000;
const VIEWERS = 500;
const FEW_VIEWERS = VIEWERS / 10;
/** It holds as many zoos as a viewer is ever shown. */
const VIEWPORT = { y: 0, width: WIDEST_VIEWPORT, height: WIDEST_VIEWPORT };
/** How far to the east a tenth of the viewers look, so that they see some zoos that the others do not. */
const ASIDE = 600;
/** A whole number of the 3-second rounds in which sockets are pinged. */
const WINDOW_SECONDS = 3;
const ROUNDS = 5;
const NOISE = 0.15;
/** The map is polled once a second. */
const SETTLING_MS = 1200;

export async function measureViewers(beside: string | undefined): Promise<Figure[]> {
  const [all = 0, few = 0, none = 0] = await costsOfRepricing([VIEWERS, FEW_VIEWERS, 0]);
  const share = atMost(
    0.2,
    `CPU for a reprice that ${FEW_VIEWERS} of ${VIEWERS} map viewers see, against all`,
    (few - none) / (all - none),
    `${rounded(few)} and ${rounded(all)} ms/s, less ${rounded(none)} for one that none sees`,
  );
  // If viewers cost the same whatever they see, that share is noise divided by noise.
  const inProportion = { ...share, holds: share.holds && all > none * (1 + NOISE) };
  if (!beside) return [inProportion];
  const [before = 0] = await costsOfRepricing([VIEWERS], beside);
  const from = `${rounded(all)} and ${rounded(before)} ms/s`;
  return [inProportion, atMost(0.2, "CPU for a reprice that all see, against the other release", all / before, from)];
}

/** The server's CPU in ms a second, while a zoo that each of these numbers of viewers sees is repriced once a second. */
async function costsOfRepricing(audiences: readonly number[], checkout?: string): Promise<number[]> {
  const { databaseUrl, owners } = await stage(2, [{ count: ZOOS, offers: 1 }], checkout);
  const server = await serveGame(databaseUrl, checkout);
  const viewers = await mapAtOnce(8, owners.slice(-VIEWERS), async (owner, index) => {
    const viewer = await join(server.url, owner, { room: "world" });
    await viewer.room.request("look", { ...VIEWPORT, x: index < FEW_VIEWERS ? ASIDE : 0 });
    return viewer;
  });
  try {
    const cases = audiences.map((audience) => {
      const seller = owners.find((owner) => pricesShown(viewers, owner).length === audience);
      if (!seller) throw new Error(`No zoo is seen by ${audience} viewers`);
      return { seller, costs: [] as number[] };
    });
    for (let round = 0; round < ROUNDS; round++) {
      for (const { seller, costs } of cases) costs.push(await costOfRepricing(server, seller, viewers));
    }
    return cases.map(({ costs }) => median(costs));
  } finally {
    hangUp(viewers);
    await server.stop();
  }
}

async function costOfRepricing(server: Served, seller: Owner, viewers: readonly Seated[]): Promise<number> {
  const [offer] = seller.offers;
  if (!offer) throw new Error("The seller has no offer");
  const reprice = async (): Promise<void> => {
    offer.price++;
    const command = { id: randomUUID(), type: "reprice_offer", ...offer };
    await Promise.all([call(server.url, "/api/commands", seller, command), sleep(1000)]);
  };
  // A change reaches the viewers up to a second late, so the window opens on one that is under way.
  await reprice();
  const [start, before] = [performance.now(), await server.usage()];
  for (let second = 0; second < WINDOW_SECONDS; second++) await reprice();
  const cost = (1000 * ((await server.usage()).cpuMs - before.cpuMs)) / (performance.now() - start);

  for (let waits = 0; pricesShown(viewers, seller).some((price) => price !== offer.price); waits++) {
    if (waits === 5) throw new Error("A viewer was not shown the last price");
    await sleep(SETTLING_MS);
  }
  return cost;
}

function pricesShown(viewers: readonly Seated[], { zooId }: Owner): number[] {
  return viewers.flatMap(({ room }) => (room.state as WorldState).zoos.get(zooId)?.offer?.price ?? []);
}
