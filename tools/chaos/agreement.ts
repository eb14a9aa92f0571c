import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { OwnZooJson } from "@builazoo/shared/protocol/answers";
import type { ZooState } from "@builazoo/shared/protocol/synced";
import type { ToJSON } from "@colyseus/schema";
import type { Link } from "../../client/src/net/link.ts";
import type { Player } from "./player.ts";

type State = ToJSON<ZooState>;

/** Long enough for a link to notice a half-open socket, and to wait out a lease. */
const PATIENCE_MS = 30_000;
const LOOK_PAUSE_MS = 150;
const STATES_KEPT = 30;

/**
 * Says how a link's state differs from the server's, if it does. The world ticks on, so both are taken at one tick:
 * the whole state against that which a new seat is sent, and the holdings against `GET /api/zoo`.
 */
export async function findDisagreement(player: Player, link: Link<ZooState>): Promise<string | undefined> {
  player.isCompared = true;
  const newSeat = player.openLink();
  const seen: State[] = [];
  const unsubscribe = link.state.subscribe((state) => {
    if (state && seen.push(state) > STATES_KEPT) seen.shift();
  });
  const seenAt = (tick: number): State[] => seen.filter((state) => state.tick === tick);
  const doubts = new Set<"a new seat's state" | "GET /api/zoo">(["a new seat's state", "GET /api/zoo"]);
  try {
    for (const deadline = Date.now() + PATIENCE_MS; doubts.size > 0 && Date.now() < deadline; ) {
      const [zoo, fresh] = [await player.read("/api/zoo", OwnZooJson), newSeat.state.peek()];
      await sleep(LOOK_PAUSE_MS);
      if (fresh && seenAt(fresh.tick).some((state) => isDeepStrictEqual(state, fresh))) {
        doubts.delete("a new seat's state");
      }
      if (zoo && seenAt(zoo.tick).some((state) => showsTheSame(state, zoo))) doubts.delete("GET /api/zoo");
    }
  } finally {
    unsubscribe();
    newSeat.close();
  }
  if (doubts.size === 0) return undefined;
  return `The client of zoo ${player.zooId}, whose link is ${link.status.peek()}, differs from ${[...doubts].join(" and ")}`;
}

function showsTheSame({ animals, office }: State, zoo: OwnZooJson): boolean {
  const [offers, trips] = [
    Object.values(office?.offers ?? {}),
    Object.values({ ...office?.trips, ...office?.deliveries }),
  ];
  const cardsOf = (cards: readonly { id: string; name: string; value: number }[]): string[] =>
    cards.map(({ id, name, value }) => `${id} ${name} ${value}`).sort();
  // The synced state has only their ids.
  const deposited = zoo.deposits.map(({ animal_id }) => animal_id);
  const served = (whereabouts: string): string[] =>
    cardsOf(zoo.animals.filter((animal) => animal.whereabouts === whereabouts && !deposited.includes(animal.id)));
  return isDeepStrictEqual(
    {
      coins: office?.coins,
      tally: office?.tally,
      offers: offers.map(({ id, price }) => `${id} ${price}`).sort(),
      animals: [Object.values(animals), offers.map(({ animal }) => animal), trips.map(({ animal }) => animal)].map(
        cardsOf,
      ),
    },
    {
      coins: zoo.coins,
      tally: zoo.tally,
      offers: zoo.offers.map(({ offer_id, price }) => `${offer_id} ${price}`).sort(),
      animals: ["zoo", "listed", "truck"].map(served),
    },
  );
}
