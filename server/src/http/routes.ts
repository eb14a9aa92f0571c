import { RefusalError, refuse } from "@builazoo/shared/protocol/refusals";
import type { Request } from "express";
import type { z } from "zod";
import type { Limits } from "../accounts/limits.ts";
import type { Settings } from "../host/settings.ts";
import type { Seats } from "../rooms/seats.ts";
import type { Zoos } from "../zoos/zoos.ts";
import { parse } from "./answers.ts";

export interface Services {
  readonly zoos: Zoos;
  readonly seats: Seats;
  readonly limits: Limits;
  readonly settings: Settings;
}

export type Access = "anyone" | "player" | "admin";

/** All that the router needs to serve a route, and the OpenAPI description to tell of it. */
export interface Contract<Path = unknown, Query = unknown, Body = unknown, Answer = unknown> {
  readonly name: string;
  readonly summary: string;
  readonly method: "get" | "post" | "patch" | "delete";
  /** Under `/api`, as Express spells it. */
  readonly url: string;
  readonly access: Access;
  readonly path?: z.ZodType<Path>;
  readonly query?: z.ZodType<Query>;
  readonly body?: z.ZodType<Body>;
  readonly status?: 201;
  readonly answer: z.ZodType<Answer>;
}

interface Call<Path, Query, Body> extends Services {
  readonly path: Path;
  readonly query: Query;
  readonly body: Body;
  readonly address: string;
  /** The caller's, on a route for players. */
  readonly zooId: string;
  readonly token: string;
}

export interface Route extends Contract {
  respond(services: Services, request: Request, zooId: string): Promise<unknown>;
}

/** The handler gets only what the contract's schemas have let through, and must give what it promises. */
export function route<Path, Query, Body, Answer>(
  contract: Contract<Path, Query, Body, Answer>,
  handle: (call: Call<Path, Query, Body>) => Promise<NoInfer<Answer>>,
): Route {
  const read = <Part>(schema: z.ZodType<Part> | undefined, input: unknown): Part =>
    (schema && parse(schema, input)) as Part;
  return {
    ...contract,
    respond(services, request, zooId) {
      if (contract.body && request.body === undefined) {
        throw new RefusalError(refuse("invalid_request", "Send a JSON body, with `Content-Type: application/json`."));
      }
      return handle({
        ...services,
        path: read(contract.path, request.params),
        query: read(contract.query, request.query),
        body: read(contract.body, request.body),
        address: request.ip ?? "",
        zooId,
        token: tokenOf(request),
      });
    },
  };
}

/** Empty when there is none. */
export function tokenOf(request: Request): string {
  return /^Bearer +(?<token>\S{1,200})$/i.exec(request.get("Authorization") ?? "")?.groups?.token ?? "";
}
