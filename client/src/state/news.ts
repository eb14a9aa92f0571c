import type { ZooEvent } from "@builazoo/shared/protocol/events";
import { speciesName, t } from "../i18n/language.ts";
import type { Notice } from "./notices.ts";

/** What the player is told of an event. Those that the scene shows well enough get no notice. */
export function noticeOf(event: ZooEvent): Notice | undefined {
  const who = { name: event.name, species: speciesName(event.species) };
  const animalId = event.animal_id;
  switch (event.type) {
    case "animal_hatched":
      return { tone: "good", icon: "egg", text: t("news.hatched", who), animalId };
    case "animal_delivered":
      return { tone: "good", icon: "paw", text: t("news.delivered", who), animalId };
    case "offer_bought":
      return { tone: "good", icon: "map", text: t("news.bought", who) };
    case "offer_sold":
      return { tone: "good", icon: "coin", text: t("news.sold", { ...who, count: event.proceeds }) };
    case "animal_listed":
      return { tone: "good", icon: "tag", text: t("news.listed", who) };
    case "animal_released":
      return { tone: "good", icon: "leaf", text: t("news.released", who) };
    case "animal_sheltered":
      return { tone: "bad", icon: "alert", text: t("news.sheltered", who), animalId };
    case "animal_died":
      return { tone: "bad", icon: "alert", text: t("news.died", { ...who, cause: t(`death.${event.cause}`) }) };
    default:
      return undefined;
  }
}
