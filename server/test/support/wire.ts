import { once } from "node:events";
import { connect, createServer } from "node:net";
import { atTheEnd } from "./storage.ts";

/** A relay in front of one of the tests' own servers, that fails on demand as a network does. */
export async function layWire(address) {
  const target = new URL(address);
  const sockets = new Set();
  let isDown = false;
  let trap;

  function relay(near) {
    if (isDown) return near.destroy();
    const far = connect(Number(target.port), target.hostname);
    let afterTrap;
    for (const [socket, other] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(socket);
      socket.on("error", () => {});
      socket.on("close", () => sockets.delete(socket) && other.destroy());
    }
    near.on("data", (chunk) => {
      if (near.isSilenced) return;
      if (trap?.matches(chunk)) [afterTrap, trap] = [trap.spring, undefined];
      far.write(chunk);
    });
    far.on("data", (chunk) => {
      if (afterTrap) afterTrap(near.destroy());
      else if (!near.isSilenced) near.write(chunk);
    });
  }

  const server = createServer(relay).listen(0, "127.0.0.1");
  await once(server, "listening");
  const cut = () => {
    isDown = true;
    for (const socket of sockets) socket.destroy();
  };
  atTheEnd(() => cut(server.close()));

  return {
    url: Object.assign(new URL(address), { port: server.address().port }).href.replace(/\/$/, ""),
    cut,
    mend() {
      isDown = false;
    },
    /** The connections of this moment stay open, and carry nothing more. */
    fallSilent() {
      for (const socket of sockets) socket.isSilenced = true;
    },
    /** Lets the next matching request through, then hangs up instead of passing its answer on. */
    loseAnswerTo(matches) {
      return new Promise((spring) => {
        trap = { matches, spring };
      });
    },
  };
}
