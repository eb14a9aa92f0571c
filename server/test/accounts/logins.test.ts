import { describe, expect, it } from "vitest";
import { hasPostgres } from "../support/storage.ts";
import { NEW_PASSWORD, outcomeOf, PASSWORD, secure, servedAccounts, standingOf } from "./served-accounts.ts";

describe.skipIf(!hasPostgres)("an account", () => {
  const { server, newOwner, signIn, recover, remove, otherDevice } = servedAccounts();

  it("is opened on another device by its login in any case, and its password however it is composed", async () => {
    const player = await server.signUp();
    expect((await player.ask("/api/account")).body).toMatchObject({ login: null, zoo_id: player.zooId });
    const { body } = await secure(player, " Zoé ", "crème brûlée".normalize("NFC"));
    expect(body).toEqual({ login: "zoé", recovery_code: expect.stringMatching(/^\w{4}(-\w{4}){4}$/) });

    const session = await signIn("ZOÉ".normalize("NFD"), "crème brûlée".normalize("NFD"));
    expect(session).toMatchObject({ status: 201, body: { zoo_id: player.zooId } });
    expect((await server.playAs(session.body).ask("/api/account")).body.sessions).toHaveLength(2);

    const [wrong, unknown] = [await signIn("zoé", "creme brulee"), await signIn("nobody")];
    expect(wrong).toMatchObject({ status: 401, body: { code: "wrong_credentials" } });
    expect(unknown.body).toEqual(wrong.body);
  });

  it("names the field that will not do", async () => {
    const player = await server.signUp();
    for (const login of ["ab", "a".repeat(65), "two words", "nul\0", "<b>bold</b>", 7]) {
      expect((await secure(player, login)).body.message).toMatch(/^login: /);
    }
    for (const password of ["seven77", "a".repeat(129), null]) {
      expect((await secure(player, "fine", password)).body.message).toMatch(/^new_password: /);
    }
  });

  it("has one login, which no other has, and which a repeated request leaves as it is", async () => {
    const players = [await server.signUp(), await server.signUp()];
    const outcomes = await Promise.all(players.map((player) => outcomeOf(secure(player, "coveted"))));
    expect(outcomes.toSorted()).toEqual([200, "login_taken"]);

    const owner = players[outcomes.indexOf(200)];
    expect(await outcomeOf(secure(owner, "another"))).toBe("invalid_request");
    expect(await outcomeOf(secure(owner, "coveted", NEW_PASSWORD))).toBe("wrong_credentials");
    expect((await secure(owner, "coveted")).body).toHaveProperty("recovery_code");
  });

  it("is recovered once by its code, however it was copied out, which ends every session", async () => {
    const owner = await newOwner();
    const room = await owner.join();
    const sloppy = ` ${owner.recovery_code.toLowerCase().replaceAll("-", "  ").replaceAll("0", "o").replaceAll("1", "l")}`;
    const answers = await Promise.all(
      ["203.0.113.1", "203.0.113.2"].map((address) => recover(owner.login, sloppy, { "X-Forwarded-For": address })),
    );
    expect((await Promise.all(answers.map(outcomeOf))).toSorted()).toEqual([201, "wrong_credentials"]);

    const { body } = answers.find(({ status }) => status === 201);
    await room.closed;
    expect(await standingOf(owner, server.playAs(body))).toEqual(["unauthorized", 200]);
    expect(await outcomeOf(signIn(owner.login))).toBe("wrong_credentials");
    expect(await outcomeOf(recover(owner.login, owner.recovery_code))).toBe("wrong_credentials");
    expect(await outcomeOf(recover(owner.login, body.recovery_code))).toBe(201);
  });

  it("needs its password for a new password, which signs the other devices out, and for a new code", async () => {
    const owner = await newOwner();
    const other = await otherDevice(owner);
    const room = await other.join();
    const change = (password) => owner.ask("/api/account/password", { password, new_password: NEW_PASSWORD });
    const renew = (password) => owner.ask("/api/account/recovery-code", { password });

    expect([await outcomeOf(change("a guess")), await outcomeOf(change(PASSWORD))]).toEqual(["wrong_credentials", 200]);
    await room.closed;
    expect(await standingOf(owner, other)).toEqual([200, "unauthorized"]);

    expect(await outcomeOf(renew(PASSWORD))).toBe("wrong_credentials");
    const { recovery_code } = (await renew(NEW_PASSWORD)).body;
    expect(await outcomeOf(recover(owner.login, owner.recovery_code))).toBe("wrong_credentials");
    expect(await outcomeOf(recover(owner.login, recovery_code))).toBe(201);
  });

  it("signs out of one device, or of all, unless it is a guest's", async () => {
    const [owner, guest] = [await newOwner(), await server.signUp()];
    const [phone, tablet] = [await otherDevice(owner), await otherDevice(owner)];
    const ownRoom = await owner.join();
    await remove(owner, "/api/sessions/current");
    await ownRoom.closed;
    expect(await standingOf(owner, phone, tablet)).toEqual(["unauthorized", 200, 200]);

    const rooms = [await phone.join(), await tablet.join({ room: "world" })];
    await remove(phone, "/api/sessions");
    await Promise.all(rooms.map(({ closed }) => closed));
    for (const path of ["/api/sessions/current", "/api/sessions"]) {
      expect((await remove(guest, path)).body.message).toBe("Secure this zoo with a login first.");
    }
    expect(await standingOf(phone, tablet, guest)).toEqual(["unauthorized", "unauthorized", 200]);
  });

  it("needs no invite code in a world that has none, and ignores one", async () => {
    expect((await server.call("/api/admission")).body).toEqual({ needs_invite: false });
    expect(await outcomeOf(server.call("/api/guests", { body: { name: "Open", invite: "stale" } }))).toBe(201);
  });
});
