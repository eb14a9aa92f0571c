import { SPECIES } from "@builazoo/shared/catalog/species";
import type { PushMessage } from "@builazoo/shared/protocol/push";
import type { News, PushedEvent } from "./news.ts";

type Language = PushMessage["lang"];

interface Facts {
  readonly name: string;
  readonly species: string;
  readonly coins: string;
}

interface Wording {
  readonly events: Record<PushedEvent["type"], (facts: Facts) => [title: string, body: string]>;
  readonly coins: (count: number) => string;
  readonly others: (count: number) => string;
}

const WORDINGS: Record<Language, Wording> = {
  en: {
    events: {
      proposal_received: () => ["A proposal", "Another zoo is waiting for your answer."],
      auction_won: ({ name, species, coins }) => ["Auction won!", `${name} (${species}) is yours for ${coins}.`],
      auction_sold: ({ name, species, coins }) => ["Sold at auction!", `${name} (${species}) brings you ${coins}.`],
      offer_sold: ({ name, species, coins }) => ["Sold!", `${name} (${species}) brings you ${coins}.`],
      variant_listed: ({ species, coins }) => ["One that you watch is on sale", `${species}, at ${coins}.`],
    },
    coins: (count) => (count === 1 ? "coin" : "coins"),
    others: (count) => `And ${count} more in your news.`,
  },
  fr: {
    events: {
      proposal_received: () => ["Une proposition", "Un autre zoo attend votre réponse."],
      auction_won: ({ name, species, coins }) => [
        "Enchère remportée !",
        `${name} (${species}) est à vous pour ${coins}.`,
      ],
      auction_sold: ({ name, species, coins }) => ["Adjugé !", `${name} (${species}) vous rapporte ${coins}.`],
      offer_sold: ({ name, species, coins }) => ["Vente conclue !", `${name} (${species}) vous rapporte ${coins}.`],
      variant_listed: ({ species, coins }) => ["Une variante suivie est en vente", `${species}, à ${coins}.`],
    },
    coins: (count) => (count < 2 ? "pièce" : "pièces"),
    others: (count) => `Et ${count} de plus dans vos nouvelles.`,
  },
};

export function wordNews({ event, others }: News, lang: Language): PushMessage {
  const wording = WORDINGS[lang];
  const coins = "proceeds" in event ? event.proceeds : "price" in event ? event.price : 0;
  const [title, body] = wording.events[event.type]({
    name: "name" in event ? event.name : "",
    species: "species" in event ? SPECIES[event.species].name[lang] : "",
    coins: `${coins} ${wording.coins(coins)}`,
  });
  return { title, body: others > 0 ? `${body} ${wording.others(others)}` : body, lang };
}
