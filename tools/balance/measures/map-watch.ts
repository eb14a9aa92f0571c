import type { Viewport } from "@builazoo/shared/protocol/requests";
import type { Point } from "@builazoo/shared/rules/map/geography";
import { distanceToSegment } from "@builazoo/shared/rules/map/segment";
import { MapIndex } from "../../../server/src/map/map-index.ts";
import { type Arena, MINUTE } from "../arena.ts";
import { Guest } from "../players/guest.ts";

/** In map units: a small desktop window, at the zoom at which the map opens. */
const FIRST_VIEW = { width: 1280, height: 720 };
const MOST_ZOOS = 200;
const GLANCES_A_MINUTE = 6;

/**
 * Opens a zoo and watches its first view of the map. For each minute, it gives whether anything happened there:
 * a sign showed another offer, price or number of offers, or a truck set out on a way that crosses the view.
 */
export async function watchMap(arena: Arena, minutes: number): Promise<boolean[]> {
  const guest = await Guest.join(arena, "Onlooker");
  const view = { ...(await guest.look()).position, ...FIRST_VIEW };
  // Bots keep the signs moving beside a zoo whose page is open. The page closes with the zoo's deletion.
  await arena.zoos.use(guest.zooId, (zoo) => zoo.watch({ zooChanged() {}, zooClosed() {} }));
  const map = new MapIndex(arena.db.sql);
  const glance = async (): Promise<string[]> => {
    await map.refresh();
    const signs = map
      .look(view, MOST_ZOOS)
      .map(({ id, offer, stall }) => [id, offer?.id, offer?.price, stall.count].join());
    const trucks = map.trips.filter(({ buyer, seller }) => crosses(view, buyer, seller)).map(({ offerId }) => offerId);
    return [...signs, ...trucks];
  };

  let before = await glance();
  const changes: boolean[] = [];
  while (changes.length < minutes) {
    let hasChanged = false;
    for (let count = 0; count < GLANCES_A_MINUTE; count++) {
      await arena.wait(MINUTE / GLANCES_A_MINUTE);
      const now = await glance();
      hasChanged ||= now.some((sight) => !before.includes(sight));
      before = now;
    }
    changes.push(hasChanged);
  }
  await guest.deleteZoo();
  return changes;
}

/** Whether the way passes through the largest ellipse that the view holds. */
function crosses(view: Viewport, from: Point, to: Point): boolean {
  const scaled = ({ x, y }: Point): Point => ({ x: x / view.width, y: y / view.height });
  return distanceToSegment(scaled(view), scaled(from), scaled(to)) <= 1 / 2;
}
