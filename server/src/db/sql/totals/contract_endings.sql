-- The contracts of each kind that were offered to players and to bots, and those that were filled.
SELECT kind, zoo_id IN (SELECT zoo_id FROM public.bots) AS is_bot, sum(offered) AS offered, sum(filled) AS filled, sum(coins) AS coins
FROM (
  SELECT kind, zoo_id, 1 AS offered, 0 AS filled, 0 AS coins FROM history.contracts
  UNION ALL
  SELECT c.kind, c.zoo_id, 0, 1, c.coins FROM history.deals JOIN public.contracts c USING (id)
) events
GROUP BY kind, is_bot
