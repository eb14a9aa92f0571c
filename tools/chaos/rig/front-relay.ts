import { type Line, Relay } from "./relay.ts";

/** Stands between the players and one game process, for HTTP and sockets alike. */
export class FrontRelay extends Relay {
  /** While set, requests arrive and their answers are lost. */
  isLosingAnswers = false;
  private readonly sockets = new Set<Line>();

  /** Whether any room's socket runs through it. */
  get hasSockets(): boolean {
    return this.sockets.size > 0;
  }

  /** With the HTTP requests under way. */
  dropAll(): void {
    for (const line of this.lines) line.cut();
  }

  leaveSocketsHalfOpen(most: number): void {
    for (const line of [...this.sockets].slice(0, most)) {
      line.leaveHalfOpen();
      this.sockets.delete(line);
    }
  }

  protected carry(line: Line): void {
    const { client, server } = line;
    client.once(
      "data",
      (request) => /^upgrade: websocket/im.test(request.toString("latin1")) && this.sockets.add(line),
    );
    client.on("close", () => this.sockets.delete(line));
    client.on("data", (bytes) => line.pass(server, bytes));
    server.on("data", (bytes) => this.isLosingAnswers || line.pass(client, bytes));
  }
}
