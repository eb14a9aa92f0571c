import { beforeAll } from "vitest";
import { hashPassword } from "../../src/accounts/passwords.ts";
import { accountOfZoo, changeAccount } from "../../src/accounts/records.ts";
import { issueRecoveryCode, resetLogin } from "../../src/accounts/recovery.ts";
import { openDatabase } from "../../src/db/open.ts";
import { startServer } from "../support/server.ts";
import { atTheEnd, migratedPostgres, queryPostgres } from "../support/storage.ts";

export const PASSWORD = "correct horse";
export const NEW_PASSWORD = "battery staple";

export const outcomeOf = async (answer) => (await answer).body.code ?? (await answer).status;
export const secure = (player, login, new_password = PASSWORD) =>
  player.ask("/api/account/login", { login, new_password });
export const standingOf = (...players) => Promise.all(players.map((player) => outcomeOf(player.ask("/api/account"))));

/** Serves a world for the tests of one `describe`. Its `server` is filled in before the first. */
export function servedAccounts(settings = {}) {
  const server = {};
  let location;
  let db;
  let logins = 0;

  beforeAll(async () => {
    location = await migratedPostgres();
    Object.assign(server, await startServer({ ...location, TIME_SCALE: "0.01", TRUST_PROXY: "1", ...settings }));
    db = await openDatabase(location);
    atTheEnd(() => db.close());
  });

  const signIn = (login, password = PASSWORD, headers = {}) =>
    server.call("/api/sessions", { headers, body: { login, password } });
  return {
    server,
    signIn,
    rows: (text, ...values) => queryPostgres(location.DATABASE_URL, text, values),
    transaction: (work) => db.transaction(work),
    /** Each request then waits at its first statement that reads the table. */
    whileLocked: (table, work) =>
      db.transaction(async (tx) => {
        await tx.execute(`set local idle_in_transaction_session_timeout = 0; lock table ${table}`);
        return work();
      }),
    recover: (login, recovery_code, headers) =>
      server.call("/api/recoveries", { headers, body: { login, recovery_code, new_password: NEW_PASSWORD } }),
    remove: ({ token }, path, body) => server.call(path, { token, body, method: "DELETE" }),
    otherDevice: async ({ login }) => server.playAs((await signIn(login)).body),
    reset: ({ zooId }) => db.transaction((tx) => resetLogin(tx, zooId)),
    /** Its password is under a cheap hash, to save time. */
    async newOwner() {
      const [player, login] = [await server.signUp(), `keeper${++logins}`];
      const account = await accountOfZoo(db.sql, player.zooId);
      await changeAccount(db.sql, account, {
        login,
        passwordHash: await hashPassword(PASSWORD, { ln: 4, r: 8, p: 1 }),
      });
      return { ...player, login, recovery_code: await issueRecoveryCode(db.sql, account) };
    },
  };
}
