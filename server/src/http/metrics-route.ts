import { RefusalError, refuse } from "@builazoo/shared/protocol/refusals";
import type { RequestHandler } from "express";
import { register } from "prom-client";
import { isSameToken } from "../accounts/tokens.ts";
import { metrics } from "../host/metrics.ts";
import { occupancy } from "../rooms/occupancy.ts";
import { type Services, tokenOf } from "./routes.ts";

/** A token is the only way in: behind a proxy, every stranger would pass for a caller on loopback. */
export function metricsRoute({ zoos, settings }: Services): RequestHandler {
  const secrets = [settings.METRICS_TOKEN, settings.ADMIN_TOKEN].filter((secret) => secret !== undefined);
  return async (request, response) => {
    response.set("Cache-Control", "no-store");
    const token = tokenOf(request);
    if (!secrets.some((secret) => isSameToken(token, secret))) {
      throw new RefusalError(
        refuse("unauthorized", "Send the host's METRICS_TOKEN as `Authorization: Bearer <token>`."),
      );
    }

    const { rooms, connections } = occupancy();
    metrics.rooms.set(rooms);
    metrics.connections.set(connections);
    metrics.openZoos.set(zoos.open.length);
    response.type(register.contentType).send(await register.metrics());
  };
}
