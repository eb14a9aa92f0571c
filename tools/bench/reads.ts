import type { Figure } from "./figures.ts";
import { stageLivedWorld } from "./lived-world.ts";
import { measureNeighbours } from "./neighbours.ts";
import { measureRoutes } from "./routes.ts";

export async function measureReads(): Promise<Figure[]> {
  const small = await stageLivedWorld(1000);
  const large = await stageLivedWorld(10_000);
  return [...(await measureRoutes(small, large)), ...(await measureNeighbours(large))];
}
