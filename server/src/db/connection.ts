import pg from "pg";
import { HostError } from "../host/host-error.ts";
import { describeFailure } from "../host/log.ts";

const CONNECT_TIMEOUT_MS = 5000;

/** Node's codes for a certificate that no authority it knows has signed. */
const UNTRUSTED_CERTIFICATE = /SELF_SIGNED_CERT|^UNABLE_TO_(VERIFY_LEAF_SIGNATURE|GET_ISSUER_CERT)/;
const CERTIFICATE_OF_ANOTHER_NAME = "ERR_TLS_CERT_ALTNAME_INVALID";

/** It sets no parameter of the session, since PgBouncer refuses a connection that starts with one. */
export function connectionTo(url: string): pg.ClientConfig {
  return { connectionString: url, connectionTimeoutMillis: CONNECT_TIMEOUT_MS };
}

export function newClient(connection: pg.ClientConfig): pg.Client {
  // An `error` event with no listener ends the process. The query that was under way fails by itself.
  return new pg.Client(connection).on("error", () => {});
}

/** For the first connection of a command: a failure says what to change in DATABASE_URL. */
export async function connect(connection: pg.ClientConfig): Promise<pg.Client> {
  try {
    const client = newClient(connection);
    await client.connect();
    return client;
  } catch (error) {
    const { message, code = "" } = describeFailure(error);
    throw new HostError(`Cannot connect to the database at DATABASE_URL: ${message}${adviceOn(code)}`);
  }
}

function adviceOn(code: string): string {
  if (UNTRUSTED_CERTIFICATE.test(code)) {
    return `.
Its certificate is private, and here even sslmode=require checks it. In the address, replace the sslmode with one of:
  sslmode=verify-full&sslrootcert=FILE  to trust FILE: the certificate of its authority, or its own if it is self-signed
  sslmode=no-verify                     to encrypt without checking who answers`;
  }
  if (code === CERTIFICATE_OF_ANOTHER_NAME) {
    return `.
Use the host name that is on its certificate. Or else, to check only who signed it, replace the address's sslmode with:
  uselibpqcompat=true&sslmode=verify-ca&sslrootcert=FILE`;
  }
  return "";
}
