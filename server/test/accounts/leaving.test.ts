import { describe, expect, it } from "vitest";
import { banZoo } from "../../src/admin/actions.ts";
import { ROUTES } from "../../src/http/api.ts";
import { hasPostgres } from "../support/storage.ts";
import { NEW_PASSWORD, outcomeOf, PASSWORD, secure, servedAccounts, standingOf } from "./served-accounts.ts";

describe.skipIf(!hasPostgres)("an account", () => {
  const { server, rows, transaction, newOwner, signIn, recover, remove, otherDevice, reset } = servedAccounts({
    BOTS: "1",
  });
  const OWNER = "id = (select owner_id from zoos where id = $1)";

  it("cannot play while it is banned, and loses nothing by it", async () => {
    const owner = await newOwner();
    await rows(`update accounts set banned_at = now() where ${OWNER}`, owner.zooId);
    const left = [
      "readAccount",
      "exportData",
      "deleteAccount",
      "signOut",
      "signOutEverywhere",
      "unsubscribeFromPushes",
    ];
    for (const { url, method } of ROUTES.filter(({ access, name }) => access === "player" && !left.includes(name))) {
      const answer = await server.call(`/api${url}`, { token: owner.token, method: method.toUpperCase() });
      expect(answer, url).toMatchObject({ status: 403, body: { code: "banned" } });
    }
    expect(await outcomeOf(signIn(owner.login, "a guess"))).toBe("wrong_credentials");
    expect(await outcomeOf((await otherDevice(owner)).ask("/api/zoo"))).toBe("banned");

    await rows(`update accounts set banned_at = null where ${OWNER}`, owner.zooId);
    expect(await outcomeOf(owner.ask("/api/zoo"))).toBe(200);
  });

  it("is recovered, exported and deleted on a new device while it is banned", async () => {
    const owner = await newOwner();
    await transaction((tx) => banZoo(tx, { zooId: owner.zooId, tick: 0 }, {}));
    const device = server.playAs((await recover(owner.login, owner.recovery_code)).body);
    expect((await device.ask("/api/account/export")).body.zoo.animals).toHaveLength(2);
    expect(await outcomeOf(server.call(`/api/zoos/${owner.zooId}`))).toBe("unknown_zoo");
    expect(await outcomeOf(remove(device, "/api/account", { password: NEW_PASSWORD }))).toBe(200);
    expect(await rows("select status from zoos where id = $1", owner.zooId)).toEqual([{ status: "deleted" }]);
  });

  it("needs its password to be deleted, unless it is a guest's", async () => {
    const [owner, guest] = [await newOwner(), await server.signUp()];
    expect(await outcomeOf(remove(owner, "/api/account"))).toBe("password_needed");
    expect(await outcomeOf(remove(owner, "/api/account", {}))).toBe("password_needed");
    expect(await outcomeOf(remove(owner, "/api/account", { password: "a guess" }))).toBe("wrong_credentials");
    expect(await outcomeOf(remove(guest, "/api/account"))).toBe(200);
    expect(await standingOf(owner, guest)).toEqual([200, "unauthorized"]);
  });

  it("leaves no login and no hash when it is deleted, and the books whole", async () => {
    const owner = await newOwner();
    await remove(owner, "/api/account", { password: PASSWORD });
    const left = await rows(`select login, password_hash, recovery_hash from accounts where ${OWNER}`, owner.zooId);
    expect(left).toEqual([{ login: null, password_hash: null, recovery_hash: null }]);
    expect(await outcomeOf(secure(await server.signUp(), owner.login))).toBe(200);
    expect(await rows("select * from dashboard.violations")).toEqual([]);
    await expect(reset(owner)).rejects.toMatchObject({ refusal: { code: "unknown_zoo" } });
  });

  it("is reset by the host to a code that is the only way in, unless it is a bot's", async () => {
    const [owner, guest] = [await newOwner(), await server.signUp()];
    expect((await reset(owner)).login).toBe(owner.login);
    const { login, recovery_code } = await reset(guest);
    expect(await standingOf(owner, guest)).toEqual(["unauthorized", "unauthorized"]);
    expect(await outcomeOf(signIn(owner.login))).toBe("wrong_credentials");
    expect(await outcomeOf(recover(owner.login, owner.recovery_code))).toBe("wrong_credentials");
    expect((await recover(login, recovery_code)).body.zoo_id).toBe(guest.zooId);

    const [{ zoo_id }] = await rows("select zoo_id from bots");
    await expect(reset({ zooId: zoo_id })).rejects.toMatchObject({ refusal: { code: "unknown_zoo" } });
  });
});
