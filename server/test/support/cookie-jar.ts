import { GAME_ADDRESS_HEADER } from "@builazoo/shared/protocol/accounts";
import { parseSetCookie } from "cookie";

/** Calls a server as the page at `address` does, keeping the cookies that it is given. */
export function cookieJar(server, address = server.url, cookies = new Map()) {
  async function call(path, request = {}) {
    const Cookie = [...cookies].map((pair) => pair.join("=")).join("; ");
    const headers = { Cookie, [GAME_ADDRESS_HEADER]: address, ...request.headers };
    const answer = await server.call(path, { ...request, headers });
    for (const { name, value, maxAge } of answer.headers.getSetCookie().map((line) => parseSetCookie(line))) {
      if (maxAge > 0) cookies.set(name, value);
      else cookies.delete(name);
    }
    return answer;
  }
  /** With the token of `player` in the page's own storage, or else with that storage empty. */
  async function resume(player) {
    const remembered = player && { token: player.token, zoo_id: player.zooId };
    return (await call("/api/sessions/resume", { body: { remembered } })).body;
  }
  return { call, resume };
}
