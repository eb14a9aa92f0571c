// A trader that plays Builazoo through its HTTP API. It needs Node 20 and nothing else.
//
//   node examples/trader.js URL [TOKEN]
//
// Without a token it opens a zoo. ROUNDS and PAUSE_MS, in the environment, say how long it plays.
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";

const ROUNDS = Number(process.env.ROUNDS ?? 20);
const PAUSE_MS = Number(process.env.PAUSE_MS ?? 15_000);
const ATTEMPTS = 5;
/** A bargain costs at most this share of the going price. */
const BARGAIN = 0.8;
const COINS_KEPT = 40;
const ANIMALS_KEPT = 2;

let [url, token] = process.argv.slice(2);

/** Sends the very same request again while its outcome is unknown: a command's id makes that safe. */
async function call(path, body) {
  const request = {
    method: body ? "POST" : "GET",
    headers: { "Content-Type": "application/json", Authorization: `Bearer ${token}` },
    body: JSON.stringify(body),
  };
  for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
    let seconds = (attempt - 1) ** 2;
    try {
      const response = await fetch(`${url.replace(/\/$/, "")}/api${path}`, {
        ...request,
        signal: AbortSignal.timeout(30_000),
      });
      if (response.status < 500 && response.status !== 429) return await response.json();
      seconds = Math.min(10, Number(response.headers.get("Retry-After") ?? seconds));
    } catch {
      // No answer came, or only part of one.
    }
    if (attempt < ATTEMPTS) await sleep(seconds * 1000);
  }
  throw new Error(`${url} did not serve ${path} in ${ATTEMPTS} attempts.`);
}

/** For a request that has no reason to be refused. */
async function ask(path, body) {
  const answer = await call(path, body);
  if (answer.ok === false) throw new Error(answer.message);
  return answer;
}

/** A refusal is part of the game, as when another zoo was quicker, and costs nothing. */
async function command(what, fields) {
  const reply = await call("/commands", { id: randomUUID(), ...fields });
  console.log(`${what}: ${reply.ok ? "done" : reply.code}`);
  return reply.ok;
}

async function spareAnimals() {
  const { animals } = await ask("/zoo");
  return animals.filter(({ whereabouts }) => whereabouts === "zoo").slice(ANIMALS_KEPT);
}

function isAsWanted(order, animal) {
  if (animal.type !== order.species || animal.rarity < order.least_rarity) return false;
  if (order.color_id !== null && animal.color_id !== order.color_id) return false;
  const isKin = [animal, ...animal.pedigree].some(({ id }) => order.kin_ids.includes(id));
  return !isKin && !animal.is_ill && animal.stage !== "old";
}

async function goingPriceOf({ type, color_id, rarity }) {
  const { variants } = await ask(`/prices/${type}`);
  return variants[color_id].going_prices[rarity - 1];
}

async function fillOrders() {
  for (const animal of await spareAnimals()) {
    const { wanted } = await ask(`/wanted?species=${animal.type}`);
    const [best] = wanted.filter((order) => isAsWanted(order, animal)).sort((a, b) => b.price - a.price);
    if (!best || best.price < (await goingPriceOf(animal))) continue;
    const fields = { type: "fill_wanted", wanted_id: best.id, animal_id: animal.id };
    await command(`Fill an order for ${animal.type} at ${best.price}`, fields);
  }
}

/** One offer at a time, at the going price of its variant and stars. */
async function listOne() {
  if ((await ask("/zoo")).offers.length > 0) return;
  for (const animal of await spareAnimals()) {
    const price = await goingPriceOf(animal);
    if (await command(`List ${animal.type} at ${price}`, { type: "list_animal", animal_id: animal.id, price })) return;
  }
}

async function buyBargain() {
  const budget = (await ask("/zoo")).coins - COINS_KEPT;
  if (budget < 1) return;
  const { offers } = await ask(`/offers?sort=cheapest&max_price=${budget}`);
  for (const { id, price, going_price, limit, animal } of offers) {
    if (limit || price > going_price * BARGAIN) continue;
    if (await command(`Buy ${animal.type} at ${price}`, { type: "buy_offer", offer_id: id, price })) return;
  }
}

try {
  if (!URL.canParse(url)) throw new Error("Usage: node examples/trader.js URL [TOKEN]");
  if (!token) {
    ({ token } = await ask("/guests", { name: "Example trader" }));
    console.log(`Opened a zoo. Its token is ${token}`);
  }
  for (let round = 1; round <= ROUNDS; round++) {
    await fillOrders();
    await listOne();
    await buyBargain();
    if (round < ROUNDS) await sleep(PAUSE_MS);
  }
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
