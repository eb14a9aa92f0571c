import { Rectangle, Texture } from "pixi.js";
import type { Loop } from "../art/animals/loops.ts";
import type { Animation, Facing, Look } from "../art/animals/sprites.ts";
import { remembered } from "../remembered.ts";
import { animalStudio } from "../stage/studio.ts";
import { createTexture } from "../stage/textures.ts";

/** Few, so that a portrait does not wait behind a whole herd, and no frame has many textures to take in. */
const MOST_ON_ORDER = 4;

/** A look's frames, by animation and facing. A list is empty while it is being drawn. */
export type Outfit = Record<Animation, Partial<Record<Facing, readonly Texture[]>>> & { readonly look: Look | Egg };

export interface Egg {
  readonly type: "egg";
  readonly colorId: number;
}

/** The animals' textures for one scene. Each loop is drawn when it is first worn. */
export class Wardrobe {
  private readonly outfits = new Map<string, Outfit>();
  private readonly textures: Texture[] = [];
  private onOrder = 0;
  private isDestroyed = false;

  outfitFor(look: Look | Egg): Outfit {
    return remembered(this.outfits, Object.values(look).join(), () => ({
      look,
      idle: {},
      walk: {},
      eat: {},
      sleep: {},
    }));
  }

  /** Undefined or empty until they have come: ask again on a later frame. */
  framesOf(outfit: Outfit, animation: Animation, facing: Facing): readonly Texture[] | undefined {
    const frames = outfit[animation][facing];
    if (!frames && this.onOrder < MOST_ON_ORDER) void this.order(outfit, animation, facing);
    return frames;
  }

  destroy(): void {
    this.isDestroyed = true;
    for (const texture of this.textures) texture.destroy(true);
  }

  private async order(outfit: Outfit, animation: Animation, facing: Facing): Promise<void> {
    const { look } = outfit;
    outfit[animation][facing] = [];
    this.onOrder++;
    const loop: Loop =
      look.type === "egg"
        ? { strip: await animalStudio.drawEgg(look.colorId), frameCount: 1 }
        : await animalStudio.drawLoop(look, animation, facing);
    this.onOrder--;
    if (!this.isDestroyed) outfit[animation][facing] = this.cut(loop);
  }

  private cut({ strip, frameCount }: Loop): Texture[] {
    const whole = createTexture(strip);
    this.textures.push(whole);
    const [width, height] = [strip.width / frameCount, strip.height];
    const defaultAnchor = { x: strip.anchorX / width, y: strip.anchorY / height };
    return Array.from({ length: frameCount }, (_, index) => {
      return new Texture({
        source: whole.source,
        frame: new Rectangle(index * width, 0, width, height),
        defaultAnchor,
      });
    });
  }
}
