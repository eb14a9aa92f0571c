import type { Plot } from "@builazoo/shared/rules/land/plot";

/** The art of all that a player buys for a zoo's looks. */
export type Decor = typeof import("./decorations/on-plot.ts");

/** A plot with no decoration and no style needs none, so a new player does not download it. */
export async function decorFor({ decorations, styles }: Plot): Promise<Decor | undefined> {
  return decorations.length > 0 || styles.some((style) => style > 0) ? import("./decorations/on-plot.ts") : undefined;
}
