import {
  Admission,
  type CodeRenewal,
  type DeletionRequest,
  type PasswordChange,
  Recovered,
  type RecoveryRequest,
  Resumption,
  type SecureRequest,
  type SignInRequest,
  SpareKey,
} from "@builazoo/shared/protocol/accounts";
import { Done, Guest } from "@builazoo/shared/protocol/requests";
import { z } from "zod";
import { withoutReload } from "../browser/reload-holds.ts";
import { ask, type Credentials, post } from "./api.ts";

/** An export waits for its turn, and a long history comes a page at a time. */
const EXPORT_TIMEOUT_MS = 300_000;

export function fetchAdmission(origin: string): Promise<Admission> {
  return ask({ origin }, "/api/admission", Admission);
}

export function signIn(origin: string, request: SignInRequest): Promise<Guest> {
  return ask({ origin }, "/api/sessions", Guest, post(request));
}

export function recover(origin: string, request: RecoveryRequest): Promise<Recovered> {
  return withoutReload(ask({ origin }, "/api/recoveries", Recovered, post(request)));
}

export function resumeSession(origin: string, remembered: Guest | undefined): Promise<Resumption> {
  return ask({ origin }, "/api/sessions/resume", Resumption, post({ remembered }));
}

export function secureZoo(credentials: Credentials, request: SecureRequest): Promise<SpareKey> {
  return withoutReload(ask(credentials, "/api/account/login", SpareKey, post(request)));
}

export async function changePassword(credentials: Credentials, change: PasswordChange): Promise<void> {
  await ask(credentials, "/api/account/password", Done, post(change));
}

export function renewRecoveryCode(credentials: Credentials, request: CodeRenewal): Promise<SpareKey> {
  return withoutReload(ask(credentials, "/api/account/recovery-code", SpareKey, post(request)));
}

export async function signOut(credentials: Credentials, reach: "here" | "everywhere"): Promise<void> {
  await ask(credentials, reach === "here" ? "/api/sessions/current" : "/api/sessions", Done, { method: "DELETE" });
}

export async function deleteAccount(credentials: Credentials, request: DeletionRequest): Promise<void> {
  await ask(credentials, "/api/account", Done, { method: "DELETE", body: JSON.stringify(request) });
}

/** Unchecked, so that the file has even the fields that this page has never heard of. */
export function fetchExport(credentials: Credentials): Promise<unknown> {
  return ask(credentials, "/api/account/export", z.unknown(), { signal: AbortSignal.timeout(EXPORT_TIMEOUT_MS) });
}
