import { ALL_SPECIES, type Species } from "@builazoo/shared/catalog/species";

const LINES_PER_BOT = 5;
/** It shares no factor with the number of species, so the walk meets each once, and goes from biome to biome. */
const STRIDE = 16;
/** How far along the walk a bot finds the species that it breeds for rarity. */
const TO_THE_SELECTED = 37;

/**
 * The species that a bot keeps a breeding pair of, after those that it breeds for rarity. Fifteen bots cover them all,
 * and thirty give each two keepers, who supply each other with new blood. That is why any wanted order finds a seller.
 */
export function linesOf(botNumber: number, selectedLines = 0): Species[] {
  const round = Math.floor((botNumber * LINES_PER_BOT) / ALL_SPECIES.length);
  const first = botNumber * LINES_PER_BOT + 2 * round;
  return [...walk(first + TO_THE_SELECTED, selectedLines), ...walk(first, LINES_PER_BOT)];
}

function walk(from: number, length: number): Species[] {
  return Array.from({ length }, (_, step) => ALL_SPECIES[((from + step) * STRIDE) % ALL_SPECIES.length] as Species);
}
