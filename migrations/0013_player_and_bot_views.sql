CREATE VIEW dashboard.player_activity AS
WITH players AS (
  SELECT id AS zoo_id, (created_at AT TIME ZONE 'UTC')::date AS founded_on FROM public.zoos WHERE NOT is_bot
),
founded AS (
  SELECT founded_on AS day, count(*) AS players FROM players GROUP BY founded_on
),
returned AS (
  SELECT a.day, count(*) AS players
  FROM public.active_days a JOIN players p USING (zoo_id)
  WHERE a.day > p.founded_on
  GROUP BY a.day
),
calendar AS (
  SELECT first_day + generate_series(0, (now() AT TIME ZONE 'UTC')::date - first_day) AS day
  FROM (SELECT min(day) AS first_day FROM founded) opening
)
SELECT day, coalesce(f.players, 0) + coalesce(r.players, 0) AS active_players,
  coalesce(f.players, 0) AS new_players, coalesce(r.players, 0) AS returning_players
FROM calendar LEFT JOIN founded f USING (day) LEFT JOIN returned r USING (day);
COMMENT ON VIEW dashboard.player_activity IS 'One row for each real day since the first player came. Deleted accounts still count, and bots never do.';
COMMENT ON COLUMN dashboard.player_activity.day IS 'The real day, in UTC.';
COMMENT ON COLUMN dashboard.player_activity.active_players IS 'new_players + returning_players.';
COMMENT ON COLUMN dashboard.player_activity.new_players IS 'Players who founded their zoo that day.';
COMMENT ON COLUMN dashboard.player_activity.returning_players IS 'Older players who sent a command that day, accepted or not.';
--> statement-breakpoint
CREATE VIEW dashboard.retention AS
WITH players AS (
  SELECT id AS zoo_id, (created_at AT TIME ZONE 'UTC')::date AS cohort, status FROM public.zoos WHERE NOT is_bot
),
cohorts AS (
  SELECT p.cohort, (now() AT TIME ZONE 'UTC')::date - p.cohort AS age, count(*) AS players,
    count(*) FILTER (WHERE p.status = 'deleted') AS deleted,
    count(d1.day) AS day_1, count(d7.day) AS day_7, count(d30.day) AS day_30
  FROM players p
  LEFT JOIN public.active_days d1 ON (d1.zoo_id, d1.day) = (p.zoo_id, p.cohort + 1)
  LEFT JOIN public.active_days d7 ON (d7.zoo_id, d7.day) = (p.zoo_id, p.cohort + 7)
  LEFT JOIN public.active_days d30 ON (d30.zoo_id, d30.day) = (p.zoo_id, p.cohort + 30)
  GROUP BY p.cohort
)
SELECT cohort, players, deleted,
  CASE WHEN age > 1 THEN day_1 END AS back_on_day_1,
  CASE WHEN age > 7 THEN day_7 END AS back_on_day_7,
  CASE WHEN age > 30 THEN day_30 END AS back_on_day_30
