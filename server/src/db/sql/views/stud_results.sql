CREATE OR REPLACE VIEW dashboard.stud_results AS
SELECT stud_zoo_id AS zoo_id, sum(births)::bigint AS births, sum(coins)::bigint AS coins FROM totals.stud_hires GROUP BY stud_zoo_id;

COMMENT ON VIEW dashboard.stud_results IS 'One row for each zoo whose studs were ever hired.';
COMMENT ON COLUMN dashboard.stud_results.zoo_id IS 'The studs'' zoo.';
COMMENT ON COLUMN dashboard.stud_results.births IS 'The babies that they fathered in other zoos.';
COMMENT ON COLUMN dashboard.stud_results.coins IS 'What was paid for them, fees included.';
