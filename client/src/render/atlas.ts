import { derived } from "@builazoo/shared/rules/derived";
import { CanvasSource, Rectangle, type Renderer, Texture, TextureSource, WebGLRenderer } from "pixi.js";
import type { Bitmap } from "../art/bitmap.ts";
import { Shelves } from "./shelves.ts";

/** The smaller for the 2D canvas, which stops to paint in the middle of a frame once its pictures pass 32 MB. */
const SIZES = { graphicsCard: { width: 4096, height: 2048 }, canvas: { width: 2048, height: 2048 } };
/** Every picture passes through this on its way in, since making an `ImageData` costs more than filling it. */
const TRAY = new ImageData(512, 256);
/** Clear pixels round each picture, so that none bleeds into the next at an uneven zoom. */
const GUTTER = 1;

interface Sheet {
  readonly source: TextureSource;
  /** Takes the top left corner of the tray. */
  write(area: Rectangle): void;
}

/** One texture that pictures are packed into as they are first shown, so that any number take one draw call. */
export class Atlas {
  private readonly sheet: Sheet;
  private placed = new WeakMap<Bitmap, Texture>();
  private shelves: Shelves;

  constructor(renderer: Renderer) {
    this.sheet = renderer instanceof WebGLRenderer ? sheetOnGraphicsCard(renderer) : sheetOnCanvas();
    this.shelves = new Shelves(this.sheet.source);
  }

  /** Undefined when there is no room left. */
  textureOf(bitmap: Bitmap): Texture | undefined {
    return this.placed.get(bitmap) ?? this.place(bitmap);
  }

  /** Frees all its room. The textures that it gave out must not be shown again. */
  clear(): void {
    this.sheet.source.removeAllListeners("resize");
    this.placed = new WeakMap();
    this.shelves = new Shelves(this.sheet.source);
  }

  private place(bitmap: Bitmap): Texture | undefined {
    const [width, height] = [bitmap.width + 2 * GUTTER, bitmap.height + 2 * GUTTER];
    const corner = this.shelves.reserve(width, height);
    if (!corner) return undefined;
    const area = new Rectangle(corner.x, corner.y, width, height);
    layOnTray(bitmap);
    this.sheet.write(area);
    const frame = area.pad(-GUTTER);
    const texture = new Texture({ source: this.sheet.source, frame });
    this.placed.set(bitmap, texture);
    return texture;
  }
}

/** A renderer's scenes share one. */
export const atlasOf = derived((renderer: Renderer): Atlas => new Atlas(renderer));

function layOnTray({ width, height, pixels }: Bitmap): void {
  if (width + 2 * GUTTER > TRAY.width || height + 2 * GUTTER > TRAY.height) {
    throw new RangeError(`A picture of ${width} by ${height} is too large for the atlas`);
  }
  const [from, to] = [new Uint32Array(pixels.buffer), new Uint32Array(TRAY.data.buffer)];
  for (let y = -GUTTER; y < height + GUTTER; y++) {
    const row = (y + GUTTER) * TRAY.width;
    to.fill(0, row, row + width + 2 * GUTTER);
    if (y < 0 || y >= height) continue;
    for (let x = 0; x < width; x++) to[row + GUTTER + x] = from[y * width + x] as number;
  }
}

/** PixiJS would send the whole texture again for each new picture. */
function sheetOnGraphicsCard({ gl, texture: textures }: WebGLRenderer): Sheet {
  const source = new TextureSource({ ...SIZES.graphicsCard, scaleMode: "nearest" });
  return {
    source,
    write({ x, y, width, height }): void {
      textures.initSource(source);
      const wasPremultiplying: boolean = gl.getParameter(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL);
      gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
      gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, width, height, gl.RGBA, gl.UNSIGNED_BYTE, TRAY);
      // PixiJS remembers what it last set.
      gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, wasPremultiplying);
    },
  };
}

function sheetOnCanvas(): Sheet {
  const canvas = Object.assign(document.createElement("canvas"), SIZES.canvas);
  const context = canvas.getContext("2d");
  return {
    source: new CanvasSource({ resource: canvas, scaleMode: "nearest" }),
    write: ({ x, y, width, height }) => context?.putImageData(TRAY, x, y, 0, 0, width, height),
  };
}
