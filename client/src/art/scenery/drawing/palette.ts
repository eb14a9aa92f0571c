import type { Rgb } from "../../bitmap.ts";
import { type Ramp, rampOf } from "../../ramp.ts";

export const WOOD: Ramp = rampOf("#c48c52");
export const PALE_WOOD: Ramp = rampOf("#e2b573");
export const BARK: Ramp = rampOf("#8a5a3c");
export const STRAW: Ramp = rampOf("#ecc65e");
export const STONE: Ramp = rampOf("#aaa6ae");
export const PLASTER: Ramp = rampOf("#f7e8c8");
export const STEEL: Ramp = rampOf("#b9c6d4");
export const IRON: Ramp = rampOf("#4d5068");
export const GLASS: Ramp = rampOf("#8fd8f2");
export const SNOW: Ramp = rampOf("#edf3fd");

export const LEAF: Ramp = rampOf("#4fa647");
export const YOUNG_LEAF: Ramp = rampOf("#7fbf45");
export const DARK_LEAF: Ramp = rampOf("#2f8458");

export const RED: Ramp = rampOf("#e5534b");
export const ORANGE: Ramp = rampOf("#f58d38");
export const GOLD: Ramp = rampOf("#f8c63c");
export const LIME: Ramp = rampOf("#7ddc5a");
export const TEAL: Ramp = rampOf("#33ab95");
export const BLUE: Ramp = rampOf("#4b94e6");
export const VIOLET: Ramp = rampOf("#a074e4");
export const PINK: Ramp = rampOf("#f590b2");

export const WHITE: Rgb = [255, 253, 246];
export const INK: Rgb = [52, 36, 54];
export const GLOW: Rgb = [255, 236, 150];
