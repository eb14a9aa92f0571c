import { Container, Sprite } from "pixi.js";
import type { Piece } from "./scenery-orders.ts";

/** Shows a plot's scenery. */
export class Grounds {
  /** Belongs above the darkness. */
  readonly lights = new Container();
  private readonly layers: Readonly<Record<Piece["layer"], Container>>;
  private readonly sprites: Sprite[] = [];

  constructor(floor: Container, upright: Container) {
    const [pools, shines] = [new Container({ blendMode: "add" }), new Container()];
    this.lights.addChild(pools, shines);
    this.layers = { floor, upright, pools, shines };
  }

  /** Hundreds of sprites are slow to make and destroy, so those of the last scenery are used again. */
  show(pieces: readonly Piece[]): void {
    this.unloadTextures();
    for (const spare of this.sprites.splice(pieces.length)) spare.destroy();
    pieces.forEach(({ layer, x, y, texture }, index) => {
      const sprite = this.sprites[index] ?? new Sprite();
      this.sprites[index] = sprite;
      sprite.texture = texture;
      sprite.anchor.copyFrom(texture.defaultAnchor ?? { x: 0, y: 0 });
      sprite.position.set(x, y);
      sprite.zIndex = y;
      if (sprite.parent !== this.layers[layer]) this.layers[layer].addChild(sprite);
    });
  }

  /** Frees the graphics card's copies. The textures stay fit to show again, and are collected with their plot. */
  unloadTextures(): void {
    for (const source of new Set(this.sprites.map(({ texture }) => texture.source))) source.unload();
  }
}
