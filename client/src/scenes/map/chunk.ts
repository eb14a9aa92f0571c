import { Container, Graphics, Sprite } from "pixi.js";
import { type Country, MAP_CHUNK, MAP_PIXEL } from "../../art/scenery/countryside/chunk.ts";
import { landStudio } from "../../render/drawing-workers.ts";
import { prefersStillness } from "../../render/motion.ts";
import { createTexture } from "../../render/textures.ts";

const PAPER = { color: 0xe6e0bc, ruling: 0xd8d0a6, squares: 4 };
const FADE_MS = 260;
/** A hair too large, so that no seam shows between chunks at an uneven zoom. */
const OVERLAP = 1.004;

/** One square of land: ruled paper, until the worker's picture fades in over it. */
export class Chunk extends Container {
  private readonly paper = this.addChild(ruledPaper());
  private picture: Sprite | undefined;
  /** What it shows, or is being drawn to show. */
  private country: Country | undefined;

  constructor(
    private readonly column: number,
    private readonly row: number,
  ) {
    super({ x: column * MAP_CHUNK, y: row * MAP_CHUNK, scale: OVERLAP });
  }

  get isBlank(): boolean {
    return this.picture === undefined;
  }

  isOf({ mapSeed, frontier }: Country): boolean {
    return this.country?.mapSeed === mapSeed && this.country.frontier === frontier;
  }

  async draw(country: Country): Promise<void> {
    this.country = country;
    const bitmap = await landStudio.drawMapChunk(country, this.column, this.row);
    if (this.destroyed) return;
    const alpha = this.isBlank && !prefersStillness() ? 0 : 1;
    this.dropPicture();
    this.picture = this.addChild(new Sprite({ texture: createTexture(bitmap), scale: MAP_PIXEL, alpha }));
  }

  show(elapsedMs: number): void {
    this.visible = true;
    if (!this.picture) return;
    this.picture.alpha = Math.min(1, this.picture.alpha + elapsedMs / FADE_MS);
    this.paper.visible = this.picture.alpha < 1;
  }

  discard(): void {
    this.dropPicture();
    this.paper.destroy();
    this.destroy();
  }

  private dropPicture(): void {
    this.picture?.destroy({ texture: true, textureSource: true });
  }
}

function ruledPaper(): Graphics {
  const paper = new Graphics().rect(0, 0, MAP_CHUNK, MAP_CHUNK).fill(PAPER.color);
  for (let line = 0.5; line < PAPER.squares; line++) {
    const at = (line * MAP_CHUNK) / PAPER.squares;
    paper.rect(at, 0, MAP_PIXEL, MAP_CHUNK).rect(0, at, MAP_CHUNK, MAP_PIXEL);
  }
  return paper.fill(PAPER.ruling);
}
