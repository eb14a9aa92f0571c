-- How the offers of each species have ended.
SELECT o.species, o.status, count(*) AS offers
FROM history.escrows e, LATERAL (SELECT species, status FROM public.offers WHERE id = e.id OFFSET 0) o
GROUP BY species, status
