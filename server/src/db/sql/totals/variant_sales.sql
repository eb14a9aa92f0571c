-- The open sales of each species, colour and rarity.
SELECT h.species, a.color_id, a.rarity, count(*) AS sales, sum(d.price) AS coins, sum(h.value) AS value,
  max(d.tick) / {{TICKS_PER_DAY}} + 1 AS last_game_day
FROM history.deals d JOIN public.hand_overs h ON h.deal_id = d.id JOIN public.animals a ON a.id = h.animal_id
WHERE NOT d.is_private
GROUP BY species, color_id, rarity
