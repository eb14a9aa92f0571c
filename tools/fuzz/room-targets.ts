import { ROOM_MESSAGES, type RoomName } from "@builazoo/shared/protocol/messages";
import { Reply } from "@builazoo/shared/protocol/replies";
import { Protocol, type Room } from "@colyseus/sdk";
import type { z } from "zod";
import { type Input, PERCENT_INTACT, type Scene, type Target, verdictOn } from "./inputs.ts";
import { damage, NOISE, ODD_KEYS, RUBBISH, spoil } from "./rubbish.ts";
import { fieldsOf, type Shape, shapesOf, tagOf } from "./shapes.ts";
import type { Verdict } from "./tally.ts";

/** MessagePack that claims more than it holds, nests without end, or uses an extension. */
const ODD_PAYLOADS = [
  ...[
    "ddffffffff",
    "dfffffffff",
    "dbffffffff",
    "c9ffffffff42",
    "c1",
    "d4724091a161",
    "d67000000000",
    "d47800",
    "d46500",
  ],
  ...["dcffff".repeat(3000), "91".repeat(9000), "81a161".repeat(3000), `c82000${"42".repeat(0x2001)}`],
].map((hex) => Buffer.from(hex, "hex"));

export function roomTargets(): Target[] {
  return (Object.keys(ROOM_MESSAGES) as RoomName[]).flatMap((room): Target[] => [
    ...Object.entries<z.ZodType>(ROOM_MESSAGES[room]).flatMap(([type, schema]) => {
      const shapes = shapesOf(schema);
      return shapes.map((shape) => ({
        name: `message ${room} ${type} ${tagOf(shape)}`.trim(),
        weight: (shapes.length === 1 ? 12 : 5) * (1 + Math.min(fieldsOf(shape).length, 4)),
        make: (scene: Scene) => messageInput({ room, type, schema, shape }, scene),
      }));
    }),
    { name: `message ${room} of an unknown type`, weight: 10, make: (scene) => unknownInput(room, scene) },
    { name: `frame ${room}`, weight: 8, make: (scene) => frameInput(room, scene) },
  ]);
}

interface Message {
  readonly room: RoomName;
  readonly type: string;
  readonly schema: z.ZodType;
  readonly shape: Shape;
}

function messageInput({ room, type, schema, shape }: Message, { chance, aim, player }: Scene): Input {
  const payload = spoil(chance, aim.valueFor(shape, player.guest.zoo_id), PERCENT_INTACT);
  // A long text is packed with a stand-in for half of a surrogate pair, which can make it valid.
  const mayChange = schema.safeParse(payload).success || /\\ud[89a-f]/.test(JSON.stringify(payload) ?? "");
  const send = async (): Promise<Verdict> => {
    const joined = await player.room(room);
    if (!joined) return "rate_limited";
    const reply = Reply.parse(await joined.request(type, payload));
    if (reply.ok && !mayChange) throw new Error("It was accepted, though its schema refuses it");
    return reply.ok ? "accepted" : verdictOn(reply);
  };
  return { shown: payload, mayChange, send };
}

function unknownInput(room: RoomName, { chance, player }: Scene): Input {
  const [type, payload] = [
    chance.pick([...ODD_KEYS.filter((key) => /^[ -~]*$/.test(key)), chance.below(1000)]),
    chance.draw(RUBBISH),
  ];
  const send = async (): Promise<Verdict> => {
    const joined = await player.room(room);
    if (!joined) return "rate_limited";
    const error: unknown = await joined.request(type, payload).catch((error: unknown) => error);
    if (error instanceof Error && error.name === "no_handler") return "refused_as_invalid";
    throw new Error(`It was answered with ${error}`);
  };
  return { shown: { type, payload }, mayChange: false, send };
}

/** It may close its socket, so it is sent alone, like an input that may change something. */
function frameInput(room: RoomName, { chance, player }: Scene): Input {
  const type = chance.pick(Object.keys(ROOM_MESSAGES[room]));
  const opening = chance.pick([[Protocol.ROOM_DATA], [Protocol.ROOM_REQUEST, 0xcd, 0xff, 0xff], [chance.below(256)]]);
  const payload = chance.happens(50) ? chance.pick(ODD_PAYLOADS) : chance.draw(NOISE);
  const whole = Buffer.concat([Uint8Array.of(...opening, 0xa0 | type.length), Buffer.from(type), payload]);
  const frame = chance.happens(40) ? damage(chance, whole) : whole;
  const send = async (): Promise<Verdict> => {
    const joined = await player.room(room);
    if (!joined) return "rate_limited";
    joined.connection.send(frame);
    await untilRead(joined);
    return "refused_as_invalid";
  };
  return { shown: frame.toString("hex"), mayChange: true, send };
}

/** The next request is answered, or else the socket closes. */
async function untilRead(room: Room): Promise<void> {
  await room.request("is anybody there").catch((error: Error) => {
    // Any error will do as an answer, since a damaged frame can bear this request's number.
    if (error.message.includes("timed out")) throw error;
  });
}
