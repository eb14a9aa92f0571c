import { once } from "node:events";
import { createServer, request } from "node:http";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

/** Serves each game under its path, as `{ "/zoo": server }`, and takes that path off as a host's proxy would. */
export async function startProxy(games) {
  const sockets = new Set();
  const proxy = {
    /** The paths that were asked for and belong to no game. */
    strays: [],
    /** What a page's script is given at the end of its name, as another build would. */
    release: () => "",
    /** As when the network is: no request gets an answer. */
    isDown: false,
    cutConnections: () => {
      for (const socket of sockets) socket.destroy();
    },
  };

  function routeOf(url) {
    const [, prefix, rest] = /^(\/[^/?]*)\/?(.*)$/.exec(url);
    if (games[prefix]) return { host: "127.0.0.1", port: new URL(games[prefix].url).port, path: `/${rest}` };
    proxy.strays.push(url);
  }

  const server = createServer((incoming, outgoing) => {
    if (proxy.isDown) return outgoing.destroy();
    const route = routeOf(incoming.url);
    if (!route) return outgoing.writeHead(404).end();
    // The other scripts import the page's own by its true name, and it must not run twice.
    const [, script] = /([\w-]+\.js)\?\d+$/.exec(incoming.url) ?? [];
    if (script) return outgoing.writeHead(200, { "content-type": "text/javascript" }).end(`import "./${script}";`);
    const { "accept-encoding": _, "if-none-match": __, "if-modified-since": ___, ...headers } = incoming.headers;
    const forwarded = request({ ...route, method: incoming.method, headers }, async (answer) => {
      const { "content-length": _length, ...kept } = answer.headers;
      outgoing.writeHead(answer.statusCode, kept);
      if (!kept["content-type"]?.startsWith("text/html")) return answer.pipe(outgoing);
      outgoing.end((await text(answer)).replace('.js"', `.js${proxy.release()}"`));
    });
    incoming.pipe(forwarded).on("error", () => outgoing.destroy());
  });
  server.on("connection", (socket) => sockets.add(socket));
  server.on("upgrade", ({ url, headers }, socket) => {
    const route = routeOf(url);
    if (!route) return socket.destroy();
    const game = connect(route.port, route.host);
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    game.write(`GET ${route.path} HTTP/1.1\r\n${lines.join("")}\r\n`);
    for (const [from, to] of [
      [socket, game],
      [game, socket],
    ]) {
      from
        .on("error", () => {})
        .on("close", () => to.destroy())
        .pipe(to);
    }
  });

  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close();
    proxy.cutConnections();
  });
  return Object.assign(proxy, { url: `http://127.0.0.1:${server.address().port}` });
}
