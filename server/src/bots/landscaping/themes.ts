import type { FenceStyle, KindForSale, PathStyle, SignBoard } from "@builazoo/shared/catalog/decorations";
import type { Role } from "./layout.ts";

/** Things that go together. But for the boards, each list runs from what a poor zoo makes do with to what it dreams of. */
export interface Theme {
  readonly boards: readonly SignBoard[];
  readonly fences: readonly FenceStyle[];
  readonly paths: readonly PathStyle[];
  readonly pieces: Readonly<Record<Role, readonly KindForSale[]>>;
}

export const THEMES = {
  cottage: {
    boards: ["wood", "candy", "leaf"],
    fences: ["picket"],
    paths: ["bark", "brick"],
    pieces: {
      seat: ["wooden_bench"],
      lamp: ["torch", "garden_lantern"],
      accent: ["planter", "flower_cart"],
      flower: ["daisies", "lavender"],
      border: ["tulips", "sunflowers"],
      tree: ["birch", "willow"],
      ornament: ["gnome", "wishing_well"],
      centrepiece: ["bird_bath", "lily_pond", "flower_clock", "bandstand"],
    },
  },
  woodland: {
    boards: ["leaf", "wood"],
    fences: ["hedgerow"],
    paths: ["bark", "boardwalk"],
    pieces: {
      seat: ["log_seat"],
      lamp: ["torch", "garden_lantern"],
      accent: ["signpost", "map_board"],
      flower: ["ferns"],
      border: ["pebbles", "mossy_rock"],
      tree: ["oak", "maple"],
      ornament: ["boulder", "totem"],
      centrepiece: ["oak", "lily_pond", "tree_house"],
    },
  },
  highland: {
    boards: ["slate", "wood"],
    fences: ["stone_wall"],
    paths: ["bark", "flagstone"],
    pieces: {
      seat: ["log_seat", "stone_bench"],
      lamp: ["torch"],
      accent: ["signpost", "flag"],
      flower: ["pebbles", "lavender"],
      border: ["boulder", "cairn"],
      tree: ["pine"],
      ornament: ["boulder", "standing_stone", "crystals"],
      centrepiece: ["pine", "stone_arch", "waterfall", "dinosaur_skeleton"],
    },
  },
  seaside: {
    boards: ["lagoon", "sunset"],
    fences: ["picket", "glass"],
    paths: ["boardwalk"],
    pieces: {
      seat: ["wooden_bench", "parasol"],
      lamp: ["torch", "paper_lanterns"],
      accent: ["flag", "penguin_statue"],
      flower: ["ferns", "sunflowers"],
      border: ["pebbles", "cactus_garden"],
      tree: ["palm"],
      ornament: ["boulder", "water_pump"],
      centrepiece: ["bird_bath", "fountain", "lighthouse"],
    },
  },
  blossom: {
    boards: ["candy", "slate", "sunset"],
    fences: ["hedgerow", "stone_wall"],
    paths: ["bark", "flagstone"],
    pieces: {
      seat: ["log_seat", "stone_bench"],
      lamp: ["garden_lantern", "stone_lantern"],
      accent: ["planter", "paper_lanterns"],
      flower: ["tulips"],
      border: ["ferns", "mossy_rock"],
      tree: ["pine", "maple", "cherry_tree"],
      ornament: ["pebbles", "bamboo"],
      centrepiece: ["bird_bath", "lily_pond", "koi_pond", "waterfall"],
    },
  },
  palace: {
    boards: ["gold", "slate"],
    fences: ["hedgerow", "wrought_iron", "gilded"],
    paths: ["brick", "flagstone", "mosaic"],
    pieces: {
      seat: ["wooden_bench", "iron_bench"],
      lamp: ["torch", "street_lamp"],
      accent: ["planter", "lion_statue"],
      flower: ["tulips", "roses"],
      border: ["hedge"],
      tree: ["birch", "cypress", "topiary"],
      ornament: ["bird_bath", "sundial"],
      centrepiece: ["bird_bath", "fountain", "elephant_statue", "grand_fountain", "golden_giraffe"],
    },
  },
  fairground: {
    boards: ["sunset", "candy", "gold"],
    fences: ["picket", "glass"],
    paths: ["brick", "mosaic"],
    pieces: {
      seat: ["wooden_bench", "parasol"],
      lamp: ["torch", "paper_lanterns"],
      accent: ["flag", "balloons"],
      flower: ["tulips"],
      border: ["daisies", "sunflowers"],
      tree: ["birch", "topiary"],
      ornament: ["gnome", "photo_board"],
      centrepiece: ["gnome", "fountain", "clock_tower", "carousel"],
    },
  },
} satisfies Record<string, Theme>;
export type ThemeName = keyof typeof THEMES;
