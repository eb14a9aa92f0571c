import { biomeNamed } from "@builazoo/shared/catalog/biomes";
import { DECORATION_KINDS, DECORATIONS, FENCE_STYLES, PATH_STYLES } from "@builazoo/shared/catalog/decorations";
import { firstLevels } from "@builazoo/shared/catalog/facilities";
import { tilesIn } from "@builazoo/shared/rules/land/area";
import { emptyPlot } from "@builazoo/shared/rules/land/layout";
import { Cover, isBare, type Plot, withCover, withTiles } from "@builazoo/shared/rules/land/plot";
import { freePenSites, withPen } from "@builazoo/shared/rules/land/ready-pens";
import { describe, expect, it } from "vitest";
import { createBitmap } from "../../src/art/bitmap.ts";
import { decorFor } from "../../src/art/scenery/decor.ts";
import { drawDecoration } from "../../src/art/scenery/decorations/decorations.ts";
import * as decor from "../../src/art/scenery/decorations/on-plot.ts";
import { drawFenceSample, drawPathSample } from "../../src/art/scenery/decorations/samples.ts";
import { flatten } from "../../src/art/scenery/flatten.ts";
import { FOOT_INSET, footOf } from "../../src/art/scenery/foothold.ts";
import { TILE } from "../../src/art/scenery/ground.ts";
import { drawGround } from "../../src/art/scenery/landscape.ts";
import { propsOf } from "../../src/art/scenery/props.ts";

const contentOf = ({ pixels }) => Buffer.from(pixels).toString("base64");
const summerProps = (plot) => propsOf(plot, "summer", firstLevels(), decor);
const tileUnder = ({ x, y }) => ({ x: Math.floor(x / TILE), y: Math.floor(y / TILE) });
const styled = (plot, tiles, style) => ({ ...plot, styles: withTiles(plot, plot.styles, tiles, style) });

function field(width, height): Plot {
  const layer = (value) => Array(width * height).fill(value);
  const [biomes, covers, styles] = [layer(biomeNamed("meadow").id), layer(Cover.open), layer(0)];
  return { ...emptyPlot(), width, height, biomes, covers, styles, buildings: [] };
}

/** The middle of a tile of the ground. */
function patchOf({ pixels, width, anchorX, anchorY }, { x, y }) {
  const offset = 4 * ((anchorY + y * TILE + 16) * width + anchorX + x * TILE + 8);
  return pixels.subarray(offset, offset + 4 * 16).join();
}

describe("the decorations' pictures", () => {
  it("all differ, and are drawn once", () => {
    const pictures = DECORATION_KINDS.map((kind) => contentOf(drawDecoration(kind, "summer").bitmap));
    expect(new Set(pictures).size).toBe(DECORATION_KINDS.length);
    expect(drawDecoration("oak", "summer")).toBe(drawDecoration("oak", "summer"));
  });

  it.each(["summer", "winter"] as const)("fit about their footprints in %s", (season) => {
    for (const kind of DECORATION_KINDS) {
      const { width, height, anchorX, anchorY } = drawDecoration(kind, season).bitmap;
      const { group, width: tiles } = DECORATIONS[kind];
      const overhang = group === "trees" ? 20 : 12;
      expect(Math.max(anchorX, width - anchorX), kind).toBeLessThanOrEqual((tiles * TILE) / 2 + overhang);
      expect(width, kind).toBeGreaterThan((tiles * TILE) / 3);
      expect(height - anchorY, kind).toBeLessThanOrEqual(FOOT_INSET + 4);
    }
  });

  it("give every lamp a light", () => {
    const lamps = DECORATION_KINDS.filter((kind) => DECORATIONS[kind].group === "lamps");
    expect(lamps.filter((kind) => !drawDecoration(kind, "summer").light?.shine.pixels.includes(255))).toEqual([]);
  });

  it("follow the seasons", () => {
    const seasons = ["spring", "summer", "autumn", "winter"] as const;
    expect(new Set(seasons.map((season) => contentOf(drawDecoration("oak", season).bitmap))).size).toBe(4);
  });

  it("show each style of fence and path apart", () => {
    const samples = [...FENCE_STYLES.map(drawFenceSample), ...PATH_STYLES.map(drawPathSample)];
    expect(new Set(samples.map(contentOf)).size).toBe(samples.length);
  });
});

