import "../without-eval.ts";
import { expose } from "comlink";
import { drawLoop } from "../art/animals/loops.ts";
import { drawAnimal, drawEgg, drawPortrait } from "../art/animals/sprites.ts";
import { drawGround } from "../art/scenery/ground.ts";
import { drawMapChunk } from "../art/scenery/map.ts";
import { propsOf } from "../art/scenery/props.ts";

const DRAWINGS = {
  drawAnimal,
  drawEgg,
  drawLoop,
  drawPortrait,

  drawGround,
  propsOf,

  drawMapChunk,
};
export type Drawings = typeof DRAWINGS;

expose(DRAWINGS);
