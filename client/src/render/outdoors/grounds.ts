import { derived } from "@builazoo/shared/rules/derived";
import { Container, ImageSource, Sprite, Texture } from "pixi.js";
import type { DrawnLand } from "../drawing-worker.ts";
import { createTexture } from "../textures.ts";

export interface Piece {
  readonly layer: "floor" | "pools" | "shines";
  readonly x: number;
  readonly y: number;
  readonly texture: Texture;
}

export function piecesOf({ floor, lights }: DrawnLand): Piece[] {
  const textureOf = derived(createTexture);
  const pieces = lights.flatMap(({ x, y, pool, shine }): Piece[] => [
    ...(pool ? [{ layer: "pools" as const, x, y, texture: textureOf(pool) }] : []),
    { layer: "shines", x, y, texture: textureOf(shine) },
  ]);
  const texture = new Texture({ source: new ImageSource({ resource: floor.image, scaleMode: "nearest" }) });
  return [{ layer: "floor", x: floor.x, y: floor.y, texture }, ...pieces];
}

/** Shows the flat parts of a scenery: its floor, and the light of its lamps and windows. */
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
