import { ActionRequest, GrantRequest, NewLogin, RenameRequest, ZooFile } from "@builazoo/shared/protocol/admin";
import { resetLogin } from "../accounts/recovery.ts";
import { logAction } from "../admin/action-log.ts";
import { banZoo, dismissReports, grantCoins, renameZoo, unbanZoo } from "../admin/actions.ts";
import { readZooFile } from "../admin/zoo-files.ts";
import type { Sql } from "../db/database.ts";
import { readOnlyOf } from "../db/open.ts";
import { closeBroken, endTrading, expireDue } from "../market/kinds.ts";
import type { Actor } from "../market/ownership.ts";
import { CATCH_UP, CLOSE } from "../zoos/calls.ts";
import { logUnlessClosed } from "../zoos/failures.ts";
import type { Zoos } from "../zoos/zoos.ts";
import { ById, type Route, route } from "./routes.ts";

const ON_A_ZOO = { method: "post", access: "admin", path: ById } as const;

/** One transaction, which the admin's next query will see. */
export async function administer<Result>({ context }: Zoos, change: (tx: Sql) => Promise<Result>): Promise<Result> {
  const result = await context.db.transaction(change);
  readOnlyOf(context.db).refresh();
  return result;
}

function actOn(zoos: Zoos, zooId: string, change: (tx: Sql, actor: Actor) => Promise<void>): Promise<ZooFile> {
  return administer(zoos, async (tx) => {
    await change(tx, { zooId, tick: zoos.context.world.clock.now() });
    return readZooFile(tx, zooId);
  });
}

/** The change is stored by now, so a zoo that cannot be reached does not make the action fail. */
function closeZoo(zoos: Zoos, zooId: string): Promise<void> {
  return zoos.ask(zooId, CLOSE).catch(logUnlessClosed);
}

export const ADMIN_ACTION_ROUTES: readonly Route[] = [
  route(
    {
      ...ON_A_ZOO,
      name: "banZoo",
      summary: "Locks a player out, and takes the zoo off the map, the market and the leaderboards",
      url: "/admin/zoos/:id/ban",
      body: ActionRequest,
      answer: ZooFile,
    },
    async ({ zoos, seats, path: { id: zooId }, body }) => {
      await actOn(zoos, zooId, (tx, actor) => banZoo(tx, actor, body));
      seats.dismiss(zooId);
      // Closing waits for the commands that were already in the zoo's queue, which may have listed more.
      await closeZoo(zoos, zooId);
      await actOn(zoos, zooId, endTrading);
      const { db, world } = zoos.context;
      await expireDue(db, world.clock.now());
      await closeBroken(db, world.clock.now());
      return readZooFile(db.sql, zooId);
    },
  ),
  route(
    {
      ...ON_A_ZOO,
      name: "unbanZoo",
      summary: "Lets a banned player back in",
      url: "/admin/zoos/:id/unban",
      body: ActionRequest,
      answer: ZooFile,
    },
    async ({ zoos, path: { id: zooId }, body }) => {
      const file = await actOn(zoos, zooId, (tx, actor) => unbanZoo(tx, actor, body));
      // Only an opening that finds it back on the map follows its standing orders, and books its next waking.
      await closeZoo(zoos, zooId);
      await zoos.ask(zooId, CATCH_UP).catch(logUnlessClosed);
      return file;
    },
  ),
  route(
    {
      ...ON_A_ZOO,
      name: "renameZoo",
      summary: "Gives a zoo another name",
      url: "/admin/zoos/:id/rename",
      body: RenameRequest,
      answer: ZooFile,
    },
    async ({ zoos, path, body }) => {
      const file = await actOn(zoos, path.id, (tx, actor) => renameZoo(tx, actor, body));
      // An open zoo remembers its name until it reads the letter.
      await zoos.ask(path.id, CATCH_UP).catch(logUnlessClosed);
      return file;
    },
  ),
  route(
    {
      ...ON_A_ZOO,
      name: "dismissReports",
      summary: "Takes the reports about a zoo's name off the queue, and leaves the name as it is",
      url: "/admin/zoos/:id/dismiss-reports",
      body: ActionRequest,
      answer: ZooFile,
    },
    ({ zoos, path, body }) => actOn(zoos, path.id, (tx, actor) => dismissReports(tx, actor, body)),
  ),
  route(
    {
      ...ON_A_ZOO,
      name: "grantCoins",
      summary: "Mints coins for a zoo, at most once for each `id`",
      url: "/admin/zoos/:id/grant",
      body: GrantRequest,
      answer: ZooFile,
    },
    ({ zoos, path, body }) => actOn(zoos, path.id, (tx, actor) => grantCoins(tx, actor, body)),
  ),
  route(
    {
      ...ON_A_ZOO,
      name: "resetLogin",
      summary: "Signs a player out everywhere, and gives the one recovery code that lets them back in",
      url: "/admin/zoos/:id/reset-login",
      body: ActionRequest,
      answer: NewLogin,
    },
    async ({ zoos, seats, path: { id: zooId }, body }) => {
      const login = await administer(zoos, async (tx) => {
        const newLogin = await resetLogin(tx, zooId);
        await logAction(tx, "reset_login", zooId, body);
        return newLogin;
      });
      seats.dismiss(zooId);
      return login;
    },
  ),
];
