import type { Route } from "./routes.ts";

export const NOTICE_ROUTES: readonly Route[] = [];
