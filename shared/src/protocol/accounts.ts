import { z } from "zod";
import { OwnZooJson } from "./answers.ts";
import { Guest } from "./requests.ts";

/** In it the page says where it found the game, which a server behind a proxy cannot see. */
export const GAME_ADDRESS_HEADER = "Builazoo-Address";

export const LOGIN_LENGTH = { min: 3, max: 64 } as const;
export const PASSWORD_LENGTH = { min: 8, max: 128 } as const;
const LONGEST_TYPED_CODE = 100;

/** The same in any letter case. An e-mail address will do, though none is ever written to. */
const Login = z
  .string()
  .normalize("NFKC")
  .trim()
  .toLowerCase()
  .min(LOGIN_LENGTH.min)
  .max(LOGIN_LENGTH.max)
  .regex(/^[\p{L}\p{M}\p{N}._@+-]*$/u, "Must hold only letters, digits and . _ - + @");

/** Normalised, since two keyboards may spell the same accent differently. */
const Password = z.string().normalize("NFKC").min(1).max(PASSWORD_LENGTH.max);
const NewPassword = Password.min(PASSWORD_LENGTH.min);
const RecoveryCode = z.string().trim().min(1).max(LONGEST_TYPED_CODE);

export const SecureRequest = z.strictObject({ login: Login, new_password: NewPassword });
export type SecureRequest = z.infer<typeof SecureRequest>;

export const SignInRequest = z.strictObject({ login: Login, password: Password });
export type SignInRequest = z.infer<typeof SignInRequest>;

export const RecoveryRequest = z.strictObject({ login: Login, recovery_code: RecoveryCode, new_password: NewPassword });
export type RecoveryRequest = z.infer<typeof RecoveryRequest>;

export const PasswordChange = z.strictObject({ password: Password, new_password: NewPassword });
export type PasswordChange = z.infer<typeof PasswordChange>;

export const CodeRenewal = z.strictObject({ password: Password });
export type CodeRenewal = z.infer<typeof CodeRenewal>;

export const PasswordProof = z.strictObject({ password: Password.describe("Needed unless the zoo is a guest's") });

export const DeletionRequest = PasswordProof.partial().optional();
export type DeletionRequest = z.infer<typeof DeletionRequest>;

export const ResumeRequest = z.strictObject({
  remembered: Guest.optional().describe("What the page's own storage holds. It is tried before the cookie"),
});
export type ResumeRequest = z.infer<typeof ResumeRequest>;

/** Why a token no longer opens its zoo. After `reset`, only the host's recovery code does. */
export const Ending = z.enum(["signed_out", "reset", "deleted", "unknown"]);
export type Ending = z.infer<typeof Ending>;

export const Resumption = z.object({
  session: Guest.extend({ login: z.string().nullable() }).nullable(),
  ended: Ending.nullable().describe("Null with a session, and for a browser that remembers none"),
});
export type Resumption = z.infer<typeof Resumption>;

export const Admission = z.object({ needs_invite: z.boolean() });
export type Admission = z.infer<typeof Admission>;

export const AccountJson = z.object({
  id: z.uuid(),
  zoo_id: z.uuid(),
  login: z.string().nullable().describe("Null for a guest"),
  created_at: z.iso.datetime(),
  sessions: z.array(z.object({ created_at: z.iso.datetime() })).describe("One for each token that is valid"),
});
export type AccountJson = z.infer<typeof AccountJson>;

export const SpareKey = z.object({ login: z.string(), recovery_code: z.string().describe("Shown only here") });
export type SpareKey = z.infer<typeof SpareKey>;

export const Recovered = Guest.extend(SpareKey.shape);
export type Recovered = z.infer<typeof Recovered>;

const Rows = z.array(z.record(z.string(), z.unknown()));

export const History = z.object({
  animals: Rows.describe("All that it bred, owned or sold"),
  offers: Rows,
  wanted: Rows,
  trades: Rows.describe("As buyer or seller"),
  contracts: Rows,
  proposals: Rows.describe("Sent or received"),
  matings: Rows.describe("With its studs, or with studs that it hired"),
  auctions: Rows.describe("Its own"),
  bids: Rows,
  ties: Rows.describe("The zoos that it follows or blocks"),
  watches: Rows,
  push_subscriptions: Rows.describe("The browsers that asked for push notices"),
  guest_book: Rows.describe("Signed by it, or in its own"),
  name_reports: Rows.describe("Made by it"),
  ledger: Rows.describe("The entries of its purse, where a payment is negative"),
  notices: Rows,
});
export type History = z.infer<typeof History>;

export const DataExport = z.object({
  exported_at: z.iso.datetime(),
  account: AccountJson,
  zoo: OwnZooJson,
  ...History.shape,
});
