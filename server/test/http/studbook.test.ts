import { babyColorOdds } from "@builazoo/shared/rules/animals/breeding";
import { beforeAll, describe, expect, it } from "vitest";
import { serveScene } from "../support/served-world.ts";
import { ESTABLISHED } from "../support/world.ts";
import { forebear } from "../support/zoo.ts";

let scene;
let viewer;
let owner;

async function setScene(world) {
  const mother = forebear("a");
  const player = (name, ...lions) => world.newPlayer({ ...ESTABLISHED, gift: 500, name, lions });
  const seeker = await player("Seeker", { name: "Own", pedigree: [mother] });
  const keeper = await player(
    "Keeper",
    { name: "Listed", rarity: 2 },
    { name: "Stud", rarity: 5, colorId: 3 },
    { name: "Sister", pedigree: [mother], rarity: 3 },
    { name: "Elder", age: 99_000, lifespan: 100_000 },
    { name: "Lot", rarity: 4 },
    { name: "Spare", colorId: 7 },
    { name: "Spare too", colorId: 7 },
  );
  const [, stud, sister, , lot] = keeper.lions.map(({ id }) => ({ animal_id: id }));
  const offer = await keeper.sell(30);
  await keeper.send({ type: "offer_stud", ...stud, fee: 25 });
  await keeper.send({ type: "allow_trade", ...sister, allowed: false });
  const { auction_id } = await keeper.send({ type: "start_auction", ...lot, price: 10 });
  await (await player("Leaver", { name: "Gone" })).erase();
  return { seeker, keeper, offer, auction_id };
}

beforeAll(async () => {
  scene = await serveScene(setScene);
  [viewer, owner] = [scene.seeker, scene.keeper].map(scene.server.as);
});

const get = async (path, player = viewer) => (await player.ask(`/api/${path}`)).body;
const search = async (query) => (await get(`studbook?${query}`)).animals;
const namesIn = (entries) => entries.map(({ animal }) => animal.name);

describe("the studbook", () => {
  it("has every living animal, the rarest first, and says how each can be had", async () => {
    const entries = await search("species=lion&least_rarity=2");
    expect(entries.slice(0, 4)).toMatchObject([
      { animal: { name: "Stud" }, zoo: { name: "Keeper" }, stud_fee: 25 },
      { animal: { name: "Lot" }, auction_id: scene.auction_id },
      { animal: { name: "Sister" }, is_for_trade: false },
      { animal: { name: "Listed" }, offer: { id: scene.offer.offer_id, price: 30 } },
    ]);
    expect(namesIn(await search("species=lion"))).not.toContain("Gone");
    expect([namesIn(await search("species=lion&color_id=3")), namesIn(await search("studs=true"))]).toEqual([
      ["Stud"],
      ["Stud"],
    ]);
  });

  it("gives each animal once over its pages", async () => {
    const paged = [];
    for (let cursor = ""; cursor !== undefined; ) {
      const { animals, next } = await get(`studbook?limit=2${cursor}`);
      paged.push(...animals);
      cursor = next ? `&cursor=${next}` : undefined;
    }
    expect(paged).toHaveLength(12);
    expect(paged).toEqual(await search("limit=50"));
  });

  it("finds mates that are neither kin nor old, with the odds of their young", async () => {
    const [own] = scene.seeker.lions;
    const mates = (await search(`mate_for=${own.id}`)).filter(({ animal }) => animal.stage !== "egg");
    expect(namesIn(mates).sort()).toEqual(["Listed", "Lot", "Spare", "Spare too", "Stud"]);
    expect(mates[0].mating).toMatchObject({
      color_odds: babyColorOdds(own, scene.keeper.lions[1]),
      common_forebear: null,
    });
    expect((await get(`studbook?mate_for=${scene.keeper.lions[1].id}`)).code).toBe("unknown_animal");
  });

  it("credits both zoos for a stud's baby, and names its zoo as the first to breed the variant", async () => {
    const [[own], [, stud]] = [scene.seeker.lions, scene.keeper.lions];
    const { animal_id } = (await viewer.send({ type: "hire_stud", stud_id: stud.id, animal_id: own.id, fee: 25 })).body;
    const { animal } = await get(`studbook/${animal_id}`);
    expect((await get(`animals/${animal_id}`)).stud_zoo).toEqual({ zoo_id: owner.zooId, name: "Keeper" });
    expect((await get("first-breeders")).first_breeders).toMatchObject([
      { species: "lion", color_id: animal.color_id, zoo_name: "Seeker" },
    ]);
    expect((await get("headlines")).headlines).toEqual(
      expect.arrayContaining([
        expect.objectContaining({ type: "first_bred", zoo: expect.objectContaining({ name: "Seeker" }) }),
        expect.objectContaining({ type: "auction", id: scene.auction_id }),
      ]),
    );
  });

  it("tells a watcher of a variant's listing, and not again for a while", async () => {
    await scene.server.call("/api/watches/lion/7", { method: "PUT", token: viewer.token });
    const offers = [];
    for (const { id } of scene.keeper.lions.slice(-2))
      offers.push((await owner.send({ type: "list_animal", animal_id: id, price: 33 })).body.offer_id);
    await viewer.zoo();
    const told = (await get("notices")).notices.filter(({ type }) => type === "variant_listed");
    expect(told).toMatchObject([{ offer_id: offers[0], price: 33 }]);
  });
});

describe("a script", () => {
  it("never sees another zoo's maximum", async () => {
    await viewer.send({ type: "place_bid", auction_id: scene.auction_id, coins: 437 });
    expect(await get(`auctions/${scene.auction_id}`)).toMatchObject({ own_bid: 437, price: 10 });
    expect(JSON.stringify(Object.values(await get(`auctions/${scene.auction_id}`, owner)))).not.toMatch(
      /[:,[]437[,\]}]/,
    );
  });

  it("finds no offer that the map does not show yet", async () => {
    const map = await viewer.join({ room: "world" });
    const shown = () => JSON.stringify(map.state.toJSON());
    for (let round = 0; round < 3; round++) {
      const { offer_id } = await (await scene.server.signUp()).sell();
      expect((await get("offers")).offers.map(({ id }) => id)).toContain(offer_id);
      // The answer comes after any patch that was on its way.
      await map.request("look", { x: 0, y: 0, width: 2400, height: 1600 });
      expect(shown()).toContain(offer_id);
    }
  });
});
