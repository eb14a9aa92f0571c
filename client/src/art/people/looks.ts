import { type Ramp, rampOf } from "../ramp.ts";
import { BLUE, GOLD, IRON, ORANGE, PINK, RED, SNOW, STRAW, TEAL, VIOLET } from "../scenery/drawing/palette.ts";

export type Haircut = "short" | "bob" | "long" | "bun" | "curls" | "pigtails" | "bald";
export type Hat = "cap" | "sunhat" | "beanie" | "ranger";
export type Gesture = "cheer" | "point" | "photo" | "sweep";

export interface Person {
  readonly age: "adult" | "child";
  readonly skin: Ramp;
  readonly hair: readonly [Haircut, Ramp];
  readonly hat?: readonly [Hat, Ramp];
  readonly top: readonly ["plain" | "stripes" | "jacket" | "dress" | "uniform", Ramp];
  /** Bare below a dress when absent. */
  readonly trousers?: Ramp;
  readonly backpack?: Ramp;
  readonly balloon?: Ramp;
  readonly gesture: Gesture;
}

const FAIR = rampOf("#fbd3b4");
const TAN = rampOf("#eab384");
const BROWN = rampOf("#c68a5c");
const DARK = rampOf("#a46c48");

const BLACK = rampOf("#453c52");
const CHESTNUT = rampOf("#85502f");
const BLOND = rampOf("#f2c759");
const GINGER = rampOf("#dd6f35");
const GREY = rampOf("#d5d3de");

const DENIM = rampOf("#4a68ab");
const KHAKI = rampOf("#dcc084");
const FOREST = rampOf("#2f7a4c");

/** Green and khaki are kept for the staff. */
// biome-ignore format: one row for each visitor
export const VISITORS: readonly Person[] = [
  { age: "adult", skin: FAIR, hair: ["short", CHESTNUT], top: ["jacket", RED], trousers: DENIM, gesture: "photo" },
  { age: "child", skin: BROWN, hair: ["pigtails", BLACK], top: ["dress", GOLD], balloon: RED, gesture: "cheer" },
  { age: "adult", skin: DARK, hair: ["curls", BLACK], top: ["plain", ORANGE], trousers: DENIM, gesture: "point" },
  { age: "adult", skin: FAIR, hair: ["long", BLOND], top: ["dress", BLUE], gesture: "cheer" },
  { age: "child", skin: TAN, hair: ["short", CHESTNUT], hat: ["cap", RED], top: ["stripes", BLUE], trousers: DENIM, gesture: "point" },
  { age: "adult", skin: TAN, hair: ["bob", BLACK], top: ["jacket", PINK], trousers: IRON, gesture: "photo" },
  { age: "adult", skin: FAIR, hair: ["bun", GREY], top: ["dress", VIOLET], gesture: "point" },
  { age: "child", skin: FAIR, hair: ["short", GINGER], top: ["plain", TEAL], trousers: DENIM, balloon: GOLD, gesture: "cheer" },
  { age: "adult", skin: BROWN, hair: ["short", BLACK], hat: ["cap", BLUE], top: ["plain", SNOW], trousers: IRON, backpack: ORANGE, gesture: "photo" },
  { age: "adult", skin: BROWN, hair: ["bob", BLACK], hat: ["sunhat", STRAW], top: ["dress", RED], gesture: "cheer" },
  { age: "child", skin: DARK, hair: ["curls", BLACK], top: ["stripes", RED], trousers: DENIM, backpack: GOLD, gesture: "cheer" },
  { age: "adult", skin: TAN, hair: ["bald", GREY], top: ["jacket", BLUE], trousers: CHESTNUT, gesture: "point" },
  { age: "adult", skin: FAIR, hair: ["long", GINGER], hat: ["beanie", TEAL], top: ["stripes", VIOLET], trousers: IRON, gesture: "photo" },
  { age: "child", skin: FAIR, hair: ["pigtails", BLOND], top: ["dress", PINK], balloon: BLUE, gesture: "point" },
  { age: "adult", skin: DARK, hair: ["bun", BLACK], top: ["dress", TEAL], gesture: "photo" },
  { age: "adult", skin: TAN, hair: ["short", BLOND], top: ["plain", VIOLET], trousers: DENIM, backpack: RED, gesture: "cheer" },
];

export const KEEPER: Person = {
  age: "adult",
  skin: TAN,
  hair: ["short", CHESTNUT],
  hat: ["ranger", FOREST],
  top: ["uniform", KHAKI],
  trousers: FOREST,
  gesture: "sweep",
};
