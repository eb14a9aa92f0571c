import { type IParticle, ParticleContainer, type Rectangle, type Renderer, Texture, WebGLRenderer } from "pixi.js";
import type { Bitmap } from "../art/bitmap.ts";
import { type Atlas, atlasOf } from "./atlas.ts";

const WHITE = 0xffffff;
/** Keys sort by depth, and among equals by the order of putting. */
const KEY = { depthSteps: 4, slots: 2 ** 14 };

/** A picture's part in one frame. */
export interface Part extends IParticle {
  bitmap: Bitmap;
  depth: number;
}

/**
 * All that stands upright in a scene, drawn from back to front. It is told everything afresh each frame: with a thousand
 * figures that change order all the time, that costs far less than a tree of sprites.
 */
export class SpriteBatch extends ParticleContainer {
  private readonly atlas: Atlas;
  private readonly parts: Part[] = [];
  private count = 0;
  private view = { left: 0, right: 0, top: 0, bottom: 0 };

  constructor(renderer: Renderer) {
    // The 2D canvas reads the parts themselves, so it is spared the filling of buffers.
    const changes = renderer instanceof WebGLRenderer;
    super({
      dynamicProperties: { vertex: changes, position: changes, rotation: changes, uvs: changes, color: changes },
    });
    this.atlas = atlasOf(renderer);
  }

  /** Starts a frame. `view` is the part of the world on screen. */
  begin({ left, right, top, bottom }: Rectangle): void {
    this.view = { left, right, top, bottom };
    this.count = 0;
  }

  /** Puts a picture's anchor at x, y. `depth` is where it meets the ground. Gives nothing when it is out of view. */
  put(bitmap: Bitmap, x: number, y: number, depth = y, alpha = 1): Part | undefined {
    const { view } = this;
    const left = x - bitmap.anchorX;
    const top = y - bitmap.anchorY;
    if (left > view.right || top > view.bottom) return undefined;
    if (left + bitmap.width < view.left || top + bitmap.height < view.top) return undefined;

    const part = this.parts[this.count] ?? blankPart(bitmap);
    this.parts[this.count++] = part;
    part.bitmap = bitmap;
    part.x = x;
    part.y = y;
    part.depth = depth;
    part.anchorX = bitmap.anchorX / bitmap.width;
    part.anchorY = bitmap.anchorY / bitmap.height;
    part.rotation = 0;
    part.color = WHITE + ((255 * alpha) << 24);
    return part;
  }

  end(): void {
    if (!this.lineUp()) {
      this.atlas.clear();
      this.lineUp();
    }
    this.texture = this.particleChildren[0]?.texture ?? Texture.EMPTY;
  }

  /** False when the atlas ran out of room. */
  private lineUp(): boolean {
    const keys = new Uint32Array(this.count);
    for (let index = 0; index < this.count; index++) {
      const depth = (this.parts[index] as Part).depth - this.view.top;
      keys[index] = Math.max(0, Math.round(depth * KEY.depthSteps)) * KEY.slots + index;
    }
    this.particleChildren.length = 0;
    keys.sort();
    for (let place = 0; place < keys.length; place++) {
      const part = this.parts[(keys[place] as number) % KEY.slots] as Part;
      const texture = this.atlas.textureOf(part.bitmap);
      if (!texture) return false;
      part.texture = texture;
      this.particleChildren.push(part);
    }
    return true;
  }
}

function blankPart(bitmap: Bitmap): Part {
  const pose = { x: 0, y: 0, scaleX: 1, scaleY: 1, anchorX: 0, anchorY: 0, rotation: 0 };
  return { ...pose, color: WHITE, texture: Texture.EMPTY, bitmap, depth: 0 };
}
