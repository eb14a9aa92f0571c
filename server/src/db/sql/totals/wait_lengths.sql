-- How many offers were bought, and contracts filled, after each number of tenths of a game hour. They are counted again
-- without the last 4, 8 and 12 bits of that number, so that dashboard.waits finds a percentile in four short steps.
SELECT wait, subject, bits, round(ticks * 10.0 / {{TICKS_PER_HOUR}})::bigint >> bits AS place, count(*) AS waits
FROM (
  SELECT 'sale' AS wait, o.species AS subject, o.closed_tick - o.listed_tick AS ticks
  FROM history.escrows e, LATERAL (SELECT * FROM public.offers WHERE id = e.id OFFSET 0) o
  WHERE o.status = 'sold' AND o.closed_tick IS NOT NULL
  UNION ALL
  SELECT CASE WHEN c.zoo_id IN (SELECT zoo_id FROM public.bots) THEN 'bot_contract' ELSE 'contract' END, c.kind, d.tick - c.offered_tick
  FROM history.deals d JOIN public.contracts c USING (id)
) ended, unnest(ARRAY[0, 4, 8, 12]) bits
GROUP BY bits, wait, subject, place
