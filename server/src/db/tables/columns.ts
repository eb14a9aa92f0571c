import { bigint, timestamp } from "drizzle-orm/pg-core";

export const whole = () => bigint({ mode: "number" });
export const serial = () => whole().generatedAlwaysAsIdentity();
export const instant = () => timestamp({ withTimezone: true });
export const createdAt = () => instant().notNull().defaultNow();
