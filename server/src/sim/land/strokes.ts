import type { Placed, Plot } from "@builazoo/shared/rules/land/plot";
import { type Plan, UNDO } from "@builazoo/shared/rules/land/works";
import type { Stroke, Zoo } from "../zoo.ts";

/** What it takes to undo a plan that is about to be carried out. */
export function strokeOf({ plot, tick }: Zoo, plan: Plan, reason: Stroke["reason"]): Stroke {
  const after = plan.plot;
  // Not the plan's own tiles, which leave out those that a moved building vacates.
  const tiles = plot.covers.flatMap((cover, index) => {
    const [biome, style] = [plot.biomes[index] ?? 0, plot.styles[index] ?? 0];
    const isChanged = cover !== after.covers[index] || biome !== after.biomes[index] || style !== after.styles[index];
    return isChanged ? [{ index, cover, biome, style }] : [];
  });
  const { feeders, thermostats, buildings } = plot;
  const [added, removed] = [without(after.decorations, plot.decorations), without(plot.decorations, after.decorations)];
  const decorating = { added, removed, bought: plan.bought ?? null };
  return { tick, price: plan.price, reason, tiles, feeders, thermostats, buildings, ...decorating };
}

/** Oldest first. */
export function undoableStrokes({ strokes, tick }: Zoo): Stroke[] {
  return strokes.filter((stroke) => tick - stroke.tick < UNDO.ticks);
}

export function plotBefore(plot: Plot, { tiles, feeders, thermostats, buildings, added, removed }: Stroke): Plot {
  const [covers, biomes, styles] = [[...plot.covers], [...plot.biomes], [...plot.styles]];
  for (const { index, cover, biome, style } of tiles) {
    covers[index] = cover;
    biomes[index] = biome;
    styles[index] = style;
  }
  const decorations = [...without(plot.decorations, added), ...removed];
  return { ...plot, covers, biomes, styles, feeders, thermostats, buildings, decorations };
}

function without(decorations: readonly Placed[], others: readonly Placed[]): Placed[] {
  const keyOf = ({ x, y, kind }: Placed): string => `${x} ${y} ${kind}`;
  const keys = new Set(others.map(keyOf));
  return decorations.filter((placed) => !keys.has(keyOf(placed)));
}
