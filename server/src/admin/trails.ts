import type { PanelJson } from "@builazoo/shared/protocol/admin";
import pg from "pg";

// Each trail is SQL over the dashboard views, so that an admin can read it, change it and run it elsewhere.
// The page makes a link of a column named `…zoo_id` or `…animal_id`, and labels it with the `…zoo` or `…animal` beside it.

const LATEST = 1000;

function table(title: string, description: string, sql: string): PanelJson {
  return { title, description, shape: "table", sql };
}

export function animalTrail(animalId: string): PanelJson[] {
  const id = pg.escapeLiteral(animalId);
  return [
    table(
      "Where it is",
      "Its owner, or its last one.",
      `select a.name, a.type, a.whereabouts, a.zoo_id, z.label as zoo, a.death_cause, a.rarity, a.color_id,
  a.parent_a_id as parent_animal_id, a.parent_b_id as other_parent_animal_id
from dashboard.animals a
left join dashboard.zoos z using (zoo_id)
where a.animal_id = ${id}`,
    ),
    table(
      "What happened to it",
      "From its birth on. In a sale the other zoo is the buyer, and in a delivery the seller.",
      `select e.event, e.zoo_id, z.label as zoo, e.other_zoo_id, other.label as other_zoo, e.detail, e.game_day, e.happened_at
from dashboard.animal_events e
left join dashboard.zoos z on z.zoo_id = e.zoo_id
left join dashboard.zoos other on other.zoo_id = e.other_zoo_id
where e.animal_id = ${id}
order by e.happened_at, e.tick, e.step`,
    ),
  ];
}

export function zooTrail(zooId: string): PanelJson[] {
  const id = pg.escapeLiteral(zooId);
  return [
    table(
      "Animals",
      "Every animal that it has or ever had, and where each is now.",
      `select a.animal_id, a.name as animal, a.type,
  case when a.zoo_id <> ${id} then 'sold'
    when a.whereabouts = 'zoo' then 'here'
    else a.whereabouts end as fate,
  nullif(a.zoo_id, ${id}) as last_buyer_zoo_id, z.label as last_buyer_zoo,
  a.death_cause, a.rarity, a.born_at
from dashboard.animals a
left join dashboard.zoos z on z.zoo_id = nullif(a.zoo_id, ${id})
where a.animal_id in (
  select animal_id from dashboard.animals where zoo_id = ${id}
  union select animal_id from dashboard.trades where seller_zoo_id = ${id})
order by a.born_at desc`,
    ),
    table(
      "Sales",
      `The latest ${LATEST}, under the names that the animals had here.`,
      `select t.animal_id, t.animal_name as animal, t.species, t.buyer_zoo_id, z.label as buyer_zoo, t.price, t.traded_at
from dashboard.trades t
left join dashboard.zoos z on z.zoo_id = t.buyer_zoo_id
where t.seller_zoo_id = ${id}
order by t.traded_at desc
limit ${LATEST}`,
    ),
    table(
      "Events",
      `The latest ${LATEST}. In a sale the other zoo is the buyer, and in a delivery the seller.`,
      `select e.event, e.animal_id, e.animal_name as animal, a.type, e.other_zoo_id, other.label as other_zoo, e.detail, e.game_day, e.happened_at
from dashboard.animal_events e
left join dashboard.animals a using (animal_id)
left join dashboard.zoos other on other.zoo_id = e.other_zoo_id
where e.zoo_id = ${id}
order by e.happened_at desc, e.tick desc, e.step desc
limit ${LATEST}`,
    ),
    table(
      "Proposals",
      `The latest ${LATEST}, sent and received. What is given and taken is the sender's.`,
      `select p.from_zoo_id, sender.label as from_zoo, p.to_zoo_id, recipient.label as to_zoo,
  p.give_animal_id, p.give_coins, p.take_animal_id, p.take_coins, p.status, p.answer, p.sent_at
from dashboard.proposals p
left join dashboard.zoos sender on sender.zoo_id = p.from_zoo_id
left join dashboard.zoos recipient on recipient.zoo_id = p.to_zoo_id
where ${id} in (p.from_zoo_id, p.to_zoo_id)
order by p.sent_at desc
limit ${LATEST}`,
    ),
    table(
      "Bids",
      `The latest ${LATEST}, with how each auction stands.`,
      `select a.species, a.seller_zoo_id, z.label as seller_zoo, b.coins as bid, a.price, a.status,
  coalesce(a.leader_zoo_id = b.zoo_id, false) as leads, b.placed_at
from dashboard.bids b
join dashboard.auctions a using (auction_id)
left join dashboard.zoos z on z.zoo_id = a.seller_zoo_id
where b.zoo_id = ${id}
order by b.placed_at desc
limit ${LATEST}`,
    ),
    table(
      "Studs hired",
      `The latest ${LATEST}. The hires of its own studs are among its events.`,
      `select m.baby_id as baby_animal_id, m.stud_id as stud_animal_id, m.stud_zoo_id, z.label as stud_zoo, m.price, m.born_at
from dashboard.matings m
left join dashboard.zoos z on z.zoo_id = m.stud_zoo_id
where m.zoo_id = ${id}
order by m.born_at desc
limit ${LATEST}`,
    ),
    table(
      "Coins by reason",
      "All that came into its purse or left it. They add up to its coins.",
      `select reason, sum(amount) as coins, count(*) as entries, max(posted_at) as last_posted_at
from dashboard.ledger
where zoo_id = ${id}
group by reason
order by coins desc`,
    ),
    table(
      "Admins' actions",
      "Latest first.",
      `select action, detail, done_at
from dashboard.admin_actions
where zoo_id = ${id}
order by action_id desc`,
    ),
  ];
}
