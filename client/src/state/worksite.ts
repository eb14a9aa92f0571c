import type { MOVABLE_BUILDINGS } from "@builazoo/shared/catalog/buildings";
import type { FenceStyle, PathStyle } from "@builazoo/shared/catalog/decorations";
import { areaBetween } from "@builazoo/shared/rules/land/area";
import type { Tile } from "@builazoo/shared/rules/land/plot";
import { planWorks, type Works } from "@builazoo/shared/rules/land/works";
import { computed, signal } from "@preact/signals";
import { Listeners } from "../listeners.ts";
import { clamp } from "../numbers.ts";
import type { ZooFeed } from "./zoo-feed.ts";

export const TOOLS = ["fence", "path", "ground", "feeder", "heater", "cooler", "building", "clear"] as const;
/** Those that are marked out and then confirmed: the toolbox's, and the catalogue's styles. */
export type WorksTool = (typeof TOOLS)[number] | "fence_style" | "path_style";
/** With "piece", the tiles that are marked go to the `Decorator`. */
export type Tool = WorksTool | "piece";

const AREA_TOOLS: readonly Tool[] = ["fence", "path", "ground", "clear", "fence_style", "path_style"];

/** The tile that a click, or Enter, would mark. */
export interface Cursor extends Tile {
  readonly by: "mouse" | "keys";
}

/** The works that the player is marking out. Taps choose tiles, so a drag only ever pans; nothing is built until confirmed. */
export class Worksite {
  readonly tool = signal<Tool>();
  /** One tile, or two opposite corners. */
  readonly corners = signal<readonly Tile[]>([]);
  readonly cursor = signal<Cursor>();
  readonly biome = signal<number>();
  readonly levels = { heater: signal(2), cooler: signal(-2) };
  readonly building = signal<(typeof MOVABLE_BUILDINGS)[number]>("shop");
  readonly fenceStyle = signal<FenceStyle>("plain");
  readonly pathStyle = signal<PathStyle>("plain");
  private readonly markListeners = new Listeners<[tile: Tile]>();
  readonly onMark = this.markListeners.add;

  readonly takesAnArea = computed((): boolean => AREA_TOOLS.some((tool) => tool === this.tool.value));
  readonly chosenBiome = computed((): number => this.biome.value ?? this.home.zoo.value?.region ?? 0);
  readonly works = computed((): Works | undefined => {
    const [first, second = first] = this.corners.value;
    const tool = this.tool.value;
    return tool && tool !== "piece" && first && second ? this.worksFor(tool, first, second) : undefined;
  });
  /** Worked out by the function that the server then builds by. */
  readonly plan = computed((): ReturnType<typeof planWorks> | undefined => {
    const [works, plot] = [this.works.value, this.home.terrain.value?.plot];
    return works && plot && planWorks(plot, works, this.home.builder.value);
  });

  constructor(private readonly home: ZooFeed) {}

  take(tool: Tool | undefined): void {
    this.tool.value = tool;
    this.corners.value = [];
    // A keyboard's cursor waits where it was, for the next tool.
    if (!tool && this.cursor.peek()?.by === "mouse") this.cursor.value = undefined;
  }

  /** The cursor stops at the plot's edge. */
  pointAt(tile: Tile, by: Cursor["by"]): void {
    const [plot, last] = [this.home.terrain.peek()?.plot, this.cursor.peek()];
    if (!plot) return;
    const [x, y] = [clamp(tile.x, 0, plot.width - 1), clamp(tile.y, 0, plot.height - 1)];
    if (x !== last?.x || y !== last.y || by !== last.by) this.cursor.value = { x, y, by };
  }

  mark(tile: Tile): void {
    const corners = this.corners.value;
    this.corners.value = this.takesAnArea.value && corners.length === 1 ? [...corners, tile] : [tile];
    this.markListeners.tell(tile);
  }

  markWholePlot(): void {
    const plot = this.home.terrain.peek()?.plot;
    if (plot)
      this.corners.value = [
        { x: 0, y: 0 },
        { x: plot.width - 1, y: plot.height - 1 },
      ];
  }

  private worksFor(tool: WorksTool, first: Tile, second: Tile): Works {
    const area = areaBetween(first, second);
    switch (tool) {
      case "fence":
        return { type: "build_fence", ...area };
      case "path":
        return { type: "build_path", ...area };
      case "ground":
        return { type: "paint_biome", ...area, biome: this.chosenBiome.value };
      case "clear":
        return { type: "clear_area", ...area };
      case "fence_style":
        return { type: "style_fences", ...area, style: this.fenceStyle.value };
      case "path_style":
        return { type: "style_paths", ...area, style: this.pathStyle.value };
      case "feeder":
        return { type: "place_feeder", ...first };
      case "building":
        return { type: "move_building", ...first, kind: this.building.value };
      default:
        return { type: "place_thermostat", ...first, kind: tool, level: this.levels[tool].value };
    }
  }
}
