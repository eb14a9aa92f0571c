import {
  AccountJson,
  Admission,
  CodeRenewal,
  DataExport,
  DeletionRequest,
  PasswordChange,
  SecureRequest,
  SpareKey,
} from "@builazoo/shared/protocol/accounts";
import { RefusalError, refuse } from "@builazoo/shared/protocol/refusals";
import { Done } from "@builazoo/shared/protocol/requests";
import { limitGuesses } from "../accounts/guessing.ts";
import { describeAccount } from "../accounts/history.ts";
import { changePassword, checkPassword, renewRecoveryCode, secureZoo } from "../accounts/logins.ts";
import { withoutMark } from "../accounts/marks.ts";
import { accountOfZoo } from "../accounts/records.ts";
import { hashOf } from "../accounts/tokens.ts";
import { ERASE } from "../zoos/calls.ts";
import { exportData } from "./data-export.ts";
import { type Call, type Route, route } from "./routes.ts";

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
      admitsBanned: true,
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
    (call) => limitOwnGuesses(call, () => secureZoo(call.zoos.context.db, call.zooId, call.body)),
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
    async (call) => {
      const { zoos, seats, zooId, token, body } = call;
      await limitOwnGuesses(call, () => changePassword(zoos.context.db, zooId, token, body));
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
    (call) => limitOwnGuesses(call, () => renewRecoveryCode(call.zoos.context.db, call.zooId, call.body.password)),
  ),
  route(
    {
      name: "exportData",
      summary: "Your account, your zoo and all its history",
      method: "get",
      url: "/account/export",
      access: "player",
      admitsBanned: true,
      answer: DataExport,
    },
    exportData,
  ),
  route(
    {
      name: "deleteAccount",
      summary: "Deletes your zoo for good, with its animals and its coins",
      method: "delete",
      url: "/account",
      access: "player",
      admitsBanned: true,
      body: DeletionRequest,
      answer: Done,
    },
    async (call) => {
      const { zoos, seats, cookies, zooId, body } = call;
      const { db } = zoos.context;
      const account = await accountOfZoo(db.sql, zooId);
      if (account.login !== null) {
        const password = body?.password;
        if (password === undefined) throw new RefusalError(refuse("password_needed"));
        await limitOwnGuesses(call, () => checkPassword(db, zooId, password));
      }
      await zoos.ask(zooId, ERASE);
      seats.dismiss(zooId);
      cookies.clearSession();
      cookies.keepMarks(withoutMark(cookies.readMarks(), account));
      return DONE;
    },
  ),
];

/** By token, so that one who has borrowed a device cannot keep the owner from changing the password on another. */
function limitOwnGuesses<Result>({ limits, zooId, token }: Call, check: () => Promise<Result>): Promise<Result> {
  return limitGuesses(limits, { secret: `owner ${zooId}`, caller: hashOf(token) }, check);
}
