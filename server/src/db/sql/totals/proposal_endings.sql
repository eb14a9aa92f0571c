-- How the proposals of each kind have ended.
SELECT CASE WHEN take_animal_id IS NULL AND take_coins = 0 THEN 'gift'
    WHEN give_animal_id IS NULL THEN 'bid'
    WHEN take_animal_id IS NULL THEN 'ask'
    ELSE 'swap' END AS shape,
  coalesce(ending, status) AS outcome, count(*) AS proposals, sum(give_coins + take_coins) AS coins
FROM history.escrows e, LATERAL (SELECT * FROM public.proposals WHERE id = e.id OFFSET 0) p
WHERE e.kind = 'proposal'
GROUP BY shape, outcome
