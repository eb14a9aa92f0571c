import { nearestFirst } from "@builazoo/shared/rules/map/spots";
import { Container } from "pixi.js";
import { type Country, MAP_CHUNK } from "../../art/scenery/countryside/chunk.ts";
import { remembered } from "../../remembered.ts";
import type { Pose } from "../../render/camera.ts";
import { Chunk } from "./chunk.ts";

/** About 256 KB each. */
const MOST_CHUNKS_KEPT = 200;
/** The worker always has the next one to draw, and never a backlog of places that were only passed over. */
const MOST_IN_FLIGHT = 2;
/** Chunks this many map units off the screen are drawn too. */
const LOOK_AHEAD = 100;

/** The land under the map. It outlives the map's scenes, so that coming back to the map draws nothing again. */
export class Land extends Container {
  /** In the order in which they were last seen. */
  private readonly chunks = new Map<string, Chunk>();
  private inView: Chunk[] = [];
  private country: Country | undefined;
  private inFlight = 0;

  /** Once a frame. Until the country is known, it shows blank paper. */
  cover(country: Country | undefined, pose: Pose, elapsedMs: number): void {
    for (const chunk of this.inView) chunk.visible = false;
    this.inView = nearestFirst(this.chunksIn(pose), { x: pose.x - MAP_CHUNK / 2, y: pose.y - MAP_CHUNK / 2 });
    for (const chunk of this.inView) chunk.show(elapsedMs);
    this.country = country;
    this.drawNext();
    this.forgetOldest();
  }

  private drawNext(): void {
    const { country } = this;
    if (!country || this.inFlight >= MOST_IN_FLIGHT) return;
    const outdated = this.inView.filter((chunk) => !chunk.isOf(country));
    const next = outdated.find((chunk) => chunk.isBlank) ?? outdated[0];
    if (!next) return;
    this.inFlight++;
    void next.draw(country).finally(() => {
      this.inFlight--;
      this.drawNext();
    });
  }

  private chunksIn({ x, y, zoom, width, height }: Pose): Chunk[] {
    const [across, down] = [width / zoom / 2 + LOOK_AHEAD, height / zoom / 2 + LOOK_AHEAD];
    const found: Chunk[] = [];
    for (let row = Math.floor((y - down) / MAP_CHUNK); row * MAP_CHUNK < y + down; row++) {
      for (let column = Math.floor((x - across) / MAP_CHUNK); column * MAP_CHUNK < x + across; column++) {
        const key = `${column},${row}`;
        const chunk = remembered(this.chunks, key, () => this.addChild(new Chunk(column, row)));
        this.chunks.delete(key);
        this.chunks.set(key, chunk);
        found.push(chunk);
      }
    }
    return found;
  }

  private forgetOldest(): void {
    for (const [key, chunk] of this.chunks) {
      if (this.chunks.size <= MOST_CHUNKS_KEPT || chunk.visible) return;
      this.chunks.delete(key);
      chunk.discard();
    }
  }
}
