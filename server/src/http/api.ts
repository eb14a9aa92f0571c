import { Id } from "@builazoo/shared/protocol/commands";
import { RefusalError, refuse } from "@builazoo/shared/protocol/refusals";
import { GuestRequest, SeatRequest } from "@builazoo/shared/protocol/requests";
import express, { type Request, Router } from "express";
import { z } from "zod";
import { welcomeGuest } from "../accounts/guests.ts";
import type { Limits } from "../accounts/limits.ts";
import { zooOfToken } from "../accounts/tokens.ts";
import { browseOffers } from "../market/browse.ts";
import { readBirthDates } from "../market/ownership.ts";
import type { Seats } from "../rooms/seats.ts";
import { ownedBy } from "../sim/zoo.ts";
import { readFace } from "../world/faces.ts";
import { readLeaderboards } from "../world/leaderboards.ts";
import type { Zoos } from "../zoos/zoos.ts";
import { LONGEST_BODY_BYTES, parse, sendRefusal } from "./answers.ts";
import { faceJson, offerJson, ownZooJson } from "./json.ts";

const BEARER = /^Bearer +(?<token>[\w-]{1,100})$/i;

const ZooPath = z.object({ id: Id });
const OffersQuery = z.object({
  limit: z.coerce.number().int().min(1).max(100).default(50),
  cursor: z.coerce.number().int().positive().optional(),
});

export interface Services {
  readonly zoos: Zoos;
  readonly seats: Seats;
  readonly limits: Limits;
}

export function apiRoutes({ zoos, seats, limits }: Services): Router {
  const { db } = zoos.context;

  /** The caller's zoo. */
  async function authenticate(request: Request): Promise<string> {
    const token = BEARER.exec(request.get("Authorization") ?? "")?.groups?.token;
    const zooId = token && (await zooOfToken(db.sql, token));
    if (!zooId) throw new RefusalError(refuse("unauthorized"));
    await limits.actions.count(zooId);
    return zooId;
  }

  const api = Router();
  api.use(async (request, response, next) => {
    response.set("Cache-Control", "no-store");
    await limits.requests.count(request.ip ?? "");
    next();
  });
  api.use(express.json({ limit: LONGEST_BODY_BYTES, inflate: false }));
  api.post("/{*path}", (request, _response, next) => {
    if (request.body !== undefined) return next();
    throw new RefusalError(refuse("invalid_request", "Send a JSON body, with `Content-Type: application/json`."));
  });

  api.post("/guests", async (request, response) => {
    const { name } = parse(GuestRequest, request.body);
    await limits.signups.count(request.ip ?? "");
    response.status(201).json(await welcomeGuest(zoos.context, name));
  });

  api.get("/zoo", async (request, response) => {
    const zooId = await authenticate(request);
    const { identity, zoo } = await zoos.use(zooId, async (open) => ({
      identity: open.identity,
      zoo: await open.read(),
    }));
    const birthDates = await readBirthDates(
      db.sql,
      ownedBy(zoo).map(({ id }) => id),
    );
    response.json(ownZooJson(identity, zoo, birthDates));
  });

  api.get("/zoos/:id", async (request, response) => {
    response.json(faceJson(await readFace(db.sql, parse(ZooPath, request.params).id)));
  });

  api.get("/offers", async (request, response) => {
    const zooId = await authenticate(request);
    const { limit, cursor } = parse(OffersQuery, request.query);
    const { offers, next } = await browseOffers(db.sql, zooId, limit, cursor);
    response.json({ offers: offers.map(offerJson), next: next === null ? null : String(next) });
  });

  api.get("/leaderboards", async (request, response) => {
    response.json(await readLeaderboards(db.sql, await authenticate(request)));
  });

  api.post("/commands", async (request, response) => {
    const reply = await zoos.submit(await authenticate(request), request.body);
    if (reply.ok) response.json(reply);
    else sendRefusal(response, reply);
  });

  api.post("/seats", async (request, response) => {
    const zooId = await authenticate(request);
    response.json(await seats.reserve({ zooId }, parse(SeatRequest, request.body)));
  });

  return api;
}
