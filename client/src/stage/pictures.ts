import { type Animation, drawAnimal, drawEgg, drawPortrait, type Facing, type Look } from "../art/animals/sprites.ts";
import type { Bitmap } from "../art/bitmap.ts";
import { drawIcon, type IconName } from "../art/scenery/icons.ts";
import { remembered } from "../remembered.ts";
import { type CardView, lookOf } from "../state/views.ts";

// Each picture is drawn once, when it is first needed.

const drawn = new Map<string, Bitmap>();

export function once(key: readonly unknown[], draw: () => Bitmap): Bitmap {
  return remembered(drawn, key.join(), draw);
}

export function animalFrame(look: Look, animation: Animation, facing: Facing, frame: number): Bitmap {
  const key = [look.type, look.colorId, look.baby, animation, facing, frame];
  return once(key, () => drawAnimal(look, animation, facing, frame));
}

export function portrait(look: Look): Bitmap {
  return once(["portrait", look.type, look.colorId, look.baby], () => drawPortrait(look));
}

export function egg(colorId: number): Bitmap {
  return once(["egg", colorId], () => drawEgg(colorId));
}

export function icon(name: IconName): Bitmap {
  return once(["icon", name], () => drawIcon(name));
}

/** An animal standing still, or its egg. */
export function likeness(card: CardView): Bitmap {
  return card.stage === "egg" ? egg(card.color_id) : animalFrame(lookOf(card), "idle", "se", 0);
}
