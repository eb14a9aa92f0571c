import { measureAnswers } from "./answers.ts";
import type { Figure } from "./figures.ts";
import { measurePurchases, runPgbench } from "./purchases.ts";
import { serveGame } from "./served.ts";
import { checkBooks, stage, teardown } from "./worlds.ts";

export async function measureCommands(): Promise<Figure[]> {
  const world = await stage(50, [
    { count: 200 },
    { count: 300, closedForDays: 20 },
    { count: 500 },
    { count: 500, offers: 4 },
  ]);
  const [players = [], absentees = [], buyers = [], sellers = []] = world.batches;
  const pgbench = await runPgbench();
  const { url, stop } = await serveGame(world.databaseUrl);
  teardown.add(stop);
  const figures = [
    await measureAnswers(url, players, absentees),
    await measurePurchases(url, { buyers, sellers }, pgbench),
  ];
  await stop();
  await checkBooks(world);
  return figures;
}
