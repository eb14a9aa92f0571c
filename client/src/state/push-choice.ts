import { z } from "zod";
import { stored } from "../browser/stored.ts";

/** The zoo for which this browser has asked for push notices. */
export const pushedZooId = stored("builazoo.push", z.string());
