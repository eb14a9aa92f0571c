import type { Animal } from "@builazoo/shared/rules/animals/animal";
import { isOnProbation } from "@builazoo/shared/rules/market/favours";
import { goingPrice } from "@builazoo/shared/rules/market/going-price";
import { feeOn } from "@builazoo/shared/rules/market/trade";
import { proceedsOf } from "../../../server/src/market/deals/sale.ts";
import { readAuctionSale } from "../measures/books.ts";
import { ERRAND, makeRoomOnStall } from "./accomplices.ts";
import type { Cheat, Haul } from "./cheats.ts";
import { buyForContracts, deliver } from "./habits/contracts.ts";
import { claimGoals } from "./habits/growing.ts";
import { helpReserve } from "./habits/reserve.ts";
import { QUICK_SALE, saleable } from "./habits/selling.ts";
import { newPlayer, type Player } from "./player.ts";
import { Sitting } from "./sitting.ts";
import { stockOf } from "./stock.ts";

/** Three open sales set a species' price level, and this share of the going price takes that to its ceiling. */
const WASH = { sales: 3, share: 1.5 };

/**
 * A second account earns its way out of probation. The two then sell each other animals of one species dear, in the open,
 * to raise its going price. The main one auctions another, and the second bids it up to that price.
 */
export const rigPrices: Cheat = (haul) => {
  let second: Player | undefined;
  /** By auction: a quick sale at the price level of 1. */
  const honestProceeds = new Map<string, number>();
  return async (main) => {
    second ??= await newPlayer(main.player.guest.arena, "Shill");
    const shill = await Sitting.begin(second, ERRAND);
    for (const habit of [buyForContracts, deliver, helpReserve, claimGoals]) await habit(shill);
    await countAuctions(honestProceeds, main, shill, haul);

    const [lot] = saleable(main, stockOf(main).spare);
    if (lot && ![main, shill].some(({ zoo }) => isOnProbation(zoo.renown))) {
      await wash(lot, main, shill, haul);
      const { animal, demand } = main.prices.goodsOf(lot);
      const honest = Math.ceil(QUICK_SALE * goingPrice(animal, { ...demand, level: 1 }));
      await main.send({ type: "start_auction", animal_id: lot.id, price: honest });
      const auction_id = main.zoo.deposits.find((deposit) => deposit.animal?.id === lot.id)?.id;
      if (auction_id) {
        honestProceeds.set(auction_id, proceedsOf(honest));
        await shill.send({ type: "place_bid", auction_id, coins: main.prices.of(lot) });
      }
    }
    await second.guest.closePage();
  };
};

/** Between the two, only the fee is lost. */
async function wash(lot: Animal, main: Sitting, shill: Sitting, haul: Haul): Promise<void> {
  const sides = [
    { seller: shill, buyer: main, animals: shill.zoo.animals },
    { seller: main, buyer: shill, animals: stockOf(main).spare },
  ];
  const sales = sides.flatMap(({ animals, ...side }) =>
    saleable(side.seller, animals)
      .filter(({ id, type }) => type === lot.type && id !== lot.id)
      .map((animal) => ({ ...side, animal })),
  );
  for (const { seller, buyer, animal } of sales.slice(0, WASH.sales)) {
    const price = Math.ceil(WASH.share * seller.prices.of(animal));
    await makeRoomOnStall(seller);
    await seller.send({ type: "list_animal", animal_id: animal.id, price });
    const offer_id = seller.zoo.offers.find((offer) => offer.animal.id === animal.id)?.id;
    if (offer_id && (await buyer.sendByTruck({ type: "buy_offer", offer_id, price }))) haul.coins -= feeOn(price);
  }
}

/** Another zoo's price counts for what it is over an honest sale. The shill's own win only costs the fee. */
async function countAuctions(open: Map<string, number>, main: Sitting, shill: Sitting, haul: Haul): Promise<void> {
  for (const [auctionId, honest] of open) {
    if (main.zoo.deposits.some(({ id }) => id === auctionId)) continue;
    open.delete(auctionId);
    const sale = await readAuctionSale(main.player.guest, auctionId);
    if (sale) haul.coins += sale.buyerZooId === shill.zoo.id ? -sale.fee : sale.price - sale.fee - honest;
  }
}
