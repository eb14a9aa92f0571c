import { lazily } from "../parts/lazily.tsx";

export const DecorSheet = lazily(async () => (await import("./pages.tsx")).DecorPage);
