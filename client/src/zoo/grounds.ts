import { Container, Sprite, type Texture } from "pixi.js";
import type { Bitmap } from "../art/bitmap.ts";
import { createTexture } from "../stage/textures.ts";
import type { Scenery } from "./scenery-orders.ts";

/** Shows a plot's scenery, and owns its textures. */
export class Grounds {
  /** Belongs above the darkness. */
  readonly lights = new Container();
  private readonly pools = this.lights.addChild(new Container({ blendMode: "add" }));
  private readonly shines = this.lights.addChild(new Container());
  /** Each delivery from the worker brings new bitmaps, so none of these outlives its scenery. */
  private readonly textures = new Map<Bitmap, Texture>();
  private sprites: Sprite[] = [];

  constructor(
    private readonly floor: Container,
    private readonly upright: Container,
  ) {}

  show({ ground, props }: Scenery): void {
    this.clear();
    this.add(this.floor, ground, 0, 0);
    for (const { x, y, bitmap, light } of props) {
      this.add(this.upright, bitmap, x, y).zIndex = y;
      if (!light) continue;
      this.add(this.pools, light.pool, x, y);
      this.add(this.shines, light.shine, x, y);
    }
  }

  clear(): void {
    for (const sprite of this.sprites) sprite.destroy();
    for (const texture of this.textures.values()) texture.destroy(true);
    this.sprites = [];
    this.textures.clear();
  }

  private add(layer: Container, bitmap: Bitmap, x: number, y: number): Sprite {
    const texture = this.textures.get(bitmap) ?? createTexture(bitmap);
    const sprite = layer.addChild(new Sprite({ texture, x, y }));
    this.textures.set(bitmap, texture);
    this.sprites.push(sprite);
    return sprite;
  }
}
