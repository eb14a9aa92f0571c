import { randomUUID } from "node:crypto";
import { OwnZooJson } from "@builazoo/shared/protocol/answers";
import type { Intention } from "@builazoo/shared/protocol/commands";
import { Reply } from "@builazoo/shared/protocol/replies";
import { Guest } from "@builazoo/shared/protocol/requests";
import type { StagedGame } from "./staged-game.ts";

// The owner of a staged zoo, as a script.

export async function readOwnZoo(game: StagedGame): Promise<OwnZooJson> {
  return OwnZooJson.parse(await ask(game, "/api/zoo"));
}

export async function sendAsOwner(game: StagedGame, intention: Intention): Promise<Reply> {
  const body = JSON.stringify({ id: randomUUID(), ...intention });
  return Reply.parse(await ask(game, "/api/commands", { method: "POST", body }));
}

async function ask({ url, guest }: StagedGame, path: string, request?: RequestInit): Promise<unknown> {
  const { token } = Guest.parse(JSON.parse(guest));
  // A kept connection would be dead after a skip.
  const headers = { authorization: `Bearer ${token}`, "content-type": "application/json", connection: "close" };
  return (await fetch(new URL(path, url), { ...request, headers })).json();
}
