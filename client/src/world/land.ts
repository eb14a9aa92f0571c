import { Container, Sprite } from "pixi.js";
import { drawMapChunk, MAP_CHUNK, MAP_PIXEL } from "../art/scenery/map.ts";
import type { Pose } from "../stage/camera.ts";
import { createTexture } from "../stage/textures.ts";

/** About 256 KB each. */
const MOST_CHUNKS_KEPT = 200;

interface Chunk {
  readonly column: number;
  readonly row: number;
}

/** The land under the map. It outlives the map's scenes, so that coming back to the map draws nothing again. */
export class Land extends Container {
  /** In the order in which they were last seen. */
  private readonly chunks = new Map<string, Sprite>();

  /** Draws at most one missing chunk a call, the nearest to the middle, so that panning never stalls. */
  cover(mapSeed: number, pose: Pose): void {
    let mayDraw = true;
    for (const sprite of this.chunks.values()) sprite.visible = false;
    for (const { column, row } of chunksIn(pose)) {
      const key = [mapSeed, column, row].join();
      let sprite = this.chunks.get(key);
      if (!sprite && mayDraw) {
        mayDraw = false;
        sprite = this.draw(mapSeed, column, row);
      }
      if (!sprite) continue;
      sprite.visible = true;
      this.chunks.delete(key);
      this.chunks.set(key, sprite);
    }
    this.forgetOldest();
  }

  private draw(mapSeed: number, column: number, row: number): Sprite {
    const texture = createTexture(drawMapChunk(mapSeed, column, row));
    // A hair too large, so that no seam shows between chunks at an uneven zoom.
    const scale = MAP_PIXEL * 1.004;
    return this.addChild(new Sprite({ texture, x: column * MAP_CHUNK, y: row * MAP_CHUNK, scale }));
  }

  private forgetOldest(): void {
    for (const [key, sprite] of this.chunks) {
      if (this.chunks.size <= MOST_CHUNKS_KEPT || sprite.visible) return;
      this.chunks.delete(key);
      sprite.destroy({ texture: true, textureSource: true });
    }
  }
}

function chunksIn({ x, y, zoom, width, height }: Pose): Chunk[] {
  const indexAt = (middle: number, pixels: number): number => Math.floor((middle + pixels / zoom) / MAP_CHUNK);
  const chunks: Chunk[] = [];
  for (let row = indexAt(y, -height / 2); row <= indexAt(y, height / 2); row++) {
    for (let column = indexAt(x, -width / 2); column <= indexAt(x, width / 2); column++) chunks.push({ column, row });
  }
  const remoteness = ({ column, row }: Chunk): number =>
    Math.hypot(column + 0.5 - x / MAP_CHUNK, row + 0.5 - y / MAP_CHUNK);
  return chunks.sort((a, b) => remoteness(a) - remoteness(b));
}
