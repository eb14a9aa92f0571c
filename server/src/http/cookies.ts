import { GAME_ADDRESS_HEADER } from "@builazoo/shared/protocol/accounts";
import { Guest } from "@builazoo/shared/protocol/requests";
import { parseCookie, stringifySetCookie } from "cookie";
import type { Request, Response } from "express";
import { z } from "zod";
import type { World } from "../world/world.ts";

/** The longest that browsers keep a cookie. */
const LIFE_SECONDS = 400 * 24 * 3600;
const NAME_DIGITS = 12;
const SEPARATOR = ".";

const GameAddress = z
  .url({ protocol: /^https?$/ })
  .transform((address) => new URL(address))
  .refine(({ pathname }) => /^[!-:=-~]{1,200}$/.test(pathname), "Must be a path that a cookie can have")
  .transform(({ protocol, port, pathname }) => ({
    isSecure: protocol === "https:",
    port,
    path: pathname.replace(/\/$/, ""),
  }));

type Kind = "session" | "marks";

/**
 * What a browser keeps for this world where no script can read it, and where Safari does not erase it. A cookie never
 * stands for a token on a route: it only lets the game's own page ask for its token again.
 */
export class Cookies {
  constructor(
    private readonly request: Request,
    private readonly response: Response,
    private readonly world: World,
  ) {}

  readSession(): Guest | undefined {
    const [zoo_id, token] = this.read("session");
    return Guest.safeParse({ zoo_id, token }).data;
  }

  keepSession({ zoo_id, token }: Guest): void {
    this.write("session", [zoo_id, token]);
  }

  clearSession(): void {
    this.write("session", []);
  }

  /** They show which accounts have been open in this browser, and open none. */
  readMarks(): string[] {
    return this.read("marks");
  }

  keepMarks(marks: readonly string[]): void {
    this.write("marks", marks);
  }

  private read(kind: Kind): string[] {
    // `SameSite` would still let in a page at another port, or on another subdomain.
    if (this.request.get("Sec-Fetch-Site")?.endsWith("-site")) return [];
    return parseCookie(this.request.get("Cookie") ?? "")[this.nameOf(kind)]?.split(SEPARATOR) ?? [];
  }

  /** A cookie with no parts is removed. */
  private write(kind: Kind, parts: readonly string[]): void {
    const { isSecure, path } = this.gameAddress;
    const cookie = stringifySetCookie(this.nameOf(kind), parts.join(SEPARATOR), {
      maxAge: parts.length > 0 ? LIFE_SECONDS : 0,
      path: `${path}/api`,
      httpOnly: true,
      secure: isSecure,
      sameSite: "strict",
    });
    this.response.append("Set-Cookie", cookie);
  }

  /** Cookies ignore ports, so the name tells the worlds of one host apart, even two with the same seed. */
  private nameOf(kind: Kind): string {
    const { port, path } = this.gameAddress;
    return `builazoo-${kind}-${this.world.seedFor(`cookie ${port}${path}`).slice(0, NAME_DIGITS)}`;
  }

  private get gameAddress(): z.infer<typeof GameAddress> {
    const stated = GameAddress.safeParse(this.request.get(GAME_ADDRESS_HEADER));
    return stated.data ?? { isSecure: this.request.secure, port: "", path: "" };
  }
}
