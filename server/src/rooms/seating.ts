import { type Client, CloseCode } from "@colyseus/core";
import { z } from "zod";
import { stillValid } from "../accounts/tokens.ts";
import type { Sql } from "../db/database.ts";

const MOST_SEATS_PER_ACCOUNT = 32;

/** Who holds a seat. The seat route sets it from the token, and nothing that a client sends can change it. */
export const SeatHolder = z.object({ zooId: z.uuid(), tokenHash: z.string() });
export type SeatHolder = Readonly<z.infer<typeof SeatHolder>>;

export function holderOf(client: Client): SeatHolder {
  return client.auth as SeatHolder;
}

/** The connections that this process has, by their holder's zoo. */
export class Seating {
  private readonly clients = new Map<string, Set<Client>>();

  constructor(private readonly db: Sql) {}

  isFull(zooId: string): boolean {
    return (this.clients.get(zooId)?.size ?? 0) >= MOST_SEATS_PER_ACCOUNT;
  }

  /** False while the database is down, too: Colyseus would send the client the text of an error. */
  async admits({ tokenHash }: SeatHolder): Promise<boolean> {
    const valid = await stillValid(this.db, [tokenHash]).catch(() => undefined);
    return valid?.has(tokenHash) ?? false;
  }

  add(client: Client): void {
    const { zooId } = holderOf(client);
    this.clients.set(zooId, (this.clients.get(zooId) ?? new Set<Client>()).add(client));
  }

  remove(client: Client): void {
    const { zooId } = holderOf(client);
    this.clients.get(zooId)?.delete(client);
    if (this.clients.get(zooId)?.size === 0) this.clients.delete(zooId);
  }

  dismiss(zooId: string): void {
    for (const client of this.clients.get(zooId) ?? []) client.leave(CloseCode.SERVER_SHUTDOWN);
  }

  /** For a dismissal that never came, as Redis was away. */
  async dismissRevoked(): Promise<void> {
    const clients = [...this.clients.values()].flatMap((some) => [...some]);
    if (clients.length === 0) return;
    const valid = await stillValid(
      this.db,
      clients.map((client) => holderOf(client).tokenHash),
    );
    for (const client of clients) if (!valid.has(holderOf(client).tokenHash)) client.leave(CloseCode.SERVER_SHUTDOWN);
  }
}
