import { ALL_SPECIES, type Species } from "@builazoo/shared/catalog/species";

const LINES_PER_BOT = 5;
/** It shares no factor with the number of species, so the walk meets each once, and goes from biome to biome. */
const STRIDE = 16;

/**
 * The species that a bot keeps a breeding pair of. Fifteen bots cover them all, and thirty give each two keepers,
 * who supply each other with new blood. That is why a wanted order for any species finds a seller.
 */
export function linesOf(botNumber: number): Species[] {
  const first = botNumber * LINES_PER_BOT;
  const round = Math.floor(first / ALL_SPECIES.length);
  return Array.from({ length: LINES_PER_BOT }, (_, line) => {
    return ALL_SPECIES[((first + line + 2 * round) * STRIDE) % ALL_SPECIES.length] as Species;
  });
}
