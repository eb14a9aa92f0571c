-- A connection keeps the plan that it made when there were few favours, which would read them all for every trade.
ALTER FUNCTION weigh_favour SET enable_seqscan = off;
