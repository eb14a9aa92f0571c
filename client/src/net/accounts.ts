import {
  AccountJson,
  Admission,
  type CodeRenewal,
  type PasswordChange,
  Recovered,
  type RecoveryRequest,
  type SecureRequest,
  type SignInRequest,
  SpareKey,
} from "@builazoo/shared/protocol/accounts";
import { Done, Guest } from "@builazoo/shared/protocol/requests";
import { z } from "zod";
import { ask, type Credentials, post } from "./api.ts";

export function fetchAdmission(origin: string): Promise<Admission> {
  return ask({ origin }, "/api/admission", Admission);
}

export function signIn(origin: string, request: SignInRequest): Promise<Guest> {
  return ask({ origin }, "/api/sessions", Guest, post(request));
}

export function recover(origin: string, request: RecoveryRequest): Promise<Recovered> {
  return ask({ origin }, "/api/recoveries", Recovered, post(request));
}

export function fetchAccount(credentials: Credentials): Promise<AccountJson> {
  return ask(credentials, "/api/account", AccountJson);
}

export function secureZoo(credentials: Credentials, request: SecureRequest): Promise<SpareKey> {
  return ask(credentials, "/api/account/login", SpareKey, post(request));
}

export async function changePassword(credentials: Credentials, change: PasswordChange): Promise<void> {
  await ask(credentials, "/api/account/password", Done, post(change));
}

export function renewRecoveryCode(credentials: Credentials, request: CodeRenewal): Promise<SpareKey> {
  return ask(credentials, "/api/account/recovery-code", SpareKey, post(request));
}

export async function signOut(credentials: Credentials, reach: "here" | "everywhere"): Promise<void> {
  await ask(credentials, reach === "here" ? "/api/sessions/current" : "/api/sessions", Done, { method: "DELETE" });
}

/** Unchecked, so that the file has even the fields that this page has never heard of. */
export function fetchExport(credentials: Credentials): Promise<unknown> {
  return ask(credentials, "/api/account/export", z.unknown());
}
