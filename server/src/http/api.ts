import { RefusalError, refuse } from "@builazoo/shared/protocol/refusals";
import { derived } from "@builazoo/shared/rules/derived";
import express, { type Request, Router } from "express";
import { holderOfToken, isSameToken } from "../accounts/tokens.ts";
import { ACCOUNT_ROUTES } from "./account-routes.ts";
import { ADMIN_ROUTES } from "./admin-routes.ts";
import { LONGEST_BODY_BYTES, sendAnswer } from "./answers.ts";
import { AUCTION_ROUTES } from "./auction-routes.ts";
import { FRIEND_ROUTES } from "./friend-routes.ts";
import { MARKET_ROUTES } from "./market-routes.ts";
import { NOTICE_ROUTES } from "./notice-routes.ts";
import { describeApi } from "./openapi.ts";
import { PROPOSAL_ROUTES } from "./proposal-routes.ts";
import { PUSH_ROUTES } from "./push-routes.ts";
import { RESERVE_ROUTES } from "./reserve-routes.ts";
import { type Route, type Services, tokenOf } from "./routes.ts";
import { SESSION_ROUTES } from "./session-routes.ts";
import { STUDBOOK_ROUTES } from "./studbook-routes.ts";
import { ZOO_ROUTES } from "./zoo-routes.ts";

export const ROUTES: readonly Route[] = [
  ...ZOO_ROUTES,
  ...ACCOUNT_ROUTES,
  ...SESSION_ROUTES,
  ...MARKET_ROUTES,
  ...STUDBOOK_ROUTES,
  ...PROPOSAL_ROUTES,
  ...AUCTION_ROUTES,
  ...FRIEND_ROUTES,
  ...RESERVE_ROUTES,
  ...NOTICE_ROUTES,
  ...PUSH_ROUTES,
  ...ADMIN_ROUTES,
];

const descriptionOf = derived(describeApi);

export function apiRouter(services: Services): Router {
  const api = Router();
  api.use((request, response, next) => {
    response.set("Cache-Control", "no-store");
    // The parser would read all of it before saying so.
    next(Number(request.get("Content-Length")) > LONGEST_BODY_BYTES ? { status: 413 } : undefined);
  });
  api.use(express.json({ limit: LONGEST_BODY_BYTES, inflate: false }));

  for (const route of ROUTES) {
    const { method, url, status = 200, respond } = route;
    api[method](url, async (request, response) => {
      const zooId = await admit(services, request, route);
      const answer = await respond(services, request, response, zooId);
      await sendAnswer(response.status(status), answer);
    });
  }
  api.get("/openapi.json", (_request, response) => void response.json(descriptionOf(ROUTES)));
  return api;
}

/** Gives a player's zoo, and an empty id to any other caller. */
async function admit(
  { zoos, limits, settings }: Services,
  request: Request,
  { access, admitsBanned }: Route,
): Promise<string> {
  if (access === "anyone") return "";
  const token = tokenOf(request);
  if (access === "admin" && token && settings.ADMIN_TOKEN && isSameToken(token, settings.ADMIN_TOKEN)) return "";
  const holder = access === "player" && token && (await holderOfToken(zoos.context.db.sql, token));
  if (!holder) throw new RefusalError(refuse("unauthorized"));
  if (holder.isBanned && !admitsBanned) throw new RefusalError(refuse("banned"));
  await limits.actions.count(holder.zooId);
  return holder.zooId;
}
