import { pipeline } from "node:stream/promises";
import { type Refusal, RefusalError, refuse, refuseInvalid, statusOf } from "@builazoo/shared/protocol/refusals";
import type { NextFunction, Request, Response } from "express";
import { z } from "zod";
import { RateLimitError } from "../accounts/limits.ts";
import { logFailure } from "../host/log.ts";
import { refusalFor } from "../zoos/failures.ts";

export const LONGEST_BODY_BYTES = 4096;
/** Refused at once, a flooder would only ask again, and take the whole core. */
const FLOOD_PAUSE_MS = 1000;

/** How Express and its body parser mark a fault in the request. */
const RequestFault = z.object({ status: z.int().min(400).max(499), type: z.string().optional() });

export function parse<Parsed>(schema: z.ZodType<Parsed>, input: unknown): Parsed {
  const parsed = schema.safeParse(input);
  if (!parsed.success) throw new RefusalError(refuseInvalid(parsed.error));
  return parsed.data;
}

/** An answer that is too long to be made in one go: the text of its JSON, in pieces that are read as the caller takes them. */
export class JsonStream {
  constructor(readonly pieces: AsyncIterable<string>) {}
}

/** A stream that fails has its connection cut, so a part is never taken for the whole. */
export async function sendAnswer(response: Response, answer: unknown): Promise<void> {
  if (!(answer instanceof JsonStream)) return void response.json(answer);
  await pipeline(answer.pieces, response.type("json")).catch((error: NodeJS.ErrnoException) => {
    const hasHungUp = error.code === "ERR_STREAM_PREMATURE_CLOSE";
    if (!hasHungUp) logFailure(error, "An answer was cut short");
  });
}

export function sendRefusal(response: Response, refusal: Refusal): void {
  response.status(statusOf(refusal)).json(refusal);
}

/** The last handler. Express knows it by its four parameters. */
export function answerError(error: unknown, _request: Request, response: Response, _next: NextFunction): void {
  if (response.headersSent) {
    response.destroy();
    return;
  }
  if (error instanceof RateLimitError) response.set("Retry-After", String(error.retryAfterSeconds));
  const fault = RequestFault.safeParse(error);
  const refusal = fault.success ? refusalForFault(fault.data) : refusalFor(error);
  if (error instanceof RateLimitError && error.isFlood) setTimeout(sendRefusal, FLOOD_PAUSE_MS, response, refusal);
  else sendRefusal(response, refusal);
}

function refusalForFault({ status, type }: z.infer<typeof RequestFault>): Refusal {
  if (status === 413) return refuse("too_large", `A body is at most ${LONGEST_BODY_BYTES} bytes.`);
  if (type === "entity.parse.failed") return refuse("invalid_request", "The body is not valid JSON.");
  if (status === 415) return refuse("invalid_request", "The body must be uncompressed JSON in UTF-8.");
  return refuse(status === 404 ? "not_found" : "invalid_request");
}
