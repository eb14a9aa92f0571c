import { register } from "prom-client";
import { afterAll } from "vitest";
import { cleanUpAll } from "./storage.ts";

afterAll(cleanUpAll);
// Files share a worker, and one that resets its modules would have the metrics made twice.
afterAll(() => register.clear());
