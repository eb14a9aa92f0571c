import { rampOf } from "../../ramp.ts";
import { block, bunting, castShadow, glass, hippedRoof, pair, pennant } from "../buildings/masonry.ts";
import { assembleLit, type LitPicture, luminous } from "../drawing/light.ts";
import { BARK, GOLD, IRON, LEAF, ORANGE, PALE_WOOD, STONE, STRAW, WHITE, WOOD } from "../drawing/palette.ts";
import { flat, groundShadow, merged, moved, shadow, solid } from "../drawing/parts.ts";
import { boarded, cylindrical, dimmed, domed, fibrous, Tone } from "../drawing/shading.ts";
import { box, mirrored, oval, polygon, stroke, union } from "../drawing/shapes.ts";
import { pawPrint } from "../objects/emblems.ts";

// What the rangers have built at a reserve's gate.

const ROOF = rampOf("#3f8f5c");

/** It is hung with flags once the reserve has all its animals. */
export function drawGate(isFestive: boolean): LitPicture {
  const lantern = [solid(box(-3, -9, 6, 2), IRON), glass(box(-2, -7, 4, 6))];
  const post = [
    groundShadow(9),
    solid(box(-4, -58, 8, 54), WOOD, cylindrical),
    solid(box(-7, -9, 14, 10, 3), STONE, domed),
    ...moved(0, -24, lantern),
    ...moved(0, -58, pennant(isFestive ? GOLD : LEAF)),
  ];
  return assembleLit(
    [
      shadow(box(-30, -2, 66, 4)),
      ...pair(32, 0, post),
      ...(isFestive ? moved(0, -40, bunting(27)) : []),
      solid(block(42, -54, -48, 2), BARK, boarded("level", 3)),
      solid(block(19, -63, -42, 4), PALE_WOOD, boarded("level", 7)),
      solid(block(16, -60, -45, 3), ROOF),
      ...moved(0, -52, [flat(pawPrint(), WHITE)]),
    ],
    70,
  );
}

export function drawLodge(): LitPicture {
  return assembleLit(
    [
      castShadow(38, 46),
      solid(block(36, -34, -3), WOOD, boarded("level", 5)),
      ...pair(35, 0, [solid(box(-2, -34, 4, 32), BARK, cylindrical)]),
      solid(block(39, -4, 1), STONE),
      solid(block(7, -25, -4, 1), BARK, boarded("upright", 4)),
      flat(box(3, -15, 2, 2), GOLD[Tone.base]),
      ...pair(21, -19, [glass(box(-6, -5, 12, 10)), flat(box(0, -5, 1, 10), WHITE)]),
      solid(box(17, -70, 9, 16), STONE, boarded("level", 4)),
      ...hippedRoof(43, -58, -31, ROOF),
    ],
    64,
  );
}

export function drawLookout(): LitPicture {
  const braces = [-4, -25].map((y) => mirrored(stroke([-13, y, 12, y - 20], 2)));
  return assembleLit(
    [
      groundShadow(22),
      solid(union(...braces), BARK),
      solid(mirrored(stroke([15, -1, 12, -48, 12, -74], 4, 3)), WOOD, cylindrical),
      solid(block(12, -72, -58), BARK, dimmed(boarded("upright", 4))),
      glass(block(2, -69, -63)),
      solid(block(17, -59, -46), PALE_WOOD, boarded("upright", 5)),
      solid(block(20, -47, -44), BARK),
      merged(mirrored(polygon([0, -92, 3, -92, 24, -73, 22, -70, 0, -69])), STRAW, fibrous),
    ],
    30,
  );
}

export function drawCampfire(): LitPicture {
  const stone = [solid(oval(0, 0, 3, 2), STONE, domed)];
  return assembleLit(
    [
      groundShadow(13),
      solid(mirrored(stroke([-6, 1, 5, -3], 3)), BARK),
      luminous(merged(polygon([-5, -1, -6, -7, -2, -10, 0, -17, 3, -10, 6, -7, 5, -1]), ORANGE)),
      luminous(flat(polygon([-3, -1, -2, -6, 0, -10, 3, -5, 2, -1]), GOLD[Tone.light])),
      ...pair(10, 0, stone),
      ...pair(6, 3, stone),
      ...moved(0, 4, stone),
    ],
    56,
  );
}
