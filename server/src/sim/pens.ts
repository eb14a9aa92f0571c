import { type Area, contains, type PenDesign, withPen } from "@builazoo/shared/rules/layout";
import { type Pen, terrainOf } from "@builazoo/shared/rules/terrain";
import type { Zoo } from "./zoo.ts";

export function layOutPen(zoo: Zoo, site: Area, design: PenDesign): Pen {
  zoo.plot = withPen(zoo.plot, site, design);
  const pen = terrainOf(zoo.plot).pens.find(({ tiles }) => tiles.every((tile) => contains(site, tile)));
  if (!pen) throw new Error(`The pen at ${site.x}, ${site.y} is not closed`);
  return pen;
}
