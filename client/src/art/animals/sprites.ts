import { biomeOf } from "@builazoo/shared/catalog/biomes";
import { SPECIES, type SpeciesId } from "@builazoo/shared/catalog/species";
import { remembered } from "../../remembered.ts";
import type { Bitmap } from "../bitmap.ts";
import { patternedEgg } from "./egg.ts";
import { cameraAt, renderFrame } from "./render/frame.ts";
import type { IndexImage } from "./render/index-image.ts";
import { colorize, type Palette, paletteOf } from "./render/palette.ts";
import { halve, renderPortrait } from "./render/portrait.ts";
import type { Animation } from "./rig/model.ts";
import type { Moment } from "./rig/motion.ts";
import { pose } from "./rig/pose.ts";
import { MODELS } from "./species/models.ts";

export type { Animation };

/** "se" is toward the viewer's right and down. */
export type Facing = "se" | "sw" | "ne" | "nw";

export interface Look {
  readonly type: SpeciesId;
  readonly colorId: number;
  readonly baby: boolean;
}

export const FRAME_COUNTS: Record<Animation, number> = { idle: 4, walk: 6, eat: 4, sleep: 2 };

const CAMERA_TILT = 22;
/** Sizes the whole zoo against its 32-pixel tiles. */
const CAMERA_ZOOM = 1.16;

interface Heading extends Pick<Moment, "viewerSide" | "facesAway"> {
  readonly yaw: number;
}

/** Nearer to side-on than a true diagonal, because an animal is known by its profile. */
const HEADINGS: Readonly<Record<Facing, Heading>> = {
  se: { yaw: 35, viewerSide: 1, facesAway: false },
  sw: { yaw: 145, viewerSide: -1, facesAway: false },
  ne: { yaw: -35, viewerSide: 1, facesAway: true },
  nw: { yaw: -145, viewerSide: -1, facesAway: true },
};

const frames = new Map<string, IndexImage>();
const palettes = new Map<string, Palette>();

/** One trimmed frame, anchored on the ground under the body. Frame numbers wrap round the loop. */
export function drawAnimal(look: Look, animation: Animation, facing: Facing, frame: number): Bitmap {
  if (!Number.isInteger(frame) || frame < 0) throw new RangeError(`There is no frame ${frame}`);
  const phase = (frame % FRAME_COUNTS[animation]) / FRAME_COUNTS[animation];
  const image = remembered(frames, [look.type, look.baby, animation, facing, phase].join(), () => {
    const { yaw, ...bearing } = HEADINGS[facing];
    const moment: Moment = { animation, phase, ...bearing };
    return renderFrame(pose(MODELS[look.type], look.baby, moment, cameraAt(CAMERA_TILT, yaw, CAMERA_ZOOM)));
  });
  return colorize(image, paletteFor(look));
}

/** A smooth picture of the head and shoulders, 192 pixels square, on a clear background. Drawn afresh on every call. */
export function drawPortrait(look: Look): Bitmap {
  return halve(drawLargePortrait(look));
}

/** The same at twice the size, with its edges not yet smoothed. */
export function drawLargePortrait(look: Look): Bitmap {
  return renderPortrait(MODELS[look.type], look.baby, paletteFor(look));
}

/** Anchored at its base. */
export function drawEgg(colorId: number): Bitmap {
  return patternedEgg(biomeOf(colorId));
}

function paletteFor({ type, colorId }: Look): Palette {
  const { nativeBiome } = SPECIES[type];
  return remembered(palettes, [type, colorId].join(), () => paletteOf(MODELS[type], nativeBiome, biomeOf(colorId).id));
}
