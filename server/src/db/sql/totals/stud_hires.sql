-- What each zoo's studs have fathered and earned.
SELECT m.stud_zoo_id, count(*) AS births, sum(d.price) AS coins
FROM history.matings m JOIN public.deals d ON d.id = m.baby_id
GROUP BY stud_zoo_id
