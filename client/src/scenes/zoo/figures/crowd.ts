import type { Plot } from "@builazoo/shared/rules/land/plot";
import type { Point } from "@builazoo/shared/rules/map/geography";
import { remembered } from "../../../remembered.ts";
import type { FrameStore } from "../../../render/figures/frame-store.ts";
import type { FrameView } from "../../../render/frame-view.ts";
import type { SpriteBatch } from "../../../render/sprite-batch.ts";
import type { Estate, PersonView } from "../../../state/views.ts";
import { footingOn } from "../tiles.ts";
import { PersonFigure } from "./person-figure.ts";

const HEAD_HEIGHT = 30;

/** The figures of a zoo's visitors and keepers. */
export class Crowd {
  private readonly visitors = new Map<string, PersonFigure>();
  private readonly keepers = new Map<string, PersonFigure>();
  private isShown = false;

  constructor(
    private readonly frameStore: FrameStore,
    private readonly onEntry: (overhead: Point) => void,
  ) {}

  show({ zoo: { visitors, keepers }, terrain: { plot } }: Estate): void {
    for (const [id, visitor] of Object.entries(visitors)) {
      const { x, y } = footingOn(visitor);
      if (this.isShown && visitor.has_ticket && !this.visitors.has(id)) this.onEntry({ x, y: y - HEAD_HEIGHT });
    }
    this.showPeople(this.visitors, visitors, plot);
    this.showPeople(this.keepers, keepers, plot);
    this.isShown = true;
  }

  draw(sprites: SpriteBatch, frameView: FrameView): void {
    for (const figure of this.visitors.values()) figure.draw(sprites, frameView);
    for (const figure of this.keepers.values()) figure.draw(sprites, frameView);
  }

  private showPeople(figures: Map<string, PersonFigure>, people: Record<string, PersonView>, plot: Plot): void {
    for (const id of figures.keys()) if (!(id in people)) figures.delete(id);
    for (const [id, person] of Object.entries(people)) {
      const look = figures === this.keepers ? "keeper" : person.look;
      const create = (): PersonFigure => new PersonFigure(person, this.frameStore.forPerson(look), figures);
      remembered(figures, id, create).show(person, plot);
    }
  }
}
