import {
  CsvExport,
  Dashboards,
  FoundAnimals,
  FoundZoos,
  QUERY_LIMITS,
  QueryRequest,
  QueryResult,
  Trail,
  type ZooFile,
  ZooTrail,
} from "@builazoo/shared/protocol/admin";
import { AnimalsQuery, ZoosQuery } from "@builazoo/shared/protocol/queries";
import { z } from "zod";
import { findAnimals } from "../admin/animal-search.ts";
import { toCsv } from "../admin/formats.ts";
import { PANELS } from "../admin/panels/panels.ts";
import { runQuery } from "../admin/queries.ts";
import { animalTrail, zooTrail } from "../admin/trails.ts";
import { findZooFiles, readZooFile } from "../admin/zoo-files.ts";
import { readOnlyOf } from "../db/open.ts";
import { logFailure } from "../host/log.ts";
import { SAVE } from "../zoos/calls.ts";
import type { Zoos } from "../zoos/zoos.ts";
import { ById, type Route, route } from "./routes.ts";

function answerQuery({ context }: Zoos, { sql, seconds }: z.infer<typeof QueryRequest>): Promise<QueryResult> {
  return runQuery(readOnlyOf(context.db), sql, { ...QUERY_LIMITS, seconds });
}

export const ADMIN_QUERY_ROUTES: readonly Route[] = [
  route(
    {
      name: "listPanels",
      summary: "The charts and tables of the dashboards, each with its SQL",
      method: "get",
      url: "/admin/panels",
      access: "admin",
      answer: Dashboards,
    },
    async () => ({ panels: [...PANELS] }),
  ),
  route(
    {
      name: "runQuery",
      summary: "Runs one read-only statement as the dashboards' role",
      method: "post",
      url: "/admin/query",
      access: "admin",
      body: QueryRequest,
      answer: QueryResult,
    },
    ({ zoos, body }) => answerQuery(zoos, body),
  ),
  route(
    {
      name: "exportQuery",
      summary: "Runs one read-only statement, and gives its rows as CSV",
      method: "post",
      url: "/admin/query/csv",
      access: "admin",
      body: QueryRequest,
      answer: CsvExport,
    },
    async ({ zoos, body }) => {
      const result = await answerQuery(zoos, body);
      return { csv: toCsv(result), is_cut: result.is_cut };
    },
  ),
  route(
    {
      name: "refreshCopy",
      summary: "Has the next query on the embedded database read a new copy",
      method: "post",
      url: "/admin/refresh",
      access: "admin",
      answer: z.object({ ok: z.literal(true) }),
    },
    async ({ zoos }) => {
      readOnlyOf(zoos.context.db).refresh();
      return { ok: true as const };
    },
  ),
  route(
    {
      name: "findAnyZoos",
      summary: "Up to 50 zoos by name or code, banned and retired ones included",
      method: "get",
      url: "/admin/zoos",
      access: "admin",
      query: ZoosQuery.partial(),
      answer: FoundZoos,
    },
    async ({ zoos, query }) => ({ zoos: await findZooFiles(zoos.context.db.sql, query.name) }),
  ),
  route(
    {
      name: "readZooTrail",
      summary: "A zoo's standing, and the queries that give its trail",
      method: "get",
      url: "/admin/zoos/:id",
      access: "admin",
      path: ById,
      answer: ZooTrail,
    },
    async ({ zoos, path }) => ({ zoo: await readUpToDate(zoos, path.id), trail: zooTrail(path.id) }),
  ),
  route(
    {
      name: "findAnimals",
      summary: "Up to 200 animals by name, dead and released ones included",
      method: "get",
      url: "/admin/animals",
      access: "admin",
      query: AnimalsQuery,
      answer: FoundAnimals,
    },
    async ({ zoos, query }) => ({ animals: await findAnimals(zoos.context.db.sql, query.name) }),
  ),
  route(
    {
      name: "readAnimalTrail",
      summary: "The queries that give an animal's trail",
      method: "get",
      url: "/admin/animals/:id",
      access: "admin",
      path: ById,
      answer: Trail,
    },
    async ({ path }) => ({ trail: animalTrail(path.id) }),
  ),
];

/** Stores the zoo first, so that its purse and its trail are the player's. One that will not open is shown as stored. */
async function readUpToDate(zoos: Zoos, zooId: string): Promise<ZooFile> {
  const { db } = zoos.context;
  const stored = await readZooFile(db.sql, zooId);
  if (stored.standing === "deleted") return stored;
  await zoos.ask(zooId, SAVE).catch((error: unknown) => logFailure(error, "A zoo could not be brought up to date"));
  const file = await readZooFile(db.sql, zooId);
  if (file.coins !== stored.coins) readOnlyOf(db).refresh();
  return file;
}
