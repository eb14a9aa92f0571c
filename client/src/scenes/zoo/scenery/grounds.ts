import { Container, Sprite } from "pixi.js";
import type { Piece } from "./scenery-orders.ts";

/** Shows the flat parts of a plot's scenery: its floor, and the light of its lamps and windows. */
export class Grounds {
  /** Belongs above the darkness. */
  readonly lights = new Container();
  private readonly layers: Readonly<Record<Piece["layer"], Container>>;
  private sprites: Sprite[] = [];

  constructor(floor: Container) {
    const [pools, shines] = [new Container({ blendMode: "add" }), new Container()];
    this.lights.addChild(pools, shines);
    this.layers = { floor, pools, shines };
  }

  show(pieces: readonly Piece[]): void {
    this.clear();
    this.sprites = pieces.map(({ layer, x, y, texture }) => this.layers[layer].addChild(new Sprite({ texture, x, y })));
  }

  /** Frees the graphics card's copies too. The textures stay fit to show again, and are collected with their plot. */
  clear(): void {
    for (const source of new Set(this.sprites.map(({ texture }) => texture.source))) source.unload();
    for (const sprite of this.sprites.splice(0)) sprite.destroy();
  }
}
