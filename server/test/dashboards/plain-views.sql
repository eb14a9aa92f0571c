-- What the views that read totals must give, worked out plainly from the game's tables.
CREATE SCHEMA plain;

CREATE VIEW plain.money_supply AS
WITH moves AS (
  SELECT tick / 1440 + 1 AS game_day, amount,
    (to_account = 'purse')::integer - (from_account = 'purse')::integer AS into_purses,
    (to_account = 'escrow')::integer - (from_account = 'escrow')::integer AS into_escrow,
    coalesce(to_zoo_id IN (SELECT zoo_id FROM public.bots), false)::integer
      - coalesce(from_zoo_id IN (SELECT zoo_id FROM public.bots), false)::integer AS into_bots
  FROM public.transfers
),
days AS (
  SELECT game_day, sum(amount * into_purses) AS purses, sum(amount * into_escrow) AS escrow, sum(amount * into_bots) AS bots
  FROM moves
  GROUP BY game_day
)
SELECT game_day, (purses + escrow)::bigint AS change,
  (sum(purses + escrow) OVER so_far)::bigint AS total,
  (sum(purses - bots) OVER so_far)::bigint AS with_players,
  (sum(bots) OVER so_far)::bigint AS with_bots,
  (sum(escrow) OVER so_far)::bigint AS in_escrow
FROM days
WINDOW so_far AS (ORDER BY game_day);

CREATE VIEW plain.sources_and_sinks AS
WITH moves AS (
  SELECT tick / 1440 + 1 AS game_day, reason, amount,
    to_account IN ('purse', 'escrow', 'market') AS ends_in_world,
    from_account IN ('purse', 'escrow', 'market') AS starts_in_world
  FROM public.transfers
),
flows AS (
  SELECT game_day, reason, count(*) AS transfers, sum(CASE WHEN ends_in_world THEN amount ELSE -amount END) AS coins
  FROM moves
  WHERE ends_in_world <> starts_in_world
  GROUP BY game_day, reason
)
SELECT game_day, reason, kind, transfers, coins::bigint FROM flows LEFT JOIN dashboard.reasons USING (reason);

CREATE VIEW plain.population AS
WITH born AS (
  SELECT born_tick / 1440 + 1 AS game_day, count(*) AS births FROM public.animals GROUP BY 1
),
ended AS (
  SELECT ended_tick / 1440 + 1 AS game_day, count(death_cause) AS deaths,
    count(*) FILTER (WHERE whereabouts = 'released') AS releases, count(*) FILTER (WHERE whereabouts IN ('city', 'reserve')) AS deliveries
  FROM public.animals
  WHERE ended_tick IS NOT NULL
  GROUP BY 1
),
days AS (
  SELECT game_day, coalesce(births, 0) AS births, coalesce(deaths, 0) AS deaths, coalesce(releases, 0) AS releases,
    coalesce(deliveries, 0) AS deliveries
  FROM born FULL JOIN ended USING (game_day)
)
SELECT game_day, births, deaths, releases, (sum(births - deaths - releases - deliveries) OVER (ORDER BY game_day))::bigint AS living,
  deliveries
FROM days;

CREATE VIEW plain.deaths_by_cause AS
SELECT ended_tick / 1440 + 1 AS game_day, death_cause AS cause, count(*) AS deaths,
  count(*) FILTER (WHERE zoo_id IN (SELECT zoo_id FROM public.bots)) AS with_bots
FROM public.animals
WHERE whereabouts = 'dead'
GROUP BY 1, 2;

CREATE VIEW plain.census AS
SELECT type AS species, rarity,
  count(*) FILTER (WHERE whereabouts IN ('zoo', 'listed', 'truck')) AS living,
  count(*) FILTER (WHERE whereabouts = 'zoo') AS in_zoos,
  count(*) FILTER (WHERE whereabouts = 'listed') AS listed,
  count(*) FILTER (WHERE whereabouts = 'truck') AS on_trucks,
  count(*) FILTER (WHERE whereabouts IN ('zoo', 'listed', 'truck') AND zoo_id IN (SELECT zoo_id FROM public.bots)) AS with_bots,
  count(*) FILTER (WHERE whereabouts = 'dead') AS dead,
  count(*) FILTER (WHERE whereabouts = 'released') AS released,
  count(*) FILTER (WHERE whereabouts IN ('city', 'reserve')) AS delivered
