import { Refusal, type RefusalCode } from "@builazoo/shared/protocol/refusals";
import type { NextFunction, Request, Response } from "express";
import { log } from "../host/log.ts";
import { metrics } from "../host/metrics.ts";

/** Too many to log by default, and the ledger is their record. */
const ROUTES_OF_PLAY = ["/api/commands", "/api/seats"];
const NO_ROUTE = "other";

/** Logs and measures a request by its route's pattern. Its URL, headers and body can hold secrets, and are left out. */
export function recordRequest(request: Request, response: Response, next: NextFunction): void {
  const startedAt = performance.now();
  const { method, ip: address } = request;
  const prefix = /^\/api\//i.test(request.path) ? "/api" : "";

  let code: RefusalCode | undefined;
  const sendJson = response.json.bind(response);
  response.json = (body: unknown): Response => {
    if (response.statusCode >= 400) code = Refusal.safeParse(body).data?.code;
    return sendJson(body);
  };

  response.on("finish", () => {
    const ms = performance.now() - startedAt;
    const route = request.route ? `${prefix}${request.route.path}` : NO_ROUTE;
    metrics.requestTime.observe({ method, route }, ms / 1000);
    if (code) metrics.refusals.inc({ via: "http", code });

    const isWrite = route !== NO_ROUTE && method !== "GET" && method !== "HEAD";
    const level = isWrite && !ROUTES_OF_PLAY.includes(route) ? "info" : "debug";
    log[level]({ method, route, status: response.statusCode, code, ms: Math.round(ms), address }, "Answered a request");
  });
  next();
}
