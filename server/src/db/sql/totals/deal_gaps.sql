-- By how much each deal's postings exceed its terms. A sound deal has a row only while it is summed in part.
SELECT deal_id, sum(paid)::bigint AS paid, sum(received)::bigint AS received, sum(fee)::bigint AS fee
FROM (
  SELECT deal_id,
    CASE WHEN reason IN ('purchase', 'contracts') THEN amount ELSE 0 END AS paid,
    CASE WHEN reason IN ('sale', 'contracts') THEN amount ELSE 0 END AS received,
    CASE WHEN reason IN ('fee', 'auctions') THEN amount ELSE 0 END AS fee
  FROM history.transfers
  WHERE deal_id IS NOT NULL
  UNION ALL
  SELECT id, -price, fee - price, -fee FROM history.deals
) sides
GROUP BY deal_id
HAVING (sum(paid), sum(received), sum(fee)) <> (0, 0, 0)
