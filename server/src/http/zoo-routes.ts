import { Addresses, OwnZooJson, PublicZooJson } from "@builazoo/shared/protocol/answers";
import { Command, Id } from "@builazoo/shared/protocol/commands";
import { ContractPrices } from "@builazoo/shared/protocol/contracts";
import { Leaderboards } from "@builazoo/shared/protocol/leaderboards";
import { ZoosQuery } from "@builazoo/shared/protocol/queries";
import { RefusalError } from "@builazoo/shared/protocol/refusals";
import { Acceptance } from "@builazoo/shared/protocol/replies";
import { Guest, GuestRequest, Seat, SeatRequest } from "@builazoo/shared/protocol/requests";
import { z } from "zod";
import { checkInvite, welcomeGuest } from "../accounts/guests.ts";
import { hashOf } from "../accounts/tokens.ts";
import { readPublicZoo } from "../map/public-zoos.ts";
import { readContractPrices } from "../market/offers/for-contracts.ts";
import { readBirthDates } from "../market/ownership.ts";
import { ownedBy } from "../sim/zoo.ts";
import { readLeaderboards } from "../world/leaderboards.ts";
import { READ } from "../zoos/calls.ts";
import type { Zoos } from "../zoos/zoos.ts";
import { ownZooJson, publicZooJson } from "./json.ts";
import { type Route, route } from "./routes.ts";

export const ZOO_ROUTES: readonly Route[] = [
  route(
    {
      name: "openZoo",
      summary: "Opens a zoo. Its token is shown only here",
      method: "post",
      url: "/guests",
      access: "anyone",
      body: GuestRequest,
      status: 201,
      answer: Guest,
    },
    async ({ zoos, limits, settings, body, network, cookies }) => {
      // Counted first, which also limits guesses at an invite code.
      await limits.signups.count(network);
      checkInvite(settings.INVITE_CODES, body.invite);
      const guest = await welcomeGuest(zoos.context, body.name);
      cookies.keepSession(guest);
      return guest;
    },
  ),
  route(
    {
      name: "readOwnZoo",
      summary: "Your zoo. Reading it does not count as being present",
      method: "get",
      url: "/zoo",
      access: "player",
      answer: OwnZooJson,
    },
    ({ zoos, zooId }) => readOwnZoo(zoos, zooId),
  ),
  route(
    {
      name: "sendCommand",
      summary: "Does something in your zoo, at most once for each `id`",
      method: "post",
      url: "/commands",
      access: "player",
      body: Command,
      answer: Acceptance,
    },
    async ({ zoos, zooId, body }) => {
      const reply = await zoos.submit(zooId, body);
      if (!reply.ok) throw new RefusalError(reply);
      return reply;
    },
  ),
  route(
    {
      name: "reserveSeat",
      summary: "A seat in a room, for the Colyseus SDK's `consumeSeatReservation`",
      method: "post",
      url: "/seats",
      access: "player",
      body: SeatRequest,
      answer: Seat,
    },
    ({ seats, zooId, token, body }) => seats.reserve({ zooId, tokenHash: hashOf(token) }, body),
  ),
  route(
    {
      name: "findZoos",
      summary: "Up to 20 zoos, by name",
      method: "get",
      url: "/zoos",
      access: "player",
      query: ZoosQuery,
      answer: Addresses,
    },
    async ({ reads, zooId, query }) => ({ zoos: await reads.search(zooId, () => reads.directory.find(query.name)) }),
  ),
  route(
    {
      name: "readZoo",
      summary: "A zoo's public face",
      method: "get",
      url: "/zoos/:id",
      access: "anyone",
      path: z.object({ id: Id }),
      answer: PublicZooJson,
    },
    async ({ zoos, path }) => publicZooJson(await readPublicZoo(zoos.context.db.sql, path.id)),
  ),
  route(
    {
      name: "readLeaderboards",
      summary: "The best ten zoos by five measures, and where you stand",
      method: "get",
      url: "/leaderboards",
      access: "player",
      answer: Leaderboards,
    },
    async ({ zoos, reads, zooId }) => {
      const standings = await reads.standings.get();
      return reads.search(zooId, (sql) => readLeaderboards(sql, zooId, zoos.context.world.clock.now(), standings));
    },
  ),
  route(
    {
      name: "readContractPrices",
      summary: "What the cheapest offer costs, for each of your contracts",
      method: "get",
      url: "/contracts/prices",
      access: "player",
      answer: ContractPrices,
    },
    async ({ zoos, reads, zooId }) => {
      const inTurn = reads.admitSearch(zooId);
      const { zoo } = await zoos.ask(zooId, READ);
      return inTurn((sql) => readContractPrices(sql, { id: zooId, ...zoo.position }, zoo.contracts));
    },
  ),
];

export async function readOwnZoo(zoos: Zoos, zooId: string): Promise<OwnZooJson> {
  const { identity, zoo } = await zoos.ask(zooId, READ);
  const animalIds = ownedBy(zoo).map(({ id }) => id);
  return ownZooJson(identity, zoo, await readBirthDates(zoos.context.db.sql, animalIds));
}
