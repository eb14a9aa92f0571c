-- How often each species, colour and rarity was sold openly at each price, which gives an exact median.
SELECT h.species, a.color_id, a.rarity, d.price, count(*) AS sales
FROM history.deals d JOIN public.hand_overs h ON h.deal_id = d.id JOIN public.animals a ON a.id = h.animal_id
WHERE NOT d.is_private
GROUP BY species, color_id, rarity, price
