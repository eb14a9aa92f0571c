-- What each period did to the money supply. A period is a run of `span` game days, so that a chart can take long ones.
-- Coins are in the world while in a purse, in escrow or passing through the market.
WITH moves AS (
  SELECT tick / {{TICKS_PER_DAY}} AS day, reason, amount,
    (to_account = 'purse')::integer - (from_account = 'purse')::integer AS into_purses,
    (to_account = 'escrow')::integer - (from_account = 'escrow')::integer AS into_escrow,
    (to_account = 'market')::integer - (from_account = 'market')::integer AS into_market,
    coalesce(to_zoo_id IN (SELECT zoo_id FROM public.bots), false)::integer
      - coalesce(from_zoo_id IN (SELECT zoo_id FROM public.bots), false)::integer AS into_bots
  FROM history.transfers
),
days AS (
  SELECT day, sum(amount * into_purses) AS purses, sum(amount * into_escrow) AS escrow, sum(amount * into_bots) AS bots,
    sum(amount * (into_purses + into_escrow + into_market) * (kind IS NOT DISTINCT FROM 'source')::integer) AS sources,
    -sum(amount * (into_purses + into_escrow + into_market) * (kind IS NOT DISTINCT FROM 'sink')::integer) AS sinks
  FROM moves LEFT JOIN (VALUES {{REASONS}}) AS reasons (reason, kind) USING (reason)
  GROUP BY day
)
SELECT span, day / span AS period, sum(purses)::bigint AS purses, sum(escrow)::bigint AS escrow, sum(bots)::bigint AS bots,
  sum(sources)::bigint AS sources, sum(sinks)::bigint AS sinks
FROM days, unnest(ARRAY[{{SPANS}}]) span
GROUP BY span, period
