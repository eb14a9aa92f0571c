import { Guest } from "@builazoo/shared/protocol/requests";
import { stored } from "./stored.ts";

/** The zoo that this browser remembers, and the only way into it. */
export const account = stored("builazoo.guest", Guest);
