CREATE OR REPLACE VIEW dashboard.time_to_sell AS
SELECT species, count(*) AS listed,
  count(*) FILTER (WHERE status = 'sold') AS sold,
  count(*) FILTER (WHERE status = 'cancelled') AS withdrawn,
  count(*) FILTER (WHERE status = 'expired') AS expired,
  count(*) FILTER (WHERE status = 'open') AS still_open,
  round(percentile_disc(0.5) WITHIN GROUP (ORDER BY ticks_to_sell) / {{TICKS_PER_HOUR}}.0, 1) AS median_hours,
  round(percentile_disc(0.9) WITHIN GROUP (ORDER BY ticks_to_sell) / {{TICKS_PER_HOUR}}.0, 1) AS p90_hours
FROM (
  SELECT species, status, CASE WHEN status = 'sold' THEN closed_tick - listed_tick END AS ticks_to_sell
  FROM public.offers
) listings
GROUP BY species;

COMMENT ON VIEW dashboard.time_to_sell IS 'One row for each species ever listed: how its offers ended, and how soon. Filled wanted orders are left out.';
COMMENT ON COLUMN dashboard.time_to_sell.species IS 'The id of the species.';
COMMENT ON COLUMN dashboard.time_to_sell.listed IS 'Offers made.';
COMMENT ON COLUMN dashboard.time_to_sell.sold IS 'Those that were bought.';
COMMENT ON COLUMN dashboard.time_to_sell.withdrawn IS 'Those that their seller took back, or that ended with their zoo.';
COMMENT ON COLUMN dashboard.time_to_sell.expired IS 'Those that ran out of time.';
COMMENT ON COLUMN dashboard.time_to_sell.still_open IS 'Those that are open now.';
COMMENT ON COLUMN dashboard.time_to_sell.median_hours IS 'Game hours from listing within which half of the sales were made.';
COMMENT ON COLUMN dashboard.time_to_sell.p90_hours IS 'The same for nine sales in ten.';
