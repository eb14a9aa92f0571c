import { derived } from "@builazoo/shared/rules/derived";
import type { Tile } from "@builazoo/shared/rules/land/plot";
import type { Pen } from "@builazoo/shared/rules/land/terrain";
import { Container, Graphics, Text } from "pixi.js";
import { TILE } from "../../../art/scenery/ground.ts";
import { KeyedFigures } from "../../../render/keyed-figures.ts";

const INK = 0x342436;
const PAPER = 0xfff8e7;
/** In screen pixels, at any zoom. */
const PLATE = { letters: 18, height: 20, padding: 5 };

/** In tiles. A pen's plate hangs in its middle, where it hides neither the animals nor the benches in front. */
export const backFenceOf = derived(({ tiles }: Pen): Tile & { readonly width: number } => {
  const y = Math.min(...tiles.map((tile) => tile.y));
  const columns = tiles.filter((tile) => tile.y === y).map(({ x }) => x);
  const x = Math.min(...columns);
  return { x: x - 1, y: y - 1, width: Math.max(...columns) - x + 3 };
});

/** Each pen's name, or else its number. A name gives way to the number where it would be wider than its pen. */
export class PenPlates extends Container {
  private readonly plates = new KeyedFigures<Plate>(this);

  show(pens: readonly Pen[]): void {
    const wanted = new Map(
      pens.map((pen) => [JSON.stringify([pen.plate.number, pen.plate.name, backFenceOf(pen)]), pen]),
    );
    this.plates.keepOnly((key) => wanted.has(key));
    for (const [key, pen] of wanted) this.plates.ensure(key, () => new Plate(pen));
  }

  /** Once a frame. From afar they would only clutter. */
  update(zoom: number, isDistant: boolean): void {
    this.visible = !isDistant;
    if (this.visible) for (const plate of this.plates.all) plate.fit(zoom);
  }
}

class Plate extends Container {
  private readonly numbered: Container;
  private readonly named: Container | undefined;
  /** The least zoom at which the name fits. */
  private readonly namedFrom: number;

  constructor(pen: Pen) {
    const { x, y, width } = backFenceOf(pen);
    super({ x: (x + width / 2) * TILE, y: (y + 0.55) * TILE });
    const { number, name } = pen.plate;
    this.numbered = this.addChild(boardOf(String(number)));
    this.named = name === null ? undefined : this.addChild(boardOf(name));
    this.namedFrom = (this.named?.width ?? Number.POSITIVE_INFINITY) / (width * TILE);
  }

  fit(zoom: number): void {
    this.scale.set(1 / zoom);
    this.numbered.visible = zoom < this.namedFrom;
    if (this.named) this.named.visible = !this.numbered.visible;
  }
}

function boardOf(text: string): Container {
  const style = { fontFamily: ["Jersey 10", "Nunito Variable"], fontSize: PLATE.letters, fill: INK };
  const letters = new Text({ text, style, anchor: 0.5, resolution: 3 });
  const width = Math.max(PLATE.height, letters.width + 2 * PLATE.padding);
  const board = new Graphics().roundRect(-width / 2, -PLATE.height / 2, width, PLATE.height, 5);
  return new Container({ children: [board.fill(PAPER).stroke({ color: INK, width: 1.5 }), letters] });
}
