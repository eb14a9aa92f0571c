import { randomUUID } from "node:crypto";
import { TICKS_PER_HOUR } from "@builazoo/shared/rules/time";
import { describe, expect, it } from "vitest";
import { stageCrowd } from "../../../tools/staging/staged-world.ts";
import { banZoo } from "../../src/admin/actions.ts";
import { putInPen } from "../../src/sim/animals/placement.ts";
import { startServer } from "../support/server.ts";
import { anyDatabase } from "../support/storage.ts";
import { openTestWorld } from "../support/world.ts";
import { addLion, addPen } from "../support/zoo.ts";

// A lion on the ice floe has two game hours to live.

const SHELTERED = { type: "animal_sheltered", cause: "cold" };
const DEAD = { type: "animal_died", cause: "cold" };

const fateIn = (notices) => notices.find(({ type }) => type === SHELTERED.type || type === DEAD.type);
const fateOf = async (owner) => fateIn((await owner.ask("/api/notices")).body.notices);

/** Each has a lion at the reception, and the command that puts it on the ice. */
async function startOwners(count, settings) {
  const location = await anyDatabase();
  const moves = [];
  const furnish = (zoo) => {
    const [{ x, y }] = addPen(zoo, "ice_floe").tiles;
    const { id } = Object.assign(addLion(zoo), { isHeld: true });
    moves.push({ id: randomUUID(), type: "move_animal", animal_id: id, x, y });
  };
  const guests = await stageCrowd(location, { name: "Icebox", tick: 12 * TICKS_PER_HOUR, furnish }, count);
  const server = await startServer({ ...location, ...settings });
  return { location, server, owners: guests.map((guest, index) => ({ ...server.playAs(guest), move: moves[index] })) };
}

describe("an animal in danger", () => {
  it.for(["stop", "kill"])("is sheltered while the server is down after a %s", async (ending) => {
    const { location, server, owners } = await startOwners(1, { TIME_SCALE: "1" });
    const [owner] = owners;
    expect((await owner.send(owner.move)).body).toEqual({ ok: true });
    await server[ending]();
    // Four of the owner's five minutes of presence pass.
    const world = await openTestWorld(location);
    await world.rows("update world set origin_at = origin_at - interval '4 minutes'");
    await world.rows("update zoos set lease_holder = null, lease_until = null");
    await world.close();

    await server.startAgain();
    expect(await fateOf(owner)).toMatchObject(SHELTERED);
  });

  it("is sheltered once the last page has closed or is hidden, and not while another page shows the zoo", async () => {
    const { owners } = await startOwners(4, { TIME_SCALE: "30" });
    const [closing, hiding, staying, lockingOneOfTwo] = owners;
    await (await closing.join()).request("away");
    for (const owner of [staying, lockingOneOfTwo]) await owner.join();
    for (const owner of owners) {
      const page = await owner.join();
      // The page closes on the heels of its last command, and both arrive in one packet.
      const socket = page.connection.transport.ws._socket;
      socket.cork();
      setImmediate(() => socket.uncork());
      page.send("command", owner.move);
      await ([hiding, lockingOneOfTwo].includes(owner) ? page.request("away") : page.leave());
    }
    for (const owner of owners) await expect.poll(() => fateOf(owner)).toBeDefined();
    expect(await Promise.all(owners.map(fateOf))).toMatchObject([SHELTERED, SHELTERED, DEAD, DEAD]);
  });

  it("is sheltered when its zoo's writer failed, or its owner was banned, and not when it merely closed", async () => {
    const world = await openTestWorld(await anyDatabase());
    async function fateAfter(interruption) {
      const owner = await world.newPlayer({ lions: [{}] });
      await world.stage(owner.zooId, (zoo) => putInPen(zoo, zoo.animals[0], addPen(zoo, "ice_floe")));
      await owner.touch();
      await interruption(owner);
      world.wait(4 * TICKS_PER_HOUR);
      return fateIn(await owner.notices());
    }
    const close = () => world.zoos.closeAll();
    const fail = ({ zooId }) => world.zoos.use(zooId, async (zoo) => zoo.drop());
    const ban = ({ zooId }) => world.db.transaction((tx) => banZoo(tx, { zooId, tick: world.now() }, {})).then(close);
    expect([await fateAfter(fail), await fateAfter(ban), await fateAfter(close)]).toMatchObject([
      SHELTERED,
      SHELTERED,
      DEAD,
    ]);
  });
});
