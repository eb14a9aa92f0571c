import type { Container } from "pixi.js";

/** Keeps one display object for each key of a changing list. */
export class KeyedFigures<Figure extends Container> {
  private readonly figures = new Map<string, Figure>();

  constructor(private readonly layer: Container) {}

  get all(): Figure[] {
    return [...this.figures.values()];
  }

  get(key: string): Figure | undefined {
    return this.figures.get(key);
  }

  ensure(key: string, create: () => Figure): Figure {
    const figure = this.figures.get(key) ?? this.layer.addChild(create());
    this.figures.set(key, figure);
    return figure;
  }

  keepOnly(isWanted: (key: string, figure: Figure) => boolean): void {
    for (const [key, figure] of this.figures) {
      if (isWanted(key, figure)) continue;
      this.figures.delete(key);
      figure.destroy({ children: true });
    }
  }
}
