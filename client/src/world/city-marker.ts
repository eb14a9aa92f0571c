import type { City } from "@builazoo/shared/rules/cities";
import { Container } from "pixi.js";
import { drawCity } from "../art/scenery/cities.ts";
import { lettering } from "../stage/lettering.ts";
import { spriteOf } from "../stage/textures.ts";

export function cityMarker({ x, y, name, size }: City): Container {
  const skyline = spriteOf(drawCity(size));
  skyline.scale.set(2);
  const label = lettering(name, 26);
  label.y = 18;
  return new Container({ x, y: y + 30, children: [skyline, label] });
}
