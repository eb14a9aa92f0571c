import type { Tile } from "@builazoo/shared/rules/land/plot";

/** The panels with which a player makes a zoo their own. */
export type DecorPanel =
  | { readonly kind: "decor"; readonly page: "catalogue"; readonly opensOnTrophies?: boolean }
  | { readonly kind: "decor"; readonly page: "sign" }
  | { readonly kind: "decor"; readonly page: "pens"; readonly penNumber?: number }
  | { readonly kind: "decor"; readonly page: "piece"; readonly tile: Tile }
  | { readonly kind: "decor"; readonly page: "postcard"; readonly photo: HTMLCanvasElement };
