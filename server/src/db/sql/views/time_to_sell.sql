CREATE OR REPLACE VIEW dashboard.time_to_sell AS
WITH listings AS (
  SELECT species, sum(offers)::bigint AS listed,
    coalesce(sum(offers) FILTER (WHERE status = 'sold'), 0)::bigint AS sold,
    coalesce(sum(offers) FILTER (WHERE status = 'cancelled'), 0)::bigint AS withdrawn,
    coalesce(sum(offers) FILTER (WHERE status = 'expired'), 0)::bigint AS expired,
    coalesce(sum(offers) FILTER (WHERE status = 'open'), 0)::bigint AS still_open
  FROM totals.offer_endings
  GROUP BY species
)
SELECT species, listed, sold, withdrawn, expired, still_open, median_hours, p90_hours
FROM listings LEFT JOIN dashboard.waits ON (wait, subject) = ('sale', species);

COMMENT ON VIEW dashboard.time_to_sell IS 'One row for each species ever listed: how its offers ended, and how soon. Filled wanted orders are left out.';
COMMENT ON COLUMN dashboard.time_to_sell.species IS 'The id of the species.';
COMMENT ON COLUMN dashboard.time_to_sell.listed IS 'Offers made.';
COMMENT ON COLUMN dashboard.time_to_sell.sold IS 'Those that were bought.';
COMMENT ON COLUMN dashboard.time_to_sell.withdrawn IS 'Those that their seller took back, or that ended with their zoo.';
COMMENT ON COLUMN dashboard.time_to_sell.expired IS 'Those that ran out of time.';
COMMENT ON COLUMN dashboard.time_to_sell.still_open IS 'Those that are open now.';
COMMENT ON COLUMN dashboard.time_to_sell.median_hours IS 'Game hours from listing within which half of the sales were made.';
COMMENT ON COLUMN dashboard.time_to_sell.p90_hours IS 'The same for nine sales in ten.';
