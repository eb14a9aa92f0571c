CREATE OR REPLACE VIEW dashboard.chart_scale AS
SELECT (SELECT coalesce(min(span) FILTER (WHERE span * 300 >= game_day), max(span)) FROM unnest(ARRAY[{{SPANS}}]) span) AS span, game_day
FROM (SELECT max(stored_tick) / {{TICKS_PER_DAY}} + 1 AS game_day FROM public.zoos) latest;

COMMENT ON VIEW dashboard.chart_scale IS 'One row: the length of the periods in the trend views.';
COMMENT ON COLUMN dashboard.chart_scale.span IS 'Game days in a period: the least power of two that cuts the world''s life into at most 300.';
COMMENT ON COLUMN dashboard.chart_scale.game_day IS 'The latest game day that any zoo has stored.';
