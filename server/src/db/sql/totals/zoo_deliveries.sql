-- The animals that each zoo has sent to cities and to reserves.
SELECT seller_zoo_id AS zoo_id, count(*) FILTER (WHERE buyer = 'city') AS contracts, count(*) FILTER (WHERE buyer = 'reserve') AS returns
FROM history.deals
WHERE buyer IN ('city', 'reserve')
GROUP BY zoo_id
