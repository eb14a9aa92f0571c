import { BUILDING_KINDS } from "@builazoo/shared/catalog/buildings";
import type { Levels } from "@builazoo/shared/catalog/facilities";
import type { Plot } from "@builazoo/shared/rules/land/plot";
import type { Season } from "@builazoo/shared/rules/time";
import type { Prop } from "../../../art/scenery/props.ts";
import type { Piece } from "../../../render/outdoors/grounds.ts";

/** All that a zoo's scenery depends on. */
export interface Order {
  readonly plot: Plot;
  readonly season: Season;
  readonly levels: Readonly<Levels>;
}

export interface Scenery {
  readonly order: Order;
  readonly upright: readonly Prop[];
  readonly pieces: readonly Piece[];
}

/** The last scenery of each plot, since a player goes back and forth between the map and the same zoo. */
const lastDrawn = new WeakMap<Plot, Scenery>();

/** Has one scenery drawn at a time, and delivers it only if it is still the one that is wanted. */
export class SceneryOrders {
  private wanted: Order | undefined;
  private isDrawing = false;

  constructor(
    private readonly draw: (order: Order) => Promise<Scenery>,
    private readonly deliver: (scenery: Scenery) => void,
  ) {}

  place(order: Order): void {
    if (isSame(order, this.wanted)) return;
    this.wanted = order;
    if (!this.isDrawing) void this.fulfil();
  }

  cancel(): void {
    this.wanted = undefined;
  }

  private async fulfil(): Promise<void> {
    while (this.wanted) {
      const known = lastDrawn.get(this.wanted.plot);
      if (known && isSame(known.order, this.wanted)) return this.deliver(known);

      this.isDrawing = true;
      const scenery = await this.draw(this.wanted).finally(() => {
        this.isDrawing = false;
      });
      lastDrawn.set(scenery.order.plot, scenery);
    }
  }
}

function isSame(order: Order, other: Order | undefined): boolean {
  return (
    order.plot === other?.plot &&
    order.season === other.season &&
    BUILDING_KINDS.every((kind) => order.levels[kind] === other.levels[kind])
  );
}
