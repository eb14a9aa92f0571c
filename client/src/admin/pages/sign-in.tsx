import { Dashboards } from "@builazoo/shared/protocol/admin";
import { RefusalError, refuse } from "@builazoo/shared/protocol/refusals";
import type { JSX } from "preact";
import { gameAddress } from "../../browser/page-address.ts";
import { ask } from "../../net/api.ts";
import { TaskForm } from "../parts/task.tsx";
import { isUnauthorized, signIn } from "../session.ts";

/** Anything else could not be the token, nor be sent in a header. */
const POSSIBLE_TOKEN = /^[!-~]+$/;
const WRONG = refuse("unauthorized", "That is not this server's ADMIN_TOKEN, or it was started without one.");

async function tryToken(token: string): Promise<undefined> {
  if (!POSSIBLE_TOKEN.test(token)) throw new RefusalError(WRONG);
  await ask({ origin: gameAddress, token }, "/api/admin/panels", Dashboards).catch((error: unknown) => {
    throw isUnauthorized(error) ? new RefusalError(WRONG) : error;
  });
  signIn(token);
}

export function SignIn(): JSX.Element {
  return (
    <main class="card sign-in">
      <h1>Builazoo admin</h1>
      <TaskForm label="Sign in" submit={({ token = "" }) => tryToken(token.trim())}>
        <label>
          Admin token
          <input name="token" type="password" autocomplete="off" required autofocus />
        </label>
        <p class="note">The server's ADMIN_TOKEN. It is kept until this tab closes.</p>
      </TaskForm>
    </main>
  );
}
