import { DECORATION_KINDS, DECORATIONS } from "@builazoo/shared/catalog/decorations";
import { describe, expect, it } from "vitest";
import { SEATS } from "../../src/art/people/seats.ts";
import { BUILT } from "../../src/art/scenery/decorations/built/built.ts";
import { assemble } from "../../src/art/scenery/drawing/parts.ts";

describe("seats", () => {
  it.each(DECORATION_KINDS.filter((kind) => DECORATIONS[kind].pastime === "sit"))(
    "are under both sitters of a %s",
    (kind) => {
      const { pixels, width, anchorX, anchorY } = assemble(BUILT[kind as keyof typeof BUILT].parts());
      const alphas = SEATS[kind]?.map(([x, y]) => pixels[((anchorY + y) * width + anchorX + x) * 4 + 3]);
      expect(alphas).toEqual([255, 255]);
    },
  );
});
