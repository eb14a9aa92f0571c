import { describe, expect, it } from "vitest";
import { canRunTwins, startTwins } from "../../../server/test/support/twins.ts";
import { goTo, hasChromium, returnTo } from "./player.ts";

describe.skipIf(!hasChromium || !canRunTwins)("a page that one process served", () => {
  it("plays a zoo that is open in another, under its security policy", async () => {
    const { a, b } = await startTwins();
    const owner = await a.signUp();
    await owner.join();
    const page = await returnTo(b.url, owner);
    const [{ id: animal_id }] = (await owner.zoo()).animals;
    await owner.send({ type: "rename_animal", animal_id, name: "Roamer" });
    await goTo(page, "Animals");
    await expect.poll(() => page.getByText("Roamer").count()).toBeGreaterThan(0);
  });
});
