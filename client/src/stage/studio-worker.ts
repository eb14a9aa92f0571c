import "../without-eval.ts";
import { expose, transfer } from "comlink";
import { drawLoop } from "../art/animals/loops.ts";
import { drawAnimal, drawEgg, drawPortrait } from "../art/animals/sprites.ts";
import { drawGround } from "../art/scenery/landscape.ts";
import { drawMapChunk } from "../art/scenery/map.ts";
import { propsOf } from "../art/scenery/props.ts";

const DRAWINGS = {
  drawAnimal,
  drawEgg,
  drawLoop,
  drawPortrait,

  drawGround: (...request: Parameters<typeof drawGround>) => {
    // It can weigh ten megabytes, so it is handed over rather than copied.
    const ground = drawGround(...request);
    return transfer(ground, [ground.pixels.buffer]);
  },
  propsOf,

  drawMapChunk,
};
export type Drawings = typeof DRAWINGS;

expose(DRAWINGS);
