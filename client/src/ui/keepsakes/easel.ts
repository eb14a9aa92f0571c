import type { Bitmap } from "../../art/bitmap.ts";
import type { IconName } from "../../art/scenery/icons.ts";
import { blankCanvas, canvasOf } from "../../render/canvas.ts";
import { icon } from "../../render/pictures.ts";

// The colours and the fonts are those of base.css.
export const INK = "#342436";
export const PAPER = "#fff8e7";
export const GOLD = "#f8c63c";
const FONTS = { display: "400 {}px 'Jersey 10', 'Nunito Variable'", body: "800 {}px 'Nunito Variable'" };

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

interface Lettering {
  readonly font: keyof typeof FONTS;
  readonly size: number;
  /** A longer text is set smaller. */
  readonly room: number;
  readonly color?: string;
  readonly align?: CanvasTextAlign;
  /** The width of a dark line round the letters. */
  readonly edge?: number;
}

/** A canvas on which a picture to keep is put together, in the game's own style. */
export class Easel {
  readonly canvas: HTMLCanvasElement;
  readonly pen: CanvasRenderingContext2D;

  private constructor(width: number, height: number) {
    this.canvas = blankCanvas(width, height);
    const pen = this.canvas.getContext("2d");
    if (!pen) throw new Error("The browser gives no 2D canvas");
    this.pen = Object.assign(pen, { lineJoin: "round", strokeStyle: INK, textBaseline: "middle" });
  }

  /** A canvas does not wait for a font, and each alphabet is a file of its own: `names` says which are needed. */
  static async open(width: number, height: number, names: string): Promise<Easel> {
    const fonts = Object.values(FONTS).map((font) => document.fonts.load(font.replace("{}", "20"), `a${names}`));
    await Promise.allSettled(fonts);
    return new Easel(width, height);
  }

  /** A rounded box with a dark edge. `paint` draws inside it, and cannot spill. */
  panel({ x, y, width, height }: Box, radius: number, fill: string | CanvasGradient, paint?: () => void): void {
    const { pen } = this;
    const shape = new Path2D();
    shape.roundRect(x, y, width, height, radius);
    pen.save();
    pen.fillStyle = fill;
    pen.fill(shape);
    pen.clip(shape);
    paint?.();
    pen.restore();
    pen.lineWidth = 6;
    pen.stroke(shape);
  }

  /** Gives the width that it took. */
  write(
    text: string,
    x: number,
    y: number,
    { font, size, room, color = INK, align = "center", edge }: Lettering,
  ): number {
    const { pen } = this;
    pen.font = FONTS[font].replace("{}", String(size));
    pen.font = FONTS[font].replace("{}", String(Math.floor(size * Math.min(1, room / pen.measureText(text).width))));
    Object.assign(pen, { textAlign: align, fillStyle: color, lineWidth: 2 * (edge ?? 0) });
    if (edge) pen.strokeText(text, x, y);
    pen.fillText(text, x, y);
    return pen.measureText(text).width;
  }

  /** By its middle. Pixel art keeps its hard edges. */
  stamp(bitmap: Bitmap, x: number, y: number, zoom: number, isSmooth = false): void {
    const [width, height] = [bitmap.width * zoom, bitmap.height * zoom];
    Object.assign(this.pen, { imageSmoothingEnabled: isSmooth, imageSmoothingQuality: "high" });
    this.pen.drawImage(canvasOf(bitmap), Math.round(x - width / 2), Math.round(y - height / 2), width, height);
  }

  icon(name: IconName, x: number, y: number, zoom: number): void {
    this.stamp(icon(name), x, y, zoom);
  }

  /** As a PNG, named after `title` without what a file system would refuse. */
  async toFile(title: string): Promise<File> {
    const blob = await new Promise<Blob | null>((resolve) => this.canvas.toBlob(resolve));
    if (!blob) throw new Error("The browser could not make the picture");
    const words = ["builazoo", ...(title.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [])];
    return new File([blob], `${words.join("-")}.png`, { type: blob.type });
  }
}