FROM public.animals
GROUP BY type, rarity;

CREATE VIEW plain.price_index AS
SELECT game_day, count(*) AS trades, sum(price) AS turnover, sum(fee) AS fees, sum(value) AS value,
  round(100.0 * sum(price) / nullif(sum(value), 0), 1) AS price_index
FROM dashboard.trades
WHERE kind <> 'proposal'
GROUP BY game_day;

CREATE VIEW plain.bot_results AS
WITH entries AS (
  SELECT b.zoo_id, t.reason, sum(CASE WHEN t.to_zoo_id IS NULL THEN -t.amount ELSE t.amount END) AS coins
  FROM public.transfers t JOIN public.bots b ON b.zoo_id = coalesce(t.to_zoo_id, t.from_zoo_id)
  GROUP BY 1, 2
),
books AS (
  SELECT zoo_id,
    coalesce(sum(coins) FILTER (WHERE reason = 'grant'), 0)::bigint AS granted,
    coalesce(sum(coins) FILTER (WHERE kind = 'source' AND reason <> 'grant'), 0)::bigint AS takings,
    coalesce(-sum(coins) FILTER (WHERE kind = 'sink'), 0)::bigint AS costs,
    coalesce(sum(coins) FILTER (WHERE kind = 'exchange'), 0)::bigint AS trading
  FROM entries JOIN dashboard.reasons USING (reason)
  GROUP BY zoo_id
),
sold AS (
  SELECT seller_zoo_id AS zoo_id, count(*) AS sales FROM dashboard.trades GROUP BY 1
),
bought AS (
  SELECT buyer_zoo_id AS zoo_id, count(*) AS purchases FROM dashboard.trades GROUP BY 1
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

CREATE VIEW plain.renown AS
SELECT zoo_id, (SELECT count(*) FROM public.deals WHERE seller_zoo_id = zoo_id AND buyer = 'city') AS contracts,
  (SELECT count(*) FROM public.deals WHERE seller_zoo_id = zoo_id AND buyer = 'reserve') AS returns
FROM dashboard.zoos;

CREATE VIEW plain.player_activity AS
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

CREATE VIEW plain.retention AS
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

CREATE VIEW plain.reserves AS
SELECT r.week, r.biome, r.goal, r.points, r.points >= r.goal AS is_full, count(s.animal_id) AS animals,
  count(DISTINCT s.zoo_id) FILTER (WHERE NOT z.is_bot) AS players, count(DISTINCT s.zoo_id) FILTER (WHERE z.is_bot) AS bots,
  coalesce(sum(s.points) FILTER (WHERE z.is_bot), 0) AS points_from_bots, coalesce(sum(s.renown), 0) AS renown
FROM public.reserves r
LEFT JOIN public.reserve_residents s USING (week)
LEFT JOIN public.zoos z ON z.id = s.zoo_id
GROUP BY r.week;

CREATE VIEW plain.time_to_sell AS
SELECT species, count(*) AS listed,
  count(*) FILTER (WHERE status = 'sold') AS sold,
  count(*) FILTER (WHERE status = 'cancelled') AS withdrawn,
  count(*) FILTER (WHERE status = 'expired') AS expired,
  count(*) FILTER (WHERE status = 'open') AS still_open,
  round(percentile_disc(0.5) WITHIN GROUP (ORDER BY ticks_to_sell) / 60.0, 1) AS median_hours,
  round(percentile_disc(0.9) WITHIN GROUP (ORDER BY ticks_to_sell) / 60.0, 1) AS p90_hours
FROM (
  SELECT species, status, CASE WHEN status = 'sold' THEN closed_tick - listed_tick END AS ticks_to_sell
  FROM public.offers
) listings
GROUP BY species;

CREATE VIEW plain.variant_prices AS
WITH sold AS (
  SELECT h.species, a.color_id, a.rarity, count(*) AS sales,
    percentile_cont(0.5) WITHIN GROUP (ORDER BY d.price) AS median_price, min(d.price) AS lowest_price, max(d.price) AS highest_price,
    round(100.0 * sum(d.price) / nullif(sum(h.value), 0), 1) AS price_index, max(d.tick) / 1440 + 1 AS last_game_day
  FROM public.deals d JOIN public.hand_overs h ON h.deal_id = d.id JOIN public.animals a ON a.id = h.animal_id
  WHERE NOT d.is_private
  GROUP BY 1, 2, 3
),
alive AS (
  SELECT type AS species, color_id, count(*) AS alive FROM public.animals WHERE ended_tick IS NULL GROUP BY 1, 2
)
SELECT species, color_id, rarity, coalesce(alive, 0) AS alive, sales, median_price, lowest_price, highest_price, price_index, last_game_day
FROM sold LEFT JOIN alive USING (species, color_id);

CREATE VIEW plain.coin_trend AS
SELECT t.game_day, s.total, s.with_players, s.with_bots, s.in_escrow,
  coalesce(sum(coins) FILTER (WHERE kind = 'source'), 0) AS sources, coalesce(-sum(coins) FILTER (WHERE kind = 'sink'), 0) AS sinks
FROM dashboard.coin_trend t
JOIN plain.money_supply s ON s.game_day = (SELECT max(game_day) FROM plain.money_supply WHERE game_day <= t.game_day)
LEFT JOIN plain.sources_and_sinks f ON f.game_day BETWEEN t.game_day - t.days + 1 AND t.game_day
GROUP BY 1, 2, 3, 4, 5;

CREATE VIEW plain.animal_trend AS
SELECT t.game_day, sum(p.births) AS births, sum(p.deaths) AS deaths, sum(p.releases) AS releases, sum(p.deliveries) AS deliveries,
  (array_agg(p.living ORDER BY p.game_day DESC))[1] AS living
FROM dashboard.animal_trend t JOIN plain.population p ON p.game_day BETWEEN t.game_day - t.days + 1 AND t.game_day
GROUP BY 1;

CREATE VIEW plain.deal_trend AS
SELECT game_day, p.*, c.*
FROM dashboard.deal_trend t,
  LATERAL (
    SELECT coalesce(sum(trades), 0) AS trades, coalesce(sum(turnover), 0) AS turnover, coalesce(sum(fees), 0) AS fees
    FROM plain.price_index WHERE game_day BETWEEN t.game_day - t.days + 1 AND t.game_day
  ) p,
  LATERAL (
    SELECT coalesce(sum(coins), 0) AS contract_coins, coalesce(sum(renown), 0) AS contract_renown
    FROM dashboard.contracts WHERE filled_game_day BETWEEN t.game_day - t.days + 1 AND t.game_day
  ) c;

CREATE VIEW plain.reason_results AS
SELECT reason, coalesce(sum(coins), 0) AS coins,
  coalesce(sum(coins) FILTER (WHERE game_day > (SELECT max(stored_tick) / 1440 + 1 - 60 FROM public.zoos)), 0) AS lately
FROM dashboard.reasons r LEFT JOIN plain.sources_and_sinks USING (reason)
WHERE r.kind <> 'exchange'
GROUP BY reason;

CREATE VIEW plain.death_results AS
SELECT cause, sum(deaths) AS deaths, sum(with_bots) AS with_bots, max(game_day) AS last_game_day FROM plain.deaths_by_cause GROUP BY cause;

CREATE VIEW plain.contract_results AS
SELECT kind, is_bot, count(*) AS offered, count(filled_game_day) AS filled, count(*) FILTER (WHERE c.status = 'open') AS still_open,
  coalesce(sum(coins) FILTER (WHERE c.status = 'filled'), 0) AS coins_paid,
  percentile_disc(0.5) WITHIN GROUP (ORDER BY hours_to_fill) AS median_hours
FROM dashboard.contracts c JOIN public.zoos z ON z.id = c.zoo_id
GROUP BY kind, is_bot;

CREATE VIEW plain.proposal_results AS
SELECT CASE WHEN take_animal_id IS NULL AND take_coins = 0 THEN 'gift' WHEN give_animal_id IS NULL THEN 'bid'
    WHEN take_animal_id IS NULL THEN 'ask' ELSE 'swap' END AS kind,
  status, count(*) AS proposals, sum(give_coins + take_coins) AS coins
FROM dashboard.proposals
GROUP BY 1, 2;

CREATE VIEW plain.stud_results AS
SELECT stud_zoo_id AS zoo_id, count(*) AS births, sum(price) AS coins FROM dashboard.matings GROUP BY 1;
