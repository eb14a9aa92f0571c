import { PageQuery } from "@builazoo/shared/protocol/queries";
import { ReservePage, ResidentPage } from "@builazoo/shared/protocol/reserves";
import { z } from "zod";
import { browseReserves, browseResidents } from "../market/reserves/browse.ts";
import { currentReserve } from "../market/reserves/opening.ts";
import { readProspects } from "../market/reserves/prospects.ts";
import { READ } from "../zoos/calls.ts";
import { type Route, route } from "./routes.ts";

const ByWeek = z.object({ week: z.coerce.number().int().min(0).max(1_000_000) });

export const RESERVE_ROUTES: readonly Route[] = [
  route(
    {
      name: "listReserves",
      summary: "The reserves, this week's first, and what it would make of your animals",
      method: "get",
      url: "/reserves",
      access: "player",
      query: PageQuery,
      answer: ReservePage,
    },
    async ({ zoos, zooId, query }) => {
      const { sql } = zoos.context.db;
      const { zoo } = await zoos.ask(zooId, READ);
      const tick = zoo.worldTick;
      const reserve = await currentReserve(sql, tick);
      const prospects = await readProspects(sql, reserve, { zooId, tick, isBot: false }, zoo.animals);
      const { items, next } = await browseReserves(sql, zooId, query);
      return { reserves: [...items], prospects, next: next?.toString() ?? null };
    },
  ),
  route(
    {
      name: "listResidents",
      summary: "The animals that live in one week's reserve, latest first, with their breeders",
      method: "get",
      url: "/reserves/:week/residents",
      access: "player",
      path: ByWeek,
      query: PageQuery,
      answer: ResidentPage,
    },
    async ({ zoos, reads, zooId, path, query }) => {
      const tick = zoos.context.world.clock.now();
      const { items, next } = await reads.search(zooId, (sql) => browseResidents(sql, path.week, tick, query));
      return { residents: [...items], next: next?.toString() ?? null };
    },
  ),
];
