import { readFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import type pg from "pg";
import { MEGABYTE } from "../host/disk.ts";
import { newClient } from "./connection.ts";
import { onlyRow } from "./database.ts";
import { LimitError, MOST_MEMORY_MB } from "./read-only.ts";

const CHECK_PAUSE_MS = 50;

/** The Postgres process that runs the query, and what the game's user may do about it. */
interface Backend {
  readonly pid: number;
  readonly client_port: number | null;
  readonly may_read_files: boolean;
  readonly may_limit_files: boolean;
}

/**
 * Postgres has no limit on a session's memory, and its limit on temporary files takes a privilege. So a query that lasts
 * is watched from a second connection, and its process is ended when it takes too much.
 */
export class QueryWatch {
  private isOver = false;
  private failure?: unknown;
  private firstSpaceMb?: number;

  private constructor(
    private readonly client: pg.Client,
    private readonly backend: Backend,
    private readonly connection: pg.ClientConfig,
    private readonly temporaryMb: number,
  ) {}

  /** Where it may, it leaves the temporary files to Postgres's own limit, and never raises that. */
  static async over(client: pg.Client, connection: pg.ClientConfig, temporaryMb: number): Promise<QueryWatch> {
    const { rows } = await client.query<Backend>(`
      select pg_backend_pid() as pid, inet_client_port() as client_port,
        has_function_privilege('pg_read_file(text, bigint, bigint, boolean)', 'execute')
          and pg_has_role('pg_read_server_files', 'usage') as may_read_files,
        has_parameter_privilege('temp_file_limit', 'set') as may_limit_files`);
    const backend = onlyRow(rows);
    if (backend.may_limit_files) {
      await client.query(
        `select set_config(name, least(nullif(setting::integer, -1), $1)::text, false)
        from pg_settings where name = 'temp_file_limit'`,
        [temporaryMb * 1024],
      );
    }
    return new QueryWatch(client, backend, connection, temporaryMb);
  }

  async during<Result>(work: Promise<Result>): Promise<Result> {
    // Most queries are over before they are worth a connection.
    const start = setTimeout(() => void this.watch(), CHECK_PAUSE_MS);
    try {
      return await work;
    } catch (error) {
      throw this.failure ?? error;
    } finally {
      clearTimeout(start);
      this.isOver = true;
    }
  }

  private async watch(): Promise<void> {
    const watcher = newClient(this.connection);
    try {
      await watcher.connect();
      while (!this.isOver && !this.failure) {
        this.failure = await this.limitPassed(watcher);
        if (!this.failure) await sleep(CHECK_PAUSE_MS);
      }
      if (!this.isOver) await watcher.query("select pg_terminate_backend($1)", [this.backend.pid]);
    } catch (error) {
      // A query that cannot be watched does not go on.
      this.failure ??= error;
      await this.client.end();
    } finally {
      await watcher.end();
    }
  }

  private async limitPassed(watcher: pg.Client): Promise<LimitError | undefined> {
    if ((await this.memoryMb(watcher)) > MOST_MEMORY_MB) return new LimitError("memory");
    if (this.backend.may_limit_files) return undefined;
    return (await this.growthMb(watcher)) > this.temporaryMb ? new LimitError("temporary files") : undefined;
  }

  /** Only Linux tells it: through Postgres, to a user who may read files there, or else when it is on this machine. */
  private async memoryMb(watcher: pg.Client): Promise<number> {
    const path = `/proc/${this.backend.pid}/status`;
    const status = this.backend.may_read_files ? await readOnServer(watcher, path) : await this.readHere(path);
    const sizes = [...status.matchAll(/^(?:RssAnon|VmSwap):\s*(\d+) kB/gm)];
    return sizes.reduce((sum, [, kilobytes]) => sum + Number(kilobytes) / 1024, 0);
  }

  /** Postgres titles a process with its client's port, which tells it from another of the same id. */
  private async readHere(path: string): Promise<string> {
    const { pid, client_port } = this.backend;
    const read = (file: string): Promise<string> => readFile(file, "utf8").catch(() => "");
    const title = await read(`/proc/${pid}/cmdline`);
    return title.startsWith("postgres: ") && title.includes(client_port ? `(${client_port})` : "[local]")
      ? read(path)
      : "";
  }

  /** Any user may ask the size of their database's tablespace, which counts its temporary files with all the rest. */
  private async growthMb(watcher: pg.Client): Promise<number> {
    const { rows } = await watcher.query<{ bytes: string }>(
      "select pg_tablespace_size(dattablespace) as bytes from pg_database where datname = current_database()",
    );
    const spaceMb = Number(onlyRow(rows).bytes) / MEGABYTE;
    this.firstSpaceMb ??= spaceMb;
    return spaceMb - this.firstSpaceMb;
  }
}

/** Empty if there is no such file. */
async function readOnServer(client: pg.Client, path: string): Promise<string> {
  const { rows } = await client.query<{ text: string | null }>("select pg_read_file($1, 0, 8192, true) as text", [
    path,
  ]);
  return onlyRow(rows).text ?? "";
}
