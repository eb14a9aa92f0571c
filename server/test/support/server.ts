import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { Client } from "@colyseus/sdk";
import { LONGEST_LIFE_MS, untilPrinted } from "../../../tools/staging/processes.ts";
import { packageFile } from "../../src/host/package-files.ts";
import { NODE_FLAGS } from "./node-flags.ts";
import { atTheEnd, newFolder } from "./storage.ts";

/** No test may call a real push service, whatever it has subscribed. */
const NO_PUSHES = { PUSH_NOTICES: "0" };

/** The built program, with these settings and none of the developer's own. */
function launch(args, settings, cwd = newFolder()) {
  // What a killed server leaves in its temporary folder goes with the test's.
  const env = { PATH: process.env.PATH, TMPDIR: cwd, LOG_LEVEL: "warn", ...settings, ...NO_PUSHES };
  const options = { cwd, env, timeout: LONGEST_LIFE_MS, killSignal: "SIGKILL" };
  const child = spawn(process.execPath, [...NODE_FLAGS, packageFile("dist/server/lib/builazoo.js"), ...args], options);
  const printed = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) {
    child[stream].on("data", (chunk) => {
      printed[stream] += chunk;
    });
  }
  const ended = once(child, "close").then(([exitCode]) => ({ exitCode, ...printed }));
  const end = (signal) => {
    child.kill(signal);
    return ended;
  };
  atTheEnd(() => end("SIGKILL"));
  return { child, printed, ended, end };
}

export function runCommand(args, settings, cwd) {
  return launch(args, settings, cwd).ended;
}

export function pipeToCommand(args, input) {
  const { child, ended } = launch(args);
  child.stdin.end(input);
  return ended;
}

export async function startServer(settings) {
  const { child, printed, end } = launch(["serve"], { PORT: "0", BOTS: "0", WORLD_SEED: "tests", ...settings });
  const [, url] = await untilPrinted(child, /open at (\S+)\n/);
  return {
    url,
    printed,
    kill: () => end("SIGKILL"),
    pause: () => child.kill("SIGSTOP"),
    resume: () => child.kill("SIGCONT"),
    stop: () => end("SIGTERM"),
    /** The same settings and the same address. */
    startAgain: () => startServer({ ...settings, PORT: new URL(url).port }),
    call: (path, request) => call(url, path, request),
    signUp: async (name = "Test zoo") => playerOf(url, (await call(url, "/api/guests", { body: { name } })).body),
    playAs: (guest) => playerOf(url, guest),
  };
}

async function call(url, path, { token, body, method = body === undefined ? "GET" : "POST", headers } = {}) {
  const response = await fetch(url + path, {
    method,
    // A kept connection would be dead after a restart.
    headers: {
      Connection: "close",
      "Content-Type": "application/json",
      ...(token && { Authorization: `Bearer ${token}` }),
      ...headers,
    },
    body: typeof body === "object" ? JSON.stringify(body) : body,
  });
  return { status: response.status, headers: response.headers, body: await response.json() };
}

function playerOf(url, { token, zoo_id }) {
  const ask = (path, body) => call(url, path, { token, body });
  const zoo = async () => (await ask("/api/zoo")).body;
  const send = (command) => ask("/api/commands", { id: randomUUID(), ...command });
  return {
    token,
    zooId: zoo_id,
    ask,
    zoo,
    send,
    /** Lists the first animal that is on the grounds. */
    async sell(price = 20) {
      const animal_id = (await zoo()).animals[0].id;
      const { offer_id } = (await send({ type: "list_animal", animal_id, price })).body;
      return { offer_id, animal_id, price };
    },
    sitDown: (reservation) => sitDown(url, reservation),
    join: async (seat = { room: "zoo" }) => sitDown(url, (await ask("/api/seats", seat)).body),
  };
}

/** Through the real SDK. The room's messages pile up in `room.heard`. */
async function sitDown(url, reservation) {
  const room = await new Client(url).consumeSeatReservation(reservation);
  room.reconnection.enabled = false;
  room.heard = [];
  room.onMessage("*", (type, message) => room.heard.push({ type, message }));
  room.events = () => room.heard.filter(({ type }) => type === "events").flatMap(({ message }) => message);
  room.closed = new Promise((resolve) => room.onLeave(resolve));
  await new Promise((resolve) => room.onStateChange.once(resolve));
  return room;
}
