import { startServer } from "./server.ts";
import { anyDatabase } from "./storage.ts";
import { openTestWorld } from "./world.ts";

/**
 * Sets a scene in a test world, then serves it with the real program, so slowly that its clock all but stands still.
 * Gives the server, with what `setScene` returned. `server.as` takes one of the scene's players.
 */
export async function serveScene(setScene, settings = {}) {
  const location = await anyDatabase();
  const world = await openTestWorld(location);
  const scene = await setScene(world);
  await world.zoos.closeAll();
  await world.rows(`update world set origin_tick = ${world.now()}, origin_at = now(), time_scale = 0.01`);
  await world.close();

  const server = await startServer({ ...location, TIME_SCALE: "0.01", ...settings });
  const as = ({ token, zooId }) => server.playAs({ token, zoo_id: zooId });
  return { ...scene, location, server: { ...server, as } };
}
