import { SPECIES, type SpeciesId } from "@builazoo/shared/catalog/species";
import type { Rarity } from "@builazoo/shared/rules/animals/animal";
import { type Signal, signal } from "@preact/signals";
import type { Look } from "../art/animals/sprites.ts";
import type { Bitmap } from "../art/bitmap.ts";
import { drawFooting } from "../art/footing.ts";
import { drawIcon, type IconName } from "../art/scenery/icons.ts";
import { drawReserveMarker } from "../art/scenery/wilds/marker.ts";
import { remembered } from "../remembered.ts";
import { figureWorker } from "./drawing-workers.ts";

// Each picture is drawn once, when it is first needed.

const drawn = new Map<string, Bitmap>();
const ordered = new Map<string, Signal<Bitmap | undefined>>();

/** For what is quick enough to draw on the spot. */
export function once(key: readonly unknown[], draw: () => Bitmap): Bitmap {
  return remembered(drawn, key.join(), draw);
}

export function icon(name: IconName): Bitmap {
  return remembered(drawn, name, () => drawIcon(name));
}

export function footing(type: SpeciesId, rarity: Rarity, isYoung: boolean): Bitmap {
  const size = isYoung ? "small" : SPECIES[type].size;
  return once(["footing", size, rarity], () => drawFooting(size, rarity));
}

export function reserveMarker(biomeId: number): Bitmap {
  return once(["reserve", biomeId], () => drawReserveMarker(biomeId));
}

export function standing(look: Look): Bitmap | undefined {
  return whenDrawn([look.type, look.colorId, look.baby], () => figureWorker.drawAnimal(look, "idle", "se", 0));
}

export function egg(colorId: number): Bitmap | undefined {
  return whenDrawn(["egg", colorId], () => figureWorker.drawEgg(colorId));
}

/** Undefined until the worker has answered. It reads a signal, so a component that calls it is then drawn again. */
export function whenDrawn(key: readonly unknown[], order: () => Promise<Bitmap>): Bitmap | undefined {
  return remembered(ordered, key.join(), () => {
    const picture = signal<Bitmap>();
    void order().then((bitmap) => {
      picture.value = bitmap;
    });
    return picture;
  }).value;
}
