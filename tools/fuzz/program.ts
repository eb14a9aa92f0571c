import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import pg from "pg";
import { packageFile } from "../../server/src/host/package-files.ts";
import { LONGEST_LIFE_MS } from "../staging/processes.ts";

export interface Run {
  readonly child: ChildProcessWithoutNullStreams;
  /** What it has written to standard error so far. */
  complaints(): string;
  readonly exitCode: Promise<number | null>;
}

/** The built program, in a folder that has no `.env`, with these settings alone. */
export function runProgram(args: readonly string[], settings: Readonly<Record<string, string>>): Run {
  const cwd = packageFile("dist/server/lib");
  // Whatever endpoint an input has subscribed, no push service is called.
  const env = { ...settings, PUSH_NOTICES: "0" };
  const options = { cwd, env, timeout: LONGEST_LIFE_MS, killSignal: "SIGKILL" } as const;
  const child = spawn(process.execPath, ["builazoo.js", ...args], options);
  let complaints = "";
  child.stdout.resume();
  child.stderr.on("data", (chunk: Buffer) => {
    complaints += chunk;
  });
  return { child, complaints: () => complaints, exitCode: once(child, "close").then(() => child.exitCode) };
}

export async function queryOnce<Row extends pg.QueryResultRow>(url: string, text: string): Promise<Row[]> {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query<Row>(text).finally(() => client.end())).rows;
}

/** The address of a new database in the same cluster: a copy of this one, or an empty one. */
export async function newDatabase(url: string, contents: "copied" | "empty"): Promise<string> {
  const at = (name: string): string => Object.assign(new URL(url), { pathname: name }).href;
  const name = `fuzz_${randomUUID().replaceAll("-", "")}`;
  const template = contents === "copied" ? new URL(url).pathname.slice(1) : "template0";
  await queryOnce(at("postgres"), `create database ${name} template ${template}`);
  return at(name);
}
