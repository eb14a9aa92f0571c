import type { ZooEvent } from "@builazoo/shared/protocol/events";
import type { IconName } from "../art/scenery/icons.ts";
import { t } from "../i18n/language.ts";
import { biomeName, speciesName } from "../i18n/words.ts";

/** The news of proposals, studs, auctions and friends. */
export function dealingStoryOf(event: ZooEvent): [IconName, string] | undefined {
  const species = "species" in event ? speciesName(event.species) : "";
  const who = { name: "name" in event ? event.name : "", species };
  switch (event.type) {
    case "proposal_received":
      return ["gift", t("dealNews.proposal_received")];
    case "proposal_accepted":
      return ["check", t("dealNews.proposal_accepted")];
    case "proposal_ended":
      return ["undo", t(`dealNews.ended.${event.ending}`)];
    case "stud_hired":
      return ["heart", t("dealNews.stud_hired", { ...who, count: event.proceeds })];
    case "auction_sold":
      return ["gavel", t("dealNews.auction_sold", { ...who, count: event.proceeds })];
    case "auction_unsold":
      return ["gavel", t("dealNews.auction_unsold", who)];
    case "auction_won":
      return ["gavel", t("dealNews.auction_won", { ...who, count: event.price })];
    case "outbid":
    case "bid_cancelled":
      return ["gavel", t(`dealNews.${event.type}`, { species, coins: event.refund })];
    case "variant_listed":
      return [
        "search",
        t("dealNews.variant_listed", { species, color: biomeName(event.color_id), count: event.price }),
      ];
    case "guest_book_signed":
      return ["pencil", t("dealNews.guest_book_signed", { phrase: t(`phrase.${event.phrase}`) })];
    default:
      return undefined;
  }
}
