import type { IncomingHttpHeaders } from "node:http";
import { Id } from "@builazoo/shared/protocol/commands";
import { RefusalError, refuse } from "@builazoo/shared/protocol/refusals";
import type { Request, Response } from "express";
import { z } from "zod";
import type { Limits } from "../accounts/limits.ts";
import type { Settings } from "../host/settings.ts";
import type { MapIndex } from "../map/map-index.ts";
import type { Seats } from "../rooms/seats.ts";
import type { Zoos } from "../zoos/zoos.ts";
import { type JsonStream, parse } from "./answers.ts";
import { Cookies } from "./cookies.ts";
import type { HeavyReads } from "./heavy-reads.ts";
import { networkOf } from "./network.ts";

export interface Services {
  readonly zoos: Zoos;
  readonly seats: Seats;
  readonly mapIndex: MapIndex;
  readonly reads: HeavyReads;
  readonly limits: Limits;
  readonly settings: Settings;
}

export type Access = "anyone" | "player" | "admin";

/** All that the router needs to serve a route, and the OpenAPI description to tell of it. */
export interface Contract<Path = unknown, Query = unknown, Body = unknown, Answer = unknown> {
  readonly name: string;
  readonly summary: string;
  readonly method: "get" | "post" | "put" | "patch" | "delete";
  /** Under `/api`, as Express spells it. */
  readonly url: string;
  readonly access: Access;
  /** Whether a banned player may still call it. */
  readonly admitsBanned?: true;
  readonly path?: z.ZodType<Path>;
  readonly query?: z.ZodType<Query>;
  readonly body?: z.ZodType<Body>;
  readonly status?: 201;
  readonly answer: z.ZodType<Answer>;
}

export interface Call<Path = unknown, Query = unknown, Body = unknown> extends Services {
  readonly path: Path;
  readonly query: Query;
  readonly body: Body;
  /** The caller's address, as limits count it. */
  readonly network: string;
  readonly cookies: Cookies;
  /** The caller's, on a route for players. */
  readonly zooId: string;
  readonly token: string;
}

export const ById = z.object({ id: Id });

export interface Route extends Contract {
  respond(services: Services, request: Request, response: Response, zooId: string): Promise<unknown>;
}

/** The handler gets only what the contract's schemas have let through, and must give what it promises. */
export function route<Path, Query, Body, Answer>(
  contract: Contract<Path, Query, Body, Answer>,
  handle: (call: Call<Path, Query, Body>) => Promise<NoInfer<Answer> | JsonStream>,
): Route {
  const read = <Part>(schema: z.ZodType<Part> | undefined, input: unknown): Part =>
    (schema && parse(schema, input)) as Part;
  return {
    ...contract,
    respond(services, request, response, zooId) {
      if (request.body === undefined && (needsBody(contract) || (contract.body && hasContent(request.headers)))) {
        throw new RefusalError(refuse("invalid_request", "Send a JSON body, with `Content-Type: application/json`."));
      }
      return handle({
        ...services,
        path: read(contract.path, request.params),
        query: read(contract.query, request.query),
        body: read(contract.body, request.body),
        network: networkOf(request.ip),
        cookies: new Cookies(request, response, services.zoos.context.world),
        zooId,
        token: tokenOf(request),
      });
    },
  };
}

export function needsBody({ body }: Pick<Contract, "body">): boolean {
  return body !== undefined && !body.safeParse(undefined).success;
}

/** Empty when there is none. */
export function tokenOf(request: Request): string {
  return /^Bearer +(?<token>\S{1,200})$/i.exec(request.get("Authorization") ?? "")?.groups?.token ?? "";
}

/** A body that may be left out is still refused if it is not JSON, rather than taken for none. */
function hasContent(headers: IncomingHttpHeaders): boolean {
  return Number(headers["content-length"]) > 0 || headers["transfer-encoding"] !== undefined;
}