FROM cohorts;
COMMENT ON VIEW dashboard.retention IS 'One row for each real day on which players came, with how many of them came back.';
COMMENT ON COLUMN dashboard.retention.cohort IS 'The real day, in UTC, on which they founded their zoos.';
COMMENT ON COLUMN dashboard.retention.players IS 'How many did, those who have since left included.';
COMMENT ON COLUMN dashboard.retention.deleted IS 'Those who have deleted their account.';
COMMENT ON COLUMN dashboard.retention.back_on_day_1 IS 'Those who sent a command on the next day. Null until that day is over.';
COMMENT ON COLUMN dashboard.retention.back_on_day_7 IS 'The same, for the 7th day after.';
COMMENT ON COLUMN dashboard.retention.back_on_day_30 IS 'The same, for the 30th day after.';
--> statement-breakpoint
CREATE VIEW dashboard.bot_results AS
WITH credits AS (
  SELECT to_zoo_id AS zoo_id, reason, sum(amount) AS coins
  FROM public.transfers
  WHERE to_zoo_id IN (SELECT zoo_id FROM public.bots)
  GROUP BY 1, 2
),
debits AS (
  SELECT from_zoo_id AS zoo_id, reason, -sum(amount) AS coins
  FROM public.transfers
  WHERE from_zoo_id IN (SELECT zoo_id FROM public.bots)
  GROUP BY 1, 2
),
books AS (
  SELECT zoo_id,
    coalesce(sum(coins) FILTER (WHERE reason = 'grant'), 0)::bigint AS granted,
    coalesce(sum(coins) FILTER (WHERE kind = 'source' AND reason <> 'grant'), 0)::bigint AS takings,
    coalesce(-sum(coins) FILTER (WHERE kind = 'sink'), 0)::bigint AS costs,
    coalesce(sum(coins) FILTER (WHERE kind = 'exchange'), 0)::bigint AS trading
  FROM (TABLE credits UNION ALL TABLE debits) entries JOIN dashboard.reasons USING (reason)
  GROUP BY zoo_id
),
sold AS (
  SELECT seller_zoo_id AS zoo_id, count(*) AS sales FROM public.offers WHERE status = 'sold' GROUP BY 1
),
bought AS (
  SELECT buyer_zoo_id AS zoo_id, count(*) AS purchases FROM public.trades GROUP BY 1
),
owned AS (
  SELECT zoo_id, count(*) AS animals FROM public.animals WHERE ended_tick IS NULL GROUP BY 1
)
SELECT zoo_id, z.name, z.personality, z.is_retired, z.coins, b.granted, b.takings, b.costs, b.trading,
  b.takings - b.costs + b.trading AS profit,
  coalesce(sales, 0) AS sales, coalesce(purchases, 0) AS purchases, coalesce(animals, 0) AS animals
FROM dashboard.zoos z
JOIN books b USING (zoo_id)
LEFT JOIN sold USING (zoo_id)
LEFT JOIN bought USING (zoo_id)
LEFT JOIN owned USING (zoo_id);
COMMENT ON VIEW dashboard.bot_results IS 'One row a bot, with its books since it was founded.';
COMMENT ON COLUMN dashboard.bot_results.zoo_id IS 'The bot''s zoo.';
COMMENT ON COLUMN dashboard.bot_results.name IS 'The zoo''s name.';
COMMENT ON COLUMN dashboard.bot_results.personality IS 'The strategy that it plays.';
COMMENT ON COLUMN dashboard.bot_results.is_retired IS 'Whether it is off the map.';
COMMENT ON COLUMN dashboard.bot_results.coins IS 'Its purse: granted + profit.';
COMMENT ON COLUMN dashboard.bot_results.granted IS 'Its starting purse, and any gifts.';
COMMENT ON COLUMN dashboard.bot_results.takings IS 'Coins from every other source.';
COMMENT ON COLUMN dashboard.bot_results.costs IS 'Coins spent on sinks, but for the market''s fees.';
COMMENT ON COLUMN dashboard.bot_results.trading IS 'Its sales after fees, less its purchases and what it has in escrow.';
COMMENT ON COLUMN dashboard.bot_results.profit IS 'takings - costs + trading.';
COMMENT ON COLUMN dashboard.bot_results.sales IS 'Animals sold.';
COMMENT ON COLUMN dashboard.bot_results.purchases IS 'Animals bought.';
COMMENT ON COLUMN dashboard.bot_results.animals IS 'Living animals that it owns.';
--> statement-breakpoint
CREATE OR REPLACE VIEW dashboard.bot_decisions AS
SELECT d.zoo_id, b.personality, d.tick, d.command ->> 'type' AS type, d.command, d.reason, d.outcome, d.decided_at,
  d.id AS decision_id, d.tick / 1440 + 1 AS game_day
