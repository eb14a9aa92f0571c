import { readFileSync } from "node:fs";
import { Refusal } from "@builazoo/shared/protocol/refusals";
import { Done } from "@builazoo/shared/protocol/requests";
import { z } from "zod";
import { packageFile } from "../host/package-files.ts";
import { type Contract, needsBody } from "./routes.ts";

type Json = Record<string, unknown>;

const Manifest = z.object({ version: z.string(), description: z.string() });

type Operation = Omit<Contract, "method" | "url">;

const HEALTH: Operation = {
  name: "checkHealth",
  summary: "Answers once the game can be played",
  access: "anyone",
  answer: Done,
};
const ITSELF: Operation = {
  name: "describeApi",
  summary: "This description",
  access: "anyone",
  answer: z.object({ openapi: z.string() }),
};

/** An OpenAPI 3.1 description, made from the very schemas that the routes check requests with. */
export function describeApi(contracts: readonly Contract[]): Json {
  const paths: Record<string, Json> = {
    "/healthz": { get: operationOf(HEALTH) },
    "/api/openapi.json": { get: operationOf(ITSELF) },
  };
  for (const contract of contracts) {
    const url = `/api${contract.url.replace(/:(\w+)/g, "{$1}")}`;
    paths[url] = { ...paths[url], [contract.method]: operationOf(contract) };
  }
  const bearer = { type: "http", scheme: "bearer" };
  return {
    openapi: "3.1.0",
    info: { title: "Builazoo", ...Manifest.parse(JSON.parse(readFileSync(packageFile("package.json"), "utf8"))) },
    paths,
    components: {
      securitySchemes: {
        player: { ...bearer, description: "The token that opening a zoo or signing in gives" },
        admin: { ...bearer, description: "The host's `ADMIN_TOKEN`" },
      },
      responses: { Refusal: { description: "A refusal, which changes nothing", content: jsonOf(Refusal, "output") } },
    },
  };
}

function operationOf({ name, summary, access, path, query, body, status, answer }: Operation): Json {
  return {
    operationId: name,
    summary,
    security: access === "anyone" ? [] : [{ [access]: [] }],
    parameters: [...parametersOf(path, "path"), ...parametersOf(query, "query")],
    ...(body && { requestBody: { required: needsBody({ body }), content: jsonOf(body, "input") } }),
    responses: {
      [status ?? 200]: { description: summary, content: jsonOf(answer, "output") },
      default: { $ref: "#/components/responses/Refusal" },
    },
  };
}

function parametersOf(schema: z.ZodType | undefined, place: "path" | "query"): Json[] {
  const { properties = {}, required = [] } = schema ? z.toJSONSchema(schema, { io: "input" }) : {};
  return Object.entries(properties).map(([name, field]) => ({
    name,
    in: place,
    required: required.includes(name),
    schema: field,
  }));
}

function jsonOf(schema: z.ZodType, io: "input" | "output"): Json {
  const { $schema: _, ...json } = z.toJSONSchema(schema, {
    io,
    // Later releases add fields to answers, so a script must not be told that there are no others.
    override: ({ jsonSchema }) => {
      if (io === "output" && jsonSchema.additionalProperties === false) delete jsonSchema.additionalProperties;
    },
  });
  return { "application/json": { schema: json } };
}
