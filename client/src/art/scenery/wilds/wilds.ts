import { hash } from "@builazoo/shared/rules/hash";
import type { Point } from "@builazoo/shared/rules/map/geography";
import { type Bitmap, type Rgb, stamp } from "../../bitmap.ts";
import { jitter, pick } from "../drawing/chance.ts";
import type { Sprite } from "../drawing/parts.ts";
import { TILE } from "../ground.ts";
import { colorOf } from "../land/soil.ts";
import { mediumNoise, Relief } from "../land/textures.ts";
import { fadeEdges } from "../landscape.ts";
import { drawFence } from "../objects/fence.ts";
import { NATIVES } from "../objects/flora.ts";
import type { Prop } from "../props.ts";
import { drawCampfire, drawGate, drawLodge, drawLookout } from "./camp.ts";
import { drawWildGround } from "./ground.ts";
import { TERRAINS, WILD_STYLES } from "./styles.ts";
import { EXTENT, GATE, Valley } from "./valley.ts";
import { type Loop, movingWater } from "./water.ts";

export interface Wilds {
  /** With all that no animal walks behind painted on. */
  readonly floor: Bitmap;
  /** The flat colour that the floor's edge fades into. */
  readonly surroundings: Rgb;
  readonly upright: readonly Prop[];
  readonly loops: readonly Loop[];
}

/** Each square of this many pixels may hold one plant. */
const SPACING = 30;
/** How far a plant stands from the edge of the picture, so that none is cut or faded. */
const INSET = { sides: 56, top: 100 };
const CHANCES = { waterside: 0.5, loneTree: 0.022, undergrowth: 0.075, underCliff: 0.5 };
const FENCE_POSTS = 7;
/** What the rangers keep clear, from the gate. */
const CAMP = { across: 240, behind: 70, before: 60 };

export function drawWilds(biome: number, week: number, isFull: boolean): Wilds {
  const valley = new Valley(biome, week);
  const floor = drawWildGround(valley);
  const surroundings = colorOf(TERRAINS[valley.biome], Relief.level);
  fadeEdges(floor, surroundings);

  const plants = plantsOf(valley).sort((a, b) => a.y - b.y);
  const isPainted = ({ x, y }: Point): boolean =>
    y < valley.footAt(x) || y > GATE.y + INSET.top || valley.remotenessAt(x, y) > 1.2;
  for (const { bitmap, x, y } of plants.filter(isPainted)) stamp(floor, bitmap, x - EXTENT.left, y - EXTENT.top);
  const upright = [...plants.filter((plant) => !isPainted(plant)), ...campOf(valley, isFull)];
  return { floor, surroundings, upright, loops: movingWater(valley) };
}

function plantsOf(valley: Valley): Prop[] {
  const plants: Prop[] = [];
  for (let top = INSET.top; top < EXTENT.height - INSET.sides; top += SPACING) {
    for (let left = INSET.sides; left < EXTENT.width - INSET.sides; left += SPACING) {
      const roll = (purpose: number): number => hash(left, top, 8 * valley.week + purpose);
      const [x, y] = [EXTENT.left + left + jitter(12, roll(0)), EXTENT.top + top + jitter(12, roll(1))];
      const choices = choicesAt(valley, x, y, roll(2));
      if (choices.length > 0) plants.push({ x, y, bitmap: pick(choices, roll(3))() });
    }
  }
  return plants;
}

function choicesAt(valley: Valley, x: number, y: number, roll: number): readonly Sprite[] {
  const { woods, density, waterside, undergrowth = NATIVES[valley.biome].slice(2) } = WILD_STYLES[valley.biome];
  const [depth, foot] = [valley.depthAt(x, y), valley.footAt(x)];
  const isOnCliff = y > valley.brinkAt(x) - 6 && y < foot + 10;
  const isInCamp = Math.abs(x - GATE.x) < CAMP.across && y > GATE.y - CAMP.behind && y < GATE.y + CAMP.before;
  if (depth > -8 || isOnCliff || isInCamp || valley.trackAt(x, y) > -22) return [];

  // Nothing tall stands on the near shore, where it would hide the lake.
  const isNearShore = y > valley.lake.y + valley.lake.down / 3;
  if (depth > -24 && y > foot) return roll < CHANCES.waterside ? (isNearShore ? undergrowth : waterside) : [];
  const wildness = y < foot ? 1 : 5 * (valley.remotenessAt(x, y) - 0.9);
  const inGroves = density * (0.3 + 1.1 * mediumNoise(x >> 2, y >> 2));
  if (roll < Math.min(1, wildness) * inGroves) return woods;
  if (y > foot && y < foot + 34) return roll < CHANCES.underCliff ? [...undergrowth, ...woods] : [];
  if (roll < CHANCES.loneTree && Math.abs(x) > 150) return woods;
  return roll > 1 - CHANCES.undergrowth ? undergrowth : [];
}

function campOf({ biome }: Valley, isFull: boolean): Prop[] {
  const fence = [-1, 1].flatMap((side) =>
    Array.from({ length: FENCE_POSTS }, (_, post) => ({
      x: side * (1.5 + post) * TILE,
      y: -2,
      bitmap: drawFence({ biome, joinsEast: post !== (side < 0 ? 0 : FENCE_POSTS - 1), joinsSouth: false }, "summer"),
    })),
  );
  const built = [
    { x: 0, y: 0, ...drawGate(isFull) },
    { x: -170, y: -24, ...drawLodge() },
    { x: 160, y: -22, ...drawLookout() },
    { x: -96, y: -30, ...drawCampfire() },
  ];
  return [...fence, ...built].map((prop) => ({ ...prop, x: GATE.x + prop.x, y: GATE.y + prop.y }));
}
