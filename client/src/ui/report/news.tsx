import type { ZooEvent } from "@builazoo/shared/protocol/events";
import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import { toastOf } from "../../state/stories.ts";
import { useGame } from "../game-context.ts";
import { StoryRow } from "../news/notice-row.tsx";
import { Icon, Likeness } from "../parts/picture.tsx";
import { Section } from "./section.tsx";

type EventType = ZooEvent["type"];
type Topics = Partial<Record<keyof typeof GOOD_NEWS | keyof typeof OTHER_NEWS, readonly EventType[]>>;

/** In the order told. */
const GOOD_NEWS = {
  ranks: ["rank_reached"],
  deliveries: ["contract_filled", "animal_rewilded"],
  proposals: ["proposal_received"],
  agreed: ["proposal_accepted"],
  won: ["auction_won"],
  sales: ["offer_sold", "auction_sold"],
  studs: ["stud_hired"],
  births: ["animal_born", "animal_hatched"],
  arrivals: ["animal_delivered"],
  shares: ["breeder_paid"],
  reserved: ["offer_reserved"],
  watched: ["variant_listed"],
  guests: ["guest_book_signed"],
  research: ["research_done"],
  gifts: ["coins_granted"],
} as const;

const OTHER_NEWS = {
  deaths: ["animal_died"],
  sheltered: ["animal_sheltered"],
  orders: ["wanted_filled"],
  surplus: ["surplus_listed"],
  ended: ["proposal_ended"],
  outbid: ["outbid", "bid_cancelled"],
  expired: ["offer_expired", "wanted_expired", "auction_unsold"],
  names: ["animal_name_withdrawn", "zoo_renamed"],
} as const;

const MOST_LIKENESSES = 3;

interface Props {
  readonly events: readonly ZooEvent[];
}

export function GoodNews({ events }: Props): JSX.Element {
  const game = useGame();
  const eggs = game.home.affairs.value?.lab.eggs ?? 0;
  const lab = (
    <button key="lab" type="button" class="row news-row" onClick={() => game.showHome({ kind: "lab" })}>
      <Icon name="flask" zoom={1.5} /> {t("report.eggs", { count: eggs })}
    </button>
  );
  return <Section title={t("report.goodNews")} rows={[...rowsOf(GOOD_NEWS, events), ...(eggs > 0 ? [lab] : [])]} />;
}

export function OtherNews({ events }: Props): JSX.Element {
  return <Section title={t("report.otherNews")} rows={rowsOf(OTHER_NEWS, events)} />;
}

/** One row for each topic. Several events of a topic are counted, and unfold at a tap. */
function rowsOf(topics: Topics, events: readonly ZooEvent[]): JSX.Element[] {
  return (Object.entries(topics) as [keyof Topics, readonly EventType[]][]).flatMap(([topic, types]) => {
    const [latest, ...earlier] = events.filter(({ type }) => types.includes(type)).reverse();
    if (!latest) return [];
    if (earlier.length === 0) return <StoryRow key={topic} event={latest} />;
    return (
      <details key={topic} class="topic">
        <summary class="row news-row">
          <Icon name={toastOf(latest)?.icon ?? "paw"} zoom={1.5} />
          <strong class="lines">{t(`report.topic.${topic}`, { count: 1 + earlier.length })}</strong>
          <Likenesses events={[latest, ...earlier]} />
        </summary>
        {[latest, ...earlier].map((event, index) => (
          <StoryRow key={index} event={event} />
        ))}
      </details>
    );
  });
}

/** Of the first few animals that are still on the grounds. */
function Likenesses({ events }: Props): JSX.Element {
  const residents = useGame().home.zoo.value?.animals;
  const cards = events.flatMap((event) => ("animal_id" in event ? (residents?.[event.animal_id] ?? []) : []));
  return (
    <span class="likenesses">
      {[...new Set(cards)].slice(0, MOST_LIKENESSES).map((card) => (
        <Likeness key={card.id} card={card} />
      ))}
    </span>
  );
}
