import "../browser/without-eval.ts";
import { expose, transfer } from "comlink";
import { drawAnimalLoop } from "../art/animals/loops.ts";
import { drawAnimal, drawEgg, drawPortrait } from "../art/animals/sprites.ts";
import { drawPersonLoop } from "../art/people/people.ts";
import { flatten } from "../art/scenery/flatten.ts";
import { drawGround } from "../art/scenery/landscape.ts";
import { drawMapChunk } from "../art/scenery/map.ts";
import { propsOf } from "../art/scenery/props.ts";

async function drawGrounds(...[plot, season, levels]: Parameters<typeof propsOf>) {
  const props = propsOf(plot, season, levels);
  const { floor, upright } = flatten(plot, drawGround(plot, season), props);
  const lights = props.flatMap(({ x, y, light }) => (light ? [{ x, y, ...light }] : []));
  // The floor can weigh ten megabytes, so it is made ready to show here, and handed over rather than copied.
  const image = await createImageBitmap(new ImageData(floor.pixels, floor.width, floor.height));
  return transfer({ floor: { image, x: -floor.anchorX, y: -floor.anchorY }, upright, lights }, [image]);
}

const DRAWINGS = { drawAnimal, drawEgg, drawAnimalLoop, drawPortrait, drawPersonLoop, drawGrounds, drawMapChunk };
export type Drawings = typeof DRAWINGS;

expose(DRAWINGS);
