import type { Plot } from "@builazoo/shared/rules/land/plot";
import { type Plan, UNDO } from "@builazoo/shared/rules/land/works";
import type { Stroke, Zoo } from "../zoo.ts";

/** What it takes to undo a plan that is about to be carried out. */
export function strokeOf({ plot, tick }: Zoo, plan: Plan): Stroke {
  // Not the plan's own tiles, which leave out those that a moved building vacates.
  const tiles = plot.covers.flatMap((cover, index) => {
    const biome = plot.biomes[index] ?? 0;
    const isChanged = cover !== plan.plot.covers[index] || biome !== plan.plot.biomes[index];
    return isChanged ? [{ index, cover, biome }] : [];
  });
  const { feeders, thermostats, buildings } = plot;
  return { tick, price: plan.price, tiles, feeders, thermostats, buildings };
}

/** Oldest first. */
export function undoableStrokes({ strokes, tick }: Zoo): Stroke[] {
  return strokes.filter((stroke) => tick - stroke.tick < UNDO.ticks);
}

export function plotBefore(plot: Plot, { tiles, feeders, thermostats, buildings }: Stroke): Plot {
  const [covers, biomes] = [[...plot.covers], [...plot.biomes]];
  for (const { index, cover, biome } of tiles) {
    covers[index] = cover;
    biomes[index] = biome;
  }
  return { ...plot, covers, biomes, feeders, thermostats, buildings };
}
