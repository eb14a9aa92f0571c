-- Finds the nth shortest wait from coarse counts to fine ones. Each step keeps the place that holds it, and looks at the
-- 16 places within.
CREATE OR REPLACE VIEW dashboard.waits AS
WITH RECURSIVE counted AS (
  SELECT wait, subject, sum(waits)::bigint AS waits FROM totals.wait_lengths WHERE bits = 12 GROUP BY wait, subject
),
lately AS (
  SELECT wait, subject, array_agg(place) AS tenths, array_agg(waits) AS counts
  FROM totals.wait_lengths_unsummed
  WHERE bits = 0
  GROUP BY wait, subject
),
steps AS (
  SELECT wait, subject, waits, tenths, counts, share, ceil(share * waits)::bigint AS nth, 12 AS bits,
    -2147483648::bigint AS low, 2147483647::bigint AS high
  FROM counted LEFT JOIN lately USING (wait, subject), unnest('{0.5, 0.9}'::float8[]) share
  UNION ALL
  SELECT wait, subject, s.waits, tenths, counts, share, nth - before, bits - 4, place * 16, place * 16 + 15
  FROM steps s, LATERAL (
    SELECT place, before
    FROM (
      SELECT place, (sum(sum(waits)) OVER (ORDER BY place) - sum(waits))::bigint AS before
      FROM (
        SELECT place, waits FROM totals.wait_lengths_kept
        WHERE (wait, subject, bits) = (s.wait, s.subject, s.bits) AND place BETWEEN low AND high
        UNION ALL
        SELECT length >> s.bits, waits FROM unnest(tenths, counts) AS late (length, waits) WHERE length >> s.bits BETWEEN low AND high
      ) within
      GROUP BY place
    ) places
    WHERE before < nth
    ORDER BY place DESC
    LIMIT 1
  ) found
  WHERE bits >= 0
)
SELECT wait, subject, waits, round(min(low / 16) FILTER (WHERE share = 0.5) / 10.0, 1) AS median_hours,
  round(min(low / 16) FILTER (WHERE share = 0.9) / 10.0, 1) AS p90_hours
FROM steps
WHERE bits < 0
GROUP BY wait, subject, waits;

COMMENT ON VIEW dashboard.waits IS 'One row for each species sold and each kind of contract filled: how long that took.';
COMMENT ON COLUMN dashboard.waits.wait IS 'sale, for an offer; contract, for a player''s; or bot_contract.';
COMMENT ON COLUMN dashboard.waits.subject IS 'The id of the species, or the kind of contract.';
COMMENT ON COLUMN dashboard.waits.waits IS 'How many were bought or filled.';
COMMENT ON COLUMN dashboard.waits.median_hours IS 'Game hours within which half of them were.';
COMMENT ON COLUMN dashboard.waits.p90_hours IS 'The same for nine in ten.';
