import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { tmpdir } from "node:os";
import { findProgram, freePort, LONGEST_LIFE_MS, untilPrinted } from "./processes.ts";

export interface RedisServer {
  readonly url: string;
  stop(): Promise<void>;
  /** After `stop`: an empty one at the same address. */
  startAgain(): Promise<RedisServer>;
}

export function findRedis(): string | undefined {
  return findProgram("redis-server");
}

/** A real Redis on loopback, that stores nothing. */
export async function startRedis(
  program: string,
  port?: number,
  password: string = randomUUID(),
): Promise<RedisServer> {
  const chosen = port ?? (await freePort());
  const flags = ["--bind", "127.0.0.1", "--port", String(chosen), "--save", "", "--requirepass", password];
  const redis = spawn(program, flags, { cwd: tmpdir(), timeout: LONGEST_LIFE_MS });
  const exited = once(redis, "exit");
  await untilPrinted(redis, /Ready to accept connections/i);
  return {
    url: `redis://:${password}@127.0.0.1:${chosen}`,
    async stop(): Promise<void> {
      redis.kill("SIGKILL");
      await exited;
    },
    startAgain: () => startRedis(program, chosen, password),
  };
}