FROM public.bot_decisions d
JOIN public.bots b ON b.zoo_id = d.zoo_id;
COMMENT ON COLUMN dashboard.bot_decisions.zoo_id IS 'The bot''s zoo.';
COMMENT ON COLUMN dashboard.bot_decisions.personality IS 'The strategy that it plays.';
COMMENT ON COLUMN dashboard.bot_decisions.tick IS 'The world''s tick, in game minutes.';
COMMENT ON COLUMN dashboard.bot_decisions.type IS 'The type of the command.';
COMMENT ON COLUMN dashboard.bot_decisions.command IS 'The command, as JSON.';
COMMENT ON COLUMN dashboard.bot_decisions.reason IS 'Why the bot sent it.';
COMMENT ON COLUMN dashboard.bot_decisions.outcome IS 'ok, or the code of the refusal.';
COMMENT ON COLUMN dashboard.bot_decisions.decided_at IS 'When it was stored.';
COMMENT ON COLUMN dashboard.bot_decisions.decision_id IS 'Rises with each decision.';
COMMENT ON COLUMN dashboard.bot_decisions.game_day IS 'The game day, from 1, as players see it.';
--> statement-breakpoint
CREATE VIEW dashboard.favours AS
SELECT offer_id, from_zoo_id, to_zoo_id, coins, tick / 1440 + 1 AS game_day FROM public.favours;
COMMENT ON VIEW dashboard.favours IS 'One row for each trade between two players at a price off the animal''s value.';
COMMENT ON COLUMN dashboard.favours.offer_id IS 'The trade.';
COMMENT ON COLUMN dashboard.favours.from_zoo_id IS 'The zoo that paid too much, or asked too little.';
COMMENT ON COLUMN dashboard.favours.to_zoo_id IS 'The zoo that gained by it.';
COMMENT ON COLUMN dashboard.favours.coins IS 'By how much the price was off.';
COMMENT ON COLUMN dashboard.favours.game_day IS 'The game day, from 1, as players see it.';
--> statement-breakpoint
-- The thresholds follow the caps on favours: 10 is half of what a new zoo can give, and 500 is a day's most.
CREATE VIEW dashboard.suspected_funnelling AS
WITH pairs AS (
  SELECT giver, receiver, count(*) AS trades, sum(given) AS given, sum(given - returned) AS net, max(tick) AS last_tick
  FROM public.favours
  CROSS JOIN LATERAL (
    VALUES (from_zoo_id, to_zoo_id, coins, 0), (to_zoo_id, from_zoo_id, 0, coins)
  ) AS side (giver, receiver, given, returned)
  GROUP BY giver, receiver
),
givers AS (
  SELECT from_zoo_id AS giver, sum(coins) AS given_to_all FROM public.favours GROUP BY 1
),
receivers AS (
  SELECT p.receiver, count(*) AS feeders, count(*) FILTER (WHERE z.status = 'deleted') AS deleted_feeders,
    sum(p.trades)::bigint AS trades, sum(p.net)::bigint AS coins, max(p.last_tick) / 1440 + 1 AS last_game_day,
    array_agg(p.giver ORDER BY p.net DESC, p.giver) AS feeder_zoo_ids
  FROM pairs p JOIN givers g USING (giver) JOIN public.zoos z ON z.id = p.giver
  WHERE p.net >= 10 AND p.net >= 0.8 * g.given_to_all
  GROUP BY p.receiver
)
SELECT z.zoo_id, z.name, z.is_banned, r.feeders, r.deleted_feeders, r.trades, r.coins, r.last_game_day, r.feeder_zoo_ids
FROM receivers r JOIN dashboard.zoos z ON z.zoo_id = r.receiver
WHERE r.feeders >= 3 OR r.coins >= 500;
COMMENT ON VIEW dashboard.suspected_funnelling IS 'One row for each zoo that has 3 feeders, or 500 coins from its feeders. A lead, not a proof.';
COMMENT ON COLUMN dashboard.suspected_funnelling.zoo_id IS 'The zoo that gained.';
COMMENT ON COLUMN dashboard.suspected_funnelling.name IS 'Its name.';
COMMENT ON COLUMN dashboard.suspected_funnelling.is_banned IS 'Whether an admin has banned it.';
COMMENT ON COLUMN dashboard.suspected_funnelling.feeders IS 'Zoos whose favours to it, less those returned, are at least 10 coins and 80% of all that they ever gave.';
COMMENT ON COLUMN dashboard.suspected_funnelling.deleted_feeders IS 'Those of them that have since been deleted.';
COMMENT ON COLUMN dashboard.suspected_funnelling.trades IS 'Its trades with them that were a favour, either way.';
COMMENT ON COLUMN dashboard.suspected_funnelling.coins IS 'What it gained by those, net.';
COMMENT ON COLUMN dashboard.suspected_funnelling.last_game_day IS 'The game day of the last one.';
COMMENT ON COLUMN dashboard.suspected_funnelling.feeder_zoo_ids IS 'The feeders, the most generous first.';