describe("a decorated plot", () => {
  const zoo = withPen(emptyPlot(), freePenSites(emptyPlot())[0], { biome: biomeNamed("forest").id, thermostat: null });

  it("is the only kind that loads the art", async () => {
    expect(await decorFor(zoo)).toBeUndefined();
    expect(await decorFor(styled(zoo, [{ x: 0, y: 0 }], 1))).toBeDefined();
    expect(await decorFor({ ...zoo, decorations: [{ x: 0, y: 0, kind: "oak" }] })).toBeDefined();
  });

  it("loses the plants, benches and lamps that stood where the decorations do, in a pen or out", () => {
    const onBareGround = (props) => props.filter((prop) => isBare(zoo, tileUnder(prop)));
    const taken = onBareGround(summerProps(zoo));
    const plot = { ...zoo, decorations: taken.map((prop) => ({ ...tileUnder(prop), kind: "cairn" })) };
    expect(taken.length).toBeGreaterThan(10);
    expect(onBareGround(summerProps(plot)).map(({ bitmap }) => bitmap)).toEqual(
      taken.map(() => drawDecoration("cairn", "summer").bitmap),
    );
  });

  it("loses a tree that would hide one, and keeps the rest", () => {
    const lawn = field(12, 12);
    const before = summerProps(lawn);
    const tree = before.find((prop) => isBare(lawn, tileUnder(prop)) && prop.y > 4 * TILE && prop.bitmap.anchorY > 50);
    const { x, y } = tileUnder(tree);
    const after = summerProps({ ...lawn, decorations: [{ x, y: y - 1, kind: "daisies" }] });
    expect(after).not.toContainEqual(tree);
    expect(after.length).toBeGreaterThan(before.length - 3);
  });

  it("stands street furniture at the back of a path", () => {
    const bench = { x: 1, y: 1, kind: "wooden_bench" } as const;
    expect(footOf(field(3, 3), bench).y).toBeGreaterThan(1.5 * TILE);
    expect(footOf(withCover(field(3, 3), [bench], Cover.path), bench).y).toBeLessThan(1.25 * TILE);
  });

  it("lays a pond in the ground, under whoever walks there", () => {
    const plot = { ...field(2, 2), decorations: [{ x: 0, y: 0, kind: "lily_pond" }] };
    const [bare, dug] = [field(2, 2), plot].map((one) => patchOf(drawGround(one, "summer", decor), { x: 1, y: 1 }));
    expect(dug).not.toBe(bare);
    expect(summerProps(plot).map(({ bitmap }) => bitmap)).not.toContain(drawDecoration("lily_pond", "summer").bitmap);
  });

  it("paves and fences only the tiles that have a style", () => {
    const [paved, unpaved, fenced] = [0, 1, 2].map((x) => ({ x, y: 0 }));
    const plain = withCover(withCover(field(3, 1), [paved, unpaved], Cover.path), [fenced], Cover.fence);
    const plots = [plain, styled(plain, [paved, fenced], 2)];
    const grounds = plots.map((plot) => drawGround(plot, "summer", decor));
    const looksOf = (tile) => new Set(grounds.map((ground) => patchOf(ground, tile))).size;
    expect([paved, unpaved, fenced].map(looksOf)).toEqual([2, 1, 1]);
    const [post, hedge] = plots.map((plot) => summerProps(plot).find(({ x, y }) => x === 2.5 * TILE && y === TILE / 2));
    expect(hedge.bitmap).not.toBe(post.bitmap);
  });

  it("keeps a lamp from shining through a tree, and a crowd of lamps from flooding the ground", () => {
    const { bitmap, light } = drawDecoration("street_lamp", "summer");
    const lightsAmong = (decorations) =>
      summerProps({ ...field(6, 6), decorations }).flatMap((prop) => (prop.bitmap === bitmap ? [prop.light] : []));
    const lamps = tilesIn({ x: 0, y: 0, width: 6, height: 6 }).map((tile) => ({ ...tile, kind: "street_lamp" }));
    const brightness = ({ shine }) => shine.pixels.filter((byte, index) => index % 4 === 3 && byte > 0).length;

    expect(lightsAmong([lamps[0]])).toEqual([light]);
    expect(brightness(lightsAmong([lamps[0], { x: 0, y: 1, kind: "oak" }])[0])).toBeLessThan(brightness(light) / 2);
    const pools = lightsAmong(lamps).filter(({ pool }) => pool).length;
    expect(pools).toBeGreaterThan(2);
    expect(pools).toBeLessThan(10);
  });

  it("joins 400 flower beds into a few pictures, and shares one among 400 trees", () => {
    const uprightWith = (kind) => {
      const decorations = tilesIn({ x: 0, y: 0, width: 20, height: 20 }).map((tile) => ({ ...tile, kind }));
      const plot = { ...field(20, 20), decorations };
      return flatten(plot, createBitmap(1, 1), summerProps(plot)).upright;
    };
    expect(uprightWith("tulips").length).toBe(40);
    expect(new Set(uprightWith("oak").map(({ bitmap }) => bitmap)).size).toBe(1);
  });
});
