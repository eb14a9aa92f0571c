import { once } from "node:events";
import { expect, it, onTestFinished } from "vitest";
import { createGuardedServer } from "../../src/http/connections.ts";

it("keeps an idle connection for longer than a proxy that waits 10 minutes", async () => {
  const server = createGuardedServer({ TRUST_PROXY: 1 }).on("request", (_request, response) => response.end());
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const { headers } = await fetch(`http://127.0.0.1:${server.address().port}`);
  expect(Number(headers.get("Keep-Alive").replace("timeout=", ""))).toBeGreaterThan(600);
});
