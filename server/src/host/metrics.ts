import { Counter, Gauge, Histogram } from "prom-client";

// Each is this process's own. No label takes a value that a client chose, so the series stay few.

const SECONDS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10];

export const metrics = {
  tickLateness: new Histogram({
    name: "builazoo_tick_lateness_seconds",
    help: "Time from when a watched zoo's tick was due until it had been sent",
    buckets: SECONDS,
  }),
  commitTime: new Histogram({
    name: "builazoo_commit_seconds",
    help: "Time taken by a zoo's commit",
    buckets: SECONDS,
  }),
  requestTime: new Histogram({
    name: "builazoo_http_request_seconds",
    help: "Time taken to answer an HTTP request",
    labelNames: ["method", "route"],
    buckets: SECONDS,
  }),
  trades: new Counter({ name: "builazoo_trades_total", help: "Offers bought and wanted orders filled" }),
  refusals: new Counter({
    name: "builazoo_refusals_total",
    help: "Refusals sent to clients",
    labelNames: ["via", "code"],
  }),
  pushes: new Counter({
    name: "builazoo_pushes_total",
    help: "Push notices, one for each browser",
    labelNames: ["outcome"],
  }),
  routineFailures: new Counter({
    name: "builazoo_routine_failures_total",
    help: "Failed runs of background work",
    labelNames: ["routine"],
  }),
  rooms: new Gauge({ name: "builazoo_rooms", help: "Rooms open" }),
  connections: new Gauge({ name: "builazoo_connections", help: "Clients seated in a room" }),
  openZoos: new Gauge({ name: "builazoo_open_zoos", help: "Zoos in memory" }),
} as const;

export function timeCommit<Result>(commit: () => Promise<Result>): Promise<Result> {
  const stopTimer = metrics.commitTime.startTimer();
  return commit().finally(stopTimer);
}
