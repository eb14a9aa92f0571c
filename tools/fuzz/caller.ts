import { once } from "node:events";
import { Agent, type IncomingMessage, request } from "node:http";
import { text } from "node:stream/consumers";
import { Seat, type SeatRequest } from "@builazoo/shared/protocol/requests";

const PATIENCE_MS = 30_000;
const ADDRESSES = 5000;

export interface Call {
  readonly method: string;
  /** Sent as it is. */
  readonly path: string;
  readonly token?: string | undefined;
  readonly body?: string | Buffer | undefined;
  readonly headers?: Readonly<Record<string, string>> | undefined;
}

export interface Answer {
  readonly status: number;
  readonly text: string;
}

/** Calls one server. To one that trusts its proxy, each call comes from another address. */
export class Caller {
  /** It lets go of a connection well before the server does. */
  private readonly agent = new Agent({ keepAlive: true, maxSockets: 16, timeout: 2000 });
  private calls = 0;

  constructor(readonly url: string) {}

  async call({ method, path, token, body, headers }: Call): Promise<Answer> {
    const outgoing = request(this.url, {
      agent: this.agent,
      signal: AbortSignal.timeout(PATIENCE_MS),
      method,
      path,
      headers: {
        "X-Forwarded-For": `2001:db8:${(this.calls++ % ADDRESSES).toString(16)}::1`,
        ...(token !== undefined && { Authorization: `Bearer ${token}` }),
        ...(body !== undefined && { "Content-Type": "application/json", "Content-Length": Buffer.byteLength(body) }),
        ...headers,
      },
    });
    const [response] = (await once(outgoing.end(body), "response")) as [IncomingMessage];
    return { status: response.statusCode ?? 0, text: await text(response) };
  }

  /** Undefined when it is refused. */
  async reserve(token: string, seat: SeatRequest): Promise<Seat | undefined> {
    const { status, text } = await this.call({ method: "POST", path: "/api/seats", token, body: JSON.stringify(seat) });
    return status === 200 ? Seat.parse(JSON.parse(text)) : undefined;
  }

  close(): void {
    this.agent.destroy();
  }
}
