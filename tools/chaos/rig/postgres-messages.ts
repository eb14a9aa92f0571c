/** A message of Postgres's wire protocol. */
export interface Message {
  /** Its letter, or empty for a client's first. */
  readonly type: string;
  readonly body: Buffer;
  readonly whole: Buffer;
}

const LENGTH_BYTES = 4;

/** Gives a reader for one direction of a connection, which returns the messages that each chunk completes. */
export function messageReader(sender: "client" | "server"): (chunk: Buffer) => Message[] {
  let unread: Buffer = Buffer.alloc(0);
  let typeBytes = sender === "client" ? 0 : 1;
  return (chunk) => {
    unread = unread.length > 0 ? Buffer.concat([unread, chunk]) : chunk;
    const messages: Message[] = [];
    while (unread.length >= typeBytes + LENGTH_BYTES) {
      const end = typeBytes + unread.readInt32BE(typeBytes);
      if (unread.length < end) break;
      const whole = unread.subarray(0, end);
      messages.push({
        type: whole.toString("latin1", 0, typeBytes),
        body: whole.subarray(typeBytes + LENGTH_BYTES),
        whole,
      });
      unread = unread.subarray(end);
      typeBytes = 1;
    }
    return messages;
  };
}

/** The two zero-ended strings with which a Parse or a Bind begins. */
export function leadingStrings({ body }: Message): [string, string] {
  const first = body.indexOf(0);
  return [body.toString("utf8", 0, first), body.toString("utf8", first + 1, body.indexOf(0, first + 1))];
}
