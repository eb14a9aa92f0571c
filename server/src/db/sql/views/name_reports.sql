CREATE OR REPLACE VIEW dashboard.name_reports AS
SELECT r.zoo_id, z.name, count(*) AS reports, min(r.reported_at) AS first_reported_at,
  string_agg(DISTINCT r.name, ', ') FILTER (WHERE r.name <> z.name) AS reported_as
FROM public.name_reports r JOIN public.zoos z ON z.id = r.zoo_id
WHERE r.closed_at IS NULL AND z.status = 'open'
GROUP BY r.zoo_id, z.name;

COMMENT ON VIEW dashboard.name_reports IS 'One row for each zoo whose name players have reported, until an admin renames it, bans it or dismisses the reports.';
COMMENT ON COLUMN dashboard.name_reports.zoo_id IS 'The zoo.';
COMMENT ON COLUMN dashboard.name_reports.name IS 'Its name.';
COMMENT ON COLUMN dashboard.name_reports.reports IS 'How many players have reported it.';
COMMENT ON COLUMN dashboard.name_reports.first_reported_at IS 'When the first of them did.';
COMMENT ON COLUMN dashboard.name_reports.reported_as IS 'The other names that it had when it was reported, if any.';
