import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { LocalDriver, LocalPresence, matchMaker, Room } from "@colyseus/core";
import { schema, t } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { register } from "prom-client";
import { metrics } from "../../server/src/host/metrics.ts";

// The baseline: a room written the usual way, with no rules and no database.

const TICK_MS = 50;
const ANIMALS = 50;

const PlainAnimal = schema(
  { x: t.number(), y: t.number(), health: t.number(), hunger: t.number(), stress: t.number() },
  "PlainAnimal",
);
const PlainState = schema({ animals: t.map(PlainAnimal) }, "PlainState");

class PlainRoom extends Room<{ state: InstanceType<typeof PlainState> }> {
  override state = new PlainState();
  override patchRate = TICK_MS;

  override onCreate(): void {
    for (let count = 0; count < ANIMALS; count++) {
      this.state.animals.set(
        String(count),
        new PlainAnimal({ x: count, y: count, health: 90, hunger: 10, stress: 10 }),
      );
    }
    let lastAt = performance.now();
    this.setSimulationInterval(() => {
      for (const animal of this.state.animals.values()) {
        animal.x += Math.random() - 0.5;
        animal.y += Math.random() - 0.5;
        animal.health -= 0.0011;
        animal.hunger += 0.0017;
        animal.stress += 0.0007;
      }
      const now = performance.now();
      metrics.tickLateness.observe(Math.max(0, now - lastAt - TICK_MS) / 1000);
      lastAt = now;
    }, TICK_MS);
  }
}

await matchMaker.setup(new LocalPresence(), new LocalDriver());
await matchMaker.accept();
matchMaker.defineRoomType("plain", PlainRoom);

const server = createServer((request, response) => {
  const answer = request.url === "/metrics" ? register.metrics() : matchMaker.create("plain").then(JSON.stringify);
  void answer.then((text) => response.end(text));
});
new WebSocketTransport({ server });
server.listen(0, "127.0.0.1", () => console.log(`open at http://127.0.0.1:${(server.address() as AddressInfo).port}`));
