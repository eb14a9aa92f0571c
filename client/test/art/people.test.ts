import { describe, expect, it } from "vitest";
import type { Facing } from "../../src/art/animals/sprites.ts";
import type { Bitmap } from "../../src/art/bitmap.ts";
import { drawKeeper, drawVisitor, POSE_FRAMES, VISITOR_LOOKS } from "../../src/art/people/people.ts";

const FACINGS: readonly Facing[] = ["se", "sw", "ne", "nw"];
const POSES = ["stand", "walk", "act", "photograph"] as const;

function upTo(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

function countDistinct(bitmaps: readonly Bitmap[]): number {
  return new Set(bitmaps.map(({ pixels }) => Buffer.from(pixels).toString("base64"))).size;
}

describe("people", () => {
  const looks = upTo(VISITOR_LOOKS);
  const everyone = [...looks.map((look) => drawVisitor.bind(null, look)), drawKeeper];

  it("come as 16 visitors and a keeper, each different from every side", () => {
    expect(countDistinct(everyone.flatMap((draw) => FACINGS.map((facing) => draw("stand", facing, 0))))).toBe(17 * 4);
  });

  it.each(POSES)("move when they %s, with their shadow on the anchor", (pose) => {
    for (const draw of everyone) {
      const frames = upTo(POSE_FRAMES[pose]).map((frame) => draw(pose, "se", frame));
      expect(countDistinct(frames)).toBeGreaterThanOrEqual(Math.min(3, POSE_FRAMES[pose]));
      for (const { pixels, width, height, anchorX, anchorY } of frames) {
        expect(pixels[(anchorY * width + anchorX) * 4 + 3]).toBeGreaterThan(0);
        expect(height - anchorY).toBe(3);
      }
    }
  });

  it("sit with their hips on the anchor, and swing their feet below it", () => {
    for (const look of looks) {
      const frames = upTo(POSE_FRAMES.sit).map((frame) => drawVisitor(look, "sit", "se", frame));
      expect(countDistinct(frames)).toBe(3);
      for (const { height, anchorY } of frames) expect(height - anchorY).toBe(6);
    }
  });

  it("wrap round their looks and their frames", () => {
    expect(drawVisitor(VISITOR_LOOKS + 1, "walk", "sw", POSE_FRAMES.walk + 2)).toEqual(drawVisitor(1, "walk", "sw", 2));
  });

  it.each([-1, 0.5, Number.NaN])("have no look or frame %d", (index) => {
    expect(() => drawVisitor(index, "stand", "se", 0)).toThrow(RangeError);
    expect(() => drawKeeper("stand", "se", index)).toThrow(RangeError);
  });
});
