import type { Request } from "express";
import { type Contract, type Route, route } from "./routes.ts";

const BEARER = /^Bearer +(?<token>\S{1,200})$/i;

type Call<Body> = Parameters<Parameters<typeof route<unknown, unknown, Body, unknown>>[1]>[0];

/** Empty when there is none. */
export function tokenOf(request: Request): string {
  return BEARER.exec(request.get("Authorization") ?? "")?.groups?.token ?? "";
}

/** For a route that must tell the caller's token from the others of its account. */
export function routeWithToken<Body, Answer>(
  contract: Contract<unknown, unknown, Body, Answer>,
  handle: (call: Call<Body>, token: string) => Promise<NoInfer<Answer>>,
): Route {
  return {
    ...contract,
    respond: (services, request, zooId) =>
      route(contract, (call) => handle(call, tokenOf(request))).respond(services, request, zooId),
  };
}
