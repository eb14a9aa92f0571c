import { Id } from "@builazoo/shared/protocol/commands";
import { z } from "zod";
import { readDecisions, StoredDecision } from "../bots/decisions.ts";
import { changeTuning, readTuning, Tuning } from "../bots/tuning.ts";
import { type Route, route } from "./routes.ts";

const DecisionsQuery = z.object({
  zoo_id: Id.optional(),
  limit: z.coerce.number().int().min(1).max(1000).default(100),
});

export const ADMIN_ROUTES: readonly Route[] = [
  route(
    {
      name: "readBotTuning",
      summary: "How the bots are tuned",
      method: "get",
      url: "/admin/bots/tuning",
      access: "admin",
      answer: Tuning,
    },
    ({ zoos }) => readTuning(zoos.context.db.sql),
  ),
  route(
    {
      name: "tuneBots",
      summary: "Changes the settings that are given, from each bot's next turn",
      method: "patch",
      url: "/admin/bots/tuning",
      access: "admin",
      body: Tuning.partial(),
      answer: Tuning,
    },
    ({ zoos, body }) => changeTuning(zoos.context.db.sql, body),
  ),
  route(
    {
      name: "readBotDecisions",
      summary: "What bots did and why, latest first",
      method: "get",
      url: "/admin/bots/decisions",
      access: "admin",
      query: DecisionsQuery,
      answer: z.object({ decisions: z.array(StoredDecision) }),
    },
    async ({ zoos, query }) => ({ decisions: await readDecisions(zoos.context.db.sql, query.limit, query.zoo_id) }),
  ),
];
