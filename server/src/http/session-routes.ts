import {
  Recovered,
  RecoveryRequest,
  ResumeRequest,
  Resumption,
  SignInRequest,
} from "@builazoo/shared/protocol/accounts";
import { Done, Guest } from "@builazoo/shared/protocol/requests";
import { limitGuesses } from "../accounts/guessing.ts";
import { findMark, withMark } from "../accounts/marks.ts";
import { accountOfLogin, accountOfZoo } from "../accounts/records.ts";
import { recover, signIn, signOut, whyEnded } from "../accounts/sessions.ts";
import { holderOfToken } from "../accounts/tokens.ts";
import { type Call, type Route, route } from "./routes.ts";

export const SESSION_ROUTES: readonly Route[] = [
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
    (call) => openSession(call, "password", () => signIn(call.zoos.context.db, call.body)),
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
    async (call) => {
      const recovered = await openSession(call, "code", () => recover(call.zoos.context.db, call.body));
      call.seats.dismiss(recovered.zoo_id);
      return recovered;
    },
  ),
  route(
    {
      name: "resumeSession",
      summary: "For the page: the session that it or its cookie remembers, or why that has ended. Renews the cookie",
      method: "post",
      url: "/sessions/resume",
      access: "anyone",
      body: ResumeRequest,
      answer: Resumption,
    },
    resumeSession,
  ),
  signOutRoute({ name: "signOut", summary: "Voids this token. Not for a guest", url: "/sessions/current" }, "one"),
  signOutRoute(
    { name: "signOutEverywhere", summary: "Voids all your tokens. Not for a guest", url: "/sessions" },
    "all",
  ),
];

async function openSession<Session extends Guest>(
  { zoos, limits, cookies, network, body: { login } }: Call<unknown, unknown, { login: string }>,
  secret: "password" | "code",
  open: () => Promise<Session>,
): Promise<Session> {
  const mark = findMark(cookies.readMarks(), await accountOfLogin(zoos.context.db.sql, login));
  const session = await limitGuesses(limits, { secret: `${secret} ${login}`, caller: mark ?? network }, open);
  cookies.keepSession(session);
  return session;
}

async function resumeSession({ zoos, cookies, body }: Call<unknown, unknown, ResumeRequest>): Promise<Resumption> {
  const { sql } = zoos.context.db;
  const candidates = [body.remembered, cookies.readSession()].filter((session) => session !== undefined);
  for (const { token } of candidates) {
    const holder = await holderOfToken(sql, token);
    if (!holder) continue;
    const account = await accountOfZoo(sql, holder.zooId);
    const session = { token, zoo_id: account.zooId, login: account.login };
    cookies.keepSession(session);
    if (account.login !== null) cookies.keepMarks(withMark(cookies.readMarks(), account, token));
    return { session, ended: null };
  }
  const ended = candidates[0] ? await whyEnded(sql, candidates[0].zoo_id) : null;
  if (ended === "deleted") cookies.clearSession();
  return { session: null, ended };
}

/** All its sockets are closed. Those whose token is still valid come back by themselves. */
function signOutRoute(title: Pick<Route, "name" | "summary" | "url">, reach: "one" | "all"): Route {
  return route(
    { ...title, method: "delete", access: "player", admitsBanned: true, answer: Done },
    async ({ zoos, seats, cookies, zooId, token }) => {
      await signOut(zoos.context.db.sql, zooId, reach === "one" ? token : undefined);
      seats.dismiss(zooId);
      cookies.clearSession();
      return { ok: true as const };
    },
  );
}
