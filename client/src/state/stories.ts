import { isProject } from "@builazoo/shared/catalog/research";
import { ALERTS, alertOf } from "@builazoo/shared/protocol/alerts";
import type { ZooEvent } from "@builazoo/shared/protocol/events";
import type { IconName } from "../art/scenery/icons.ts";
import { language, t } from "../i18n/language.ts";
import { endingOf, partiesOf } from "../i18n/temper-words.ts";
import { projectName, speciesName } from "../i18n/words.ts";
import { dealingStoryOf } from "./dealing-stories.ts";
import type { Panel } from "./panels.ts";
import type { Toast } from "./toasts.ts";

const WARNINGS: ReadonlySet<ZooEvent["type"]> = new Set(["animal_sheltered", "farewell_due"]);

/** What the player is told of an event. Those that the scene shows well enough get no toast. */
export function toastOf(event: ZooEvent): Toast | undefined {
  const [icon, text] = dealingStoryOf(event) ?? storyOf(event) ?? [];
  if (!icon || !text) return undefined;
  const panel = panelFor(event);
  const alertId = alertOf(event);
  if (!alertId) return { level: WARNINGS.has(event.type) ? "warning" : "info", icon, text, panel };
  const alert = ALERTS[alertId];
  return { level: alert.level, icon, text: `${alert[language.value]} ${text}`, panel };
}

function panelFor(event: ZooEvent): Panel | undefined {
  switch (event.type) {
    case "coins_granted":
    case "zoo_renamed":
    case "breeder_paid":
    case "animal_dispatched":
      return undefined;
    case "contract_offered":
      return { kind: "contract", contractId: event.contract.id };
    case "contract_filled":
    case "animal_rewilded":
      return { kind: "record", animalId: event.animal_id, names: { [event.animal_id]: event.name } };
    case "rank_reached":
      return { kind: "renown" };
    case "research_done":
      return { kind: "research" };
    case "wanted_expired":
      return { kind: "wanted", draft: { species: event.species } };
    case "auction_won":
    case "wanted_filled":
      // The animal has no panel until it arrives, but the list shows it on the truck.
      return { kind: "animals" };
    case "proposal_received":
    case "proposal_accepted":
    case "proposal_ended":
      return { kind: "proposal", proposalId: event.proposal_id };
    case "outbid":
    case "bid_cancelled":
      return { kind: "auction", auctionId: event.auction_id };
    case "guest_book_signed":
      return { kind: "zoo", zooId: event.zoo_id };
    case "variant_listed":
    case "offer_reserved":
      return { kind: "offer", offerId: event.offer_id };
    case "animal_listed":
    case "surplus_listed":
      return { kind: "sales" };
    case "clash_ended":
      return { kind: "clashes" };
    default:
      return { kind: "animal", animalId: event.animal_id };
  }
}

function storyOf(event: ZooEvent): [IconName, string] | undefined {
  if (event.type === "research_done") {
    if (!isProject(event.project)) return ["book", t("news.researchedUnnamed")];
    return ["book", t("news.researched", { project: projectName(event.project) })];
  }
  if (event.type === "coins_granted") return ["gift", t("news.granted", { coins: event.coins })];
  if (event.type === "zoo_renamed") return ["house", t("notices.zooRenamed", { name: event.name })];
  if (event.type === "wanted_expired") {
    return ["coin", t("news.wantedExpired", { species: speciesName(event.species), count: event.refund })];
  }
  if (event.type === "rank_reached") return ["medal", t("notices.rankReached", { rank: event.rank })];
  if (event.type === "breeder_paid") {
    return ["coin", t("notices.breederPaid", { ...event, species: speciesName(event.species) })];
  }
  if (event.type === "contract_offered") {
    const { city, species, coins, renown } = event.contract;
    return ["scroll", t("notices.contractOffered", { city: city.name, species: speciesName(species), coins, renown })];
  }
  if (!("animal_id" in event)) return undefined;
  const who = { name: event.name || t("notices.unnamed"), species: speciesName(event.species) };
  switch (event.type) {
    case "animal_hatched":
      return ["egg", t("news.born", who)];
    case "animal_born":
      return ["heart", t("news.born", who)];
    case "animal_grown":
      return ["sparkle", t("news.grown", who)];
    case "animal_hungry":
      return ["drumstick", t("news.hungry", who)];
    case "animal_sick":
      return ["sick", t("news.because", { ...who, cause: t(`death.${event.cause}`) })];
    case "animal_died":
      return ["alert", t("news.because", { ...who, cause: t(`death.${event.cause}`) })];
    case "clash_started":
      return ["anger", t("clash.started", partiesOf(event.aggressor, event))];
    case "clash_ended":
      return ["book", endingOf(event.account)];
    case "animal_sheltered":
      if (!event.cause) return ["house", t("news.sheltered", who)];
      return ["house", t("notices.sheltered", { ...who, cause: t(`death.${event.cause}`) })];
    case "animal_obtained":
      return ["flask", t("notices.labEgg", who)];
    case "animal_name_withdrawn":
      return ["paw", t("notices.nameWithdrawn", who)];
    case "offer_reserved":
      return ["gift", t("notices.reserved", { ...who, count: event.price })];
    case "animal_released":
      return ["leaf", t("news.released", who)];
    case "animal_listed":
      return ["tag", t("news.listed", who)];
    case "surplus_listed":
      return ["tag", t("desk.listed", { ...who, count: event.price })];
    case "animal_delivered":
      return ["paw", t("news.delivered", who)];
    case "offer_bought":
      return ["truck", t("news.bought", who)];
    case "wanted_filled":
      return ["truck", t("news.wantedFilled", who)];
    case "offer_expired":
      return ["tag", t("news.expired", who)];
    case "contract_filled":
      return [
        "coin",
        t("notices.contractFilled", { ...who, city: event.to.name, coins: event.coins, renown: event.renown }),
      ];
    case "farewell_due":
      return ["heart", t("notices.farewell", who)];
    case "variant_shown":
      return ["person", t("notices.firstShown", who)];
    case "animal_rewilded":
      return ["leaf", t("notices.rewilded", { ...who, renown: event.renown })];
    case "offer_sold":
      return ["coin", t("news.sold", { ...who, count: event.proceeds })];
    default:
      return undefined;
  }
}
