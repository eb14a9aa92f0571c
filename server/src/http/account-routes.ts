import {
  AccountJson,
  Admission,
  CodeRenewal,
  DataExport,
  PasswordChange,
  Recovered,
  RecoveryRequest,
  SecureRequest,
  SignInRequest,
  SpareKey,
} from "@builazoo/shared/protocol/accounts";
import { Done, Guest } from "@builazoo/shared/protocol/requests";
import { describeAccount, readHistory } from "../accounts/history.ts";
import type { Limits } from "../accounts/limits.ts";
import { changePassword, renewRecoveryCode, secureZoo } from "../accounts/logins.ts";
import { recover, signIn, signOut } from "../accounts/sessions.ts";
import { type Route, route } from "./routes.ts";
import { readOwnZoo } from "./zoo-routes.ts";

const DONE = { ok: true } as const;

export const ACCOUNT_ROUTES: readonly Route[] = [
  route(
    {
      name: "readAdmission",
      summary: "Whether opening a zoo needs an invite code",
      method: "get",
      url: "/admission",
      access: "anyone",
      answer: Admission,
    },
    async ({ settings }) => ({ needs_invite: settings.INVITE_CODES !== undefined }),
  ),
  route(
    {
      name: "readAccount",
      summary: "Your login, if you have one, and your sessions",
      method: "get",
      url: "/account",
      access: "player",
      answer: AccountJson,
    },
    ({ zoos, zooId }) => describeAccount(zoos.context.db.sql, zooId),
  ),
  route(
    {
      name: "secureZoo",
      summary: "Gives a guest's zoo a login, a password and a recovery code",
      method: "post",
      url: "/account/login",
      access: "player",
      body: SecureRequest,
      answer: SpareKey,
    },
    async ({ zoos, limits, address, zooId, body }) => {
      await countAttempt(limits, address, `owner ${zooId}`);
      return secureZoo(zoos.context.db, zooId, body);
    },
  ),
  route(
    {
      name: "changePassword",
      summary: "Changes your password, and signs your other devices out",
      method: "post",
      url: "/account/password",
      access: "player",
      body: PasswordChange,
      answer: Done,
    },
    async ({ zoos, seats, limits, address, zooId, body, token }) => {
      await countAttempt(limits, address, `owner ${zooId}`);
      await changePassword(zoos.context.db, zooId, token, body);
      seats.dismiss(zooId);
      return DONE;
    },
  ),
  route(
    {
      name: "renewRecoveryCode",
      summary: "Replaces your recovery code",
      method: "post",
      url: "/account/recovery-code",
      access: "player",
      body: CodeRenewal,
      answer: SpareKey,
    },
    async ({ zoos, limits, address, zooId, body }) => {
      await countAttempt(limits, address, `owner ${zooId}`);
      return renewRecoveryCode(zoos.context.db, zooId, body.password);
    },
  ),
  route(
    {
      name: "exportData",
      summary: "Your account, your zoo and all its history",
      method: "get",
      url: "/account/export",
      access: "player",
      answer: DataExport,
    },
    async ({ zoos, limits, zooId }) => {
      await limits.exports.count(zooId);
      const { sql } = zoos.context.db;
      return {
        exported_at: new Date().toISOString(),
        account: await describeAccount(sql, zooId),
        zoo: await readOwnZoo(zoos, zooId),
        ...(await readHistory(sql, zooId)),
      };
    },
  ),
  route(
    {
      name: "signIn",
      summary: "A new token, for a login and its password",
      method: "post",
      url: "/sessions",
      access: "anyone",
      body: SignInRequest,
      status: 201,
      answer: Guest,
    },
    async ({ zoos, limits, address, body }) => {
      await countAttempt(limits, address, `password ${body.login}`);
      return signIn(zoos.context.db, body);
    },
  ),
  route(
    {
      name: "recover",
      summary: "Spends the recovery code on a new password, a new code and the only valid token",
      method: "post",
      url: "/recoveries",
      access: "anyone",
      body: RecoveryRequest,
      status: 201,
      answer: Recovered,
    },
    async ({ zoos, seats, limits, address, body }) => {
      await countAttempt(limits, address, `code ${body.login}`);
      const recovered = await recover(zoos.context.db, body);
      seats.dismiss(recovered.zoo_id);
      return recovered;
    },
  ),
  signOutRoute({ name: "signOut", summary: "Voids this token. Not for a guest", url: "/sessions/current" }, "one"),
  signOutRoute(
    { name: "signOutEverywhere", summary: "Voids all your tokens. Not for a guest", url: "/sessions" },
    "all",
  ),
];

/** All its sockets are closed. Those whose token is still valid come back by themselves. */
function signOutRoute(title: Pick<Route, "name" | "summary" | "url">, reach: "one" | "all"): Route {
  return route(
    { ...title, method: "delete", access: "player", answer: Done },
    async ({ zoos, seats, zooId, token }) => {
      await signOut(zoos.context.db.sql, zooId, reach === "one" ? token : undefined);
      seats.dismiss(zooId);
      return DONE;
    },
  );
}

/** Each secret has its own count, so that a stranger who guesses at a password blocks neither recovery nor a change. */
async function countAttempt(limits: Limits, address: string, secret: string): Promise<void> {
  await limits.attempts.count(address);
  await limits.guesses.count(secret);
}
