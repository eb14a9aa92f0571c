import { nativesOf } from "@builazoo/shared/catalog/species";
import { RESERVES } from "@builazoo/shared/economy";
import { renownFrom } from "@builazoo/shared/rules/market/reserves";
import { endOfWeek, TICKS_PER_DAY } from "@builazoo/shared/rules/time";
import { expect, it } from "vitest";
import { currentReserve } from "../../../server/src/market/reserves/opening.ts";
import { serveScene } from "../../../server/test/support/served-world.ts";
import { button, colorsOnScreen, dragWithMouse, goTo, hasChromium, middleOf, returnTo } from "./player.ts";

async function setScene(world) {
  const native = async (changes) => {
    const { biome } = await currentReserve(world.db.sql, world.now());
    return { type: nativesOf(biome)[0].id, ...changes };
  };
  const pioneer = await world.newPlayer({ name: "Old <b>Hand", lions: [await native({ name: "Elder" })] });
  await pioneer.send({ type: "send_to_reserve", animal_id: pioneer.lions[0].id });
  await pioneer.leave();
  world.wait(endOfWeek(0) + TICKS_PER_DAY / 2 - world.now());
  const lions = [await native({ name: "Sprinter" }), await native({ name: "Sniffles", isIll: true })];
  return { player: await world.newPlayer({ lions }) };
}

it.skipIf(!hasChromium)("sends an animal to the reserve by the truck, and visits last week's", async () => {
  const { server, player } = await serveScene(setScene);
  const page = await returnTo(server.url, player);
  const row = (name) => page.locator(".sheet .row", { hasText: name });
  const { newBlood } = RESERVES.points;

  await goTo(page, "Contracts");
  await button(page, "Reserve").click();
  expect(await row("Sniffles").textContent()).toContain("It is ill");
  expect(await row("Sprinter").textContent()).toMatch(RegExp(`blood: .${newBlood}.*\\+${renownFrom(0, newBlood)}Send`));
  await button(page, "Send").click();
  const animal = page.locator(".shipment .offer");
  await animal.hover();
  await dragWithMouse(page, await middleOf(animal), await middleOf(page.locator(".truck")));
  await page.mouse.up();

  await page.locator(".reserve-sign.open", { hasText: `${newBlood} / ` }).waitFor({ state: "attached" });
  const { reserves, prospects } = (await server.as(player).ask("/api/reserves")).body;
  expect(reserves.map(({ week, mine }) => [week, mine.trophy])).toEqual([
    [1, "silver"],
    [0, null],
  ]);
  expect(prospects.animals.map(({ animal_id }) => animal_id)).toContain(player.lions[1].id);

  await goTo(page, "Contracts");
  await button(page, "Reserve").click();
  await row("Silver trophy").waitFor();
  await row("Week 1").click();
  await button(page, "Its animals").click();
  await row("Elder").click();
  await page.getByRole("complementary").getByText("Bred by Old <b>Hand").waitFor();
  await page.locator('canvas[aria-busy="false"]').waitFor();
  await expect.poll(() => colorsOnScreen(page)).toBeGreaterThan(12);
  await button(page, "Back to the map").click();
  await page.locator(".truck").waitFor();
});
