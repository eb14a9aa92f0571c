import type { WorldState } from "@builazoo/shared/protocol/synced";
import type { Point } from "@builazoo/shared/rules/map/geography";
import { computed } from "@preact/signals";
import type { Link } from "../../net/link.ts";
import type { Camera } from "../../render/camera.ts";
import { type RegionName, regionNamesNear } from "../../scenes/map/region-names.ts";
import type { MapZooView } from "../../state/views.ts";

/** The camera is followed in steps of this many map units. */
const STEP = 150;

export interface Area extends Point {
  readonly range: number;
}

/** What keeps the player from buying anything here. */
export type Hindrance = "loading" | "lost" | "refused" | "noZoo" | "noOffer";

/** What the camera sees of the map, in signals that change far less often than it moves. */
export class MapContents {
  /** A zoo that has not changed stays the same object, so that its sign is not drawn again. */
  readonly zoos = computed((): MapZooView[] => {
    const known = this.zoosByContent;
    this.zoosByContent = new Map();
    for (const zoo of Object.values(this.map.state.value?.zoos ?? {})) {
      const content = JSON.stringify(zoo);
      this.zoosByContent.set(content, known.get(content) ?? zoo);
    }
    return [...this.zoosByContent.values()];
  });

  /** A circle around all that is on screen. */
  readonly area = computed((): Area => ({ x: this.x.value, y: this.y.value, range: this.range.value }));

  readonly regionNames = computed((): RegionName[] => {
    const [area, mapSeed] = [this.area.value, this.mapSeed.value];
    return mapSeed === undefined ? [] : regionNamesNear(area, area.range, mapSeed, this.frontier.value);
  });

  readonly hindrance = computed((): Hindrance | undefined => {
    const status = this.map.status.value;
    if (status === "lost" || status === "refused") return status;
    if (status !== "open") return "loading";
    const { x, y, zoom, width, height } = this.camera.pose.value;
    const inView = this.zoos.value.filter(
      (zoo) => Math.abs(zoo.x - x) * zoom <= width / 2 && Math.abs(zoo.y - y) * zoom <= height / 2,
    );
    if (inView.length === 0) return "noZoo";
    return inView.some(({ offer }) => offer) ? undefined : "noOffer";
  });

  private zoosByContent = new Map<string, MapZooView>();
  private readonly mapSeed = computed((): number | undefined => this.map.state.value?.map_seed);
  private readonly frontier = computed((): number => this.map.state.value?.frontier ?? 0);
  private readonly x = computed((): number => stepped(this.camera.pose.value.x));
  private readonly y = computed((): number => stepped(this.camera.pose.value.y));
  private readonly range = computed((): number => {
    const { zoom, width, height } = this.camera.pose.value;
    return stepped(Math.hypot(width, height) / zoom / 2) + 2 * STEP;
  });

  constructor(
    private readonly map: Link<WorldState>,
    private readonly camera: Camera,
  ) {}
}

function stepped(units: number): number {
  return Math.round(units / STEP) * STEP;
}
