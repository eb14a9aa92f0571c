import { text } from "node:stream/consumers";
import Decoder from "autodetect-decoder-stream";
import { HostError } from "./host-error.ts";

/** The whole file decides. Any less confidence, and the French `è` of Windows-1252 is taken for a Czech `č`. */
const DECODING = { consumeSize: Number.POSITIVE_INFINITY, minConfidence: 0.99, defaultEncoding: "windows-1252" };

/** No text holds these: they are what is left of bytes that the encoding has no character for. */
const UNREADABLE = /[\0\x80-\x9f\ufffd]/;

/** Reads UTF-8, Windows-1252, and UTF-16 that has a byte order mark. */
export async function decodeText(bytes: Buffer, fileName: string): Promise<string> {
  const refuse = (cause: string): never => {
    throw new HostError(`${fileName} is in an encoding that cannot be read: ${cause}. Save it as UTF-8.`);
  };
  const decoded = await text(new Decoder(DECODING).end(bytes)).catch((error: Error) => refuse(error.message));
  const found = UNREADABLE.exec(decoded);
  if (!found) return decoded;
  const line = splitLines(decoded.slice(0, found.index)).length;
  return refuse(
    found[0] === "\0"
      ? `line ${line} holds a zero byte, as UTF-16 without a byte order mark does`
      : `line ${line} holds bytes that are no character`,
  );
}

export function splitLines(content: string): string[] {
  return content.split(/\r\n?|\n/);
}
