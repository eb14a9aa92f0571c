import { createHash } from "node:crypto";
import { refuse } from "@builazoo/shared/protocol/refusals";
import { ADD_TRAILING_SLASH } from "@builazoo/shared/protocol/trailing-slash";
import compression from "compression";
import express, { type Express, type RequestHandler } from "express";
import helmet from "helmet";
import { packageFile } from "../host/package-files.ts";
import type { Settings } from "../host/settings.ts";
import { answerError, sendRefusal } from "./answers.ts";
import { apiRouter } from "./api.ts";
import { healthRoute } from "./health-route.ts";
import { metricsRoute } from "./metrics-route.ts";
import { networkOf } from "./network.ts";
import { recordRequest } from "./request-log.ts";
import type { Services } from "./routes.ts";

function securityHeaders({ REDIS_URL, PUBLIC_ADDRESS }: Settings): RequestHandler {
  // A seat may then be at another address than the page, and processes come and go.
  const sockets = REDIS_URL || PUBLIC_ADDRESS ? ["ws:", "wss:"] : [];
  return helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        "default-src": ["'self'"],
        "script-src": ["'self'", `'sha256-${createHash("sha256").update(ADD_TRAILING_SLASH).digest("base64")}'`],
        "connect-src": ["'self'", ...sockets],
        "img-src": ["'self'", "data:"],
        "object-src": ["'none'"],
        "base-uri": ["'none'"],
        "form-action": ["'self'"],
        "frame-ancestors": ["'none'"],
      },
    },
    // Whether the game is behind TLS is for the proxy in front of it to say.
    strictTransportSecurity: false,
  });
}

export function createApp(services: Services): Express {
  const app = express();
  app.set("trust proxy", services.settings.TRUST_PROXY);
  app.use(recordRequest, securityHeaders(services.settings), compression());
  app.use(async (request, _response, next) => {
    await services.limits.requests.count(networkOf(request.ip));
    next();
  });

  app.get("/healthz", healthRoute(services));
  app.get("/metrics", metricsRoute(services));
  app.use("/api", apiRouter(services));
  // Files under `assets` carry a hash of their content in their name.
  app.use(
    "/assets",
    express.static(packageFile("dist/client/assets"), { immutable: true, maxAge: "1y", redirect: false }),
  );
  app.use(express.static(packageFile("dist/client"), { extensions: ["html"], redirect: false }));

  app.use((_request, response) => sendRefusal(response, refuse("not_found")));
  app.use(answerError);
  return app;
}
