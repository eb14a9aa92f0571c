import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

/** One connection through a relay. */
export class Line {
  private isSilent = false;

  constructor(
    readonly client: Socket,
    readonly server: Socket,
  ) {
    for (const [socket, other] of [
      [client, server],
      [server, client],
    ] as const) {
      socket.on("error", () => {});
      socket.on("close", () => this.isSilent || other.end());
    }
  }

  /** Both ends learn of it at once. */
  cut(): void {
    this.client.destroy();
    this.server.destroy();
  }

  /** Nothing passes any more, not even a hang-up: each end must find out by itself. */
  leaveHalfOpen(): void {
    this.isSilent = true;
  }

  pass(to: Socket, bytes: Buffer): void {
    if (!this.isSilent && to.writable) to.write(bytes);
  }
}

/** A TCP relay on loopback. Its subclass decides what passes along each line. */
export abstract class Relay {
  /** While there is none, connections are turned away. */
  targetPort: number | undefined;
  protected readonly lines = new Set<Line>();
  private readonly listener = createServer({ noDelay: true }, (client) => this.accept(client));

  get port(): number {
    return (this.listener.address() as AddressInfo).port;
  }

  async open(): Promise<this> {
    await once(this.listener.listen(0, "127.0.0.1"), "listening");
    return this;
  }

  close(): void {
    this.listener.close();
    for (const line of this.lines) line.cut();
  }

  protected abstract carry(line: Line): void;

  private accept(client: Socket): void {
    if (this.targetPort === undefined) {
      client.destroy();
      return;
    }
    const line = new Line(client, connect({ host: "127.0.0.1", port: this.targetPort, noDelay: true }));
    this.lines.add(line);
    for (const socket of [line.client, line.server]) {
      socket.on("close", () => line.client.closed && line.server.closed && this.lines.delete(line));
    }
    this.carry(line);
  }
}
