import { RefusalError, refuse } from "@builazoo/shared/protocol/refusals";
import type { RequestHandler } from "express";
import { tryStoring } from "../db/health.ts";
import { TimeLimitError, withinLimit } from "../db/read-only.ts";
import type { Services } from "./routes.ts";

/** All who ask meanwhile share one trial, so that the route costs little however often it is called. */
const TRIAL_LIFE_MS = 1000;
const LONGEST_WAIT_MS = 5000;

export function healthRoute({ zoos }: Services): RequestHandler {
  let trial: Promise<void> | undefined;
  const forgetTrial = (): void => {
    trial = undefined;
  };

  return async (_request, response) => {
    trial ??= tryStoring(zoos.context.db).finally(() => setTimeout(forgetTrial, TRIAL_LIFE_MS).unref());
    await withinLimit(LONGEST_WAIT_MS, trial).catch((error: unknown) => {
      throw error instanceof TimeLimitError ? new RefusalError(refuse("database_unavailable")) : error;
    });
    response.json({ ok: true });
  };
}
