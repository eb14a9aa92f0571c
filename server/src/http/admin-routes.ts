import { Tuning } from "@builazoo/shared/protocol/admin";
import { Id } from "@builazoo/shared/protocol/commands";
import { z } from "zod";
import { logAction } from "../admin/action-log.ts";
import { readDecisions, StoredDecision } from "../bots/decisions.ts";
import { changeTuning, readTuning } from "../bots/tuning.ts";
import { ADMIN_ACTION_ROUTES, administer } from "./admin-action-routes.ts";
import { ADMIN_QUERY_ROUTES } from "./admin-query-routes.ts";
import { type Route, route } from "./routes.ts";

const DecisionsQuery = z.object({
  zoo_id: Id.optional(),
  limit: z.coerce.number().int().min(1).max(1000).default(100),
});

export const ADMIN_ROUTES: readonly Route[] = [
  ...ADMIN_QUERY_ROUTES,
  ...ADMIN_ACTION_ROUTES,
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
    ({ zoos, body }) =>
      administer(zoos, async (tx) => {
        if (Object.keys(body).length > 0) await logAction(tx, "tune_bots", null, body);
        return changeTuning(tx, body);
      }),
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
