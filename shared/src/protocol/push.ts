import { z } from "zod";

export const MOST_PUSHES_A_DAY = 4;

/** The push services of Google, Mozilla, Apple and Microsoft. The server calls no other address. */
export const PushEndpoint = z
  .string()
  .max(2000)
  .regex(
    /^https:\/\/(fcm\.googleapis\.com|updates\.push\.services\.mozilla\.com|([a-z\d-]+\.)+(push\.apple|notify\.windows)\.com)\/[!-~]+$/,
    "Must be an https address at the push service of Google, Mozilla, Apple or Microsoft",
  );

export const PushKey = z.object({
  public_key: z.base64url().nullable().describe("The `applicationServerKey`. Null if the host has turned pushes off"),
});
export type PushKey = z.infer<typeof PushKey>;

export const PushRequest = z.strictObject({
  endpoint: PushEndpoint,
  keys: z.strictObject({ p256dh: z.base64url().length(87), auth: z.base64url().length(22) }),
  language: z.enum(["en", "fr"]),
  site: z.hostname().describe("The host name of the game, which the push service is given as the sender's"),
});
export type PushRequest = z.infer<typeof PushRequest>;

export const PushCancellation = PushRequest.pick({ endpoint: true });

/** What a push holds, before it is encrypted for its browser. */
export interface PushMessage {
  readonly title: string;
  readonly body: string;
  readonly lang: PushRequest["language"];
}
