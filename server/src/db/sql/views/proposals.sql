CREATE OR REPLACE VIEW dashboard.proposals AS
SELECT id AS proposal_id, from_zoo_id, to_zoo_id, give_animal_id, give_coins, take_animal_id, take_coins, phrase,
  coalesce(ending, status) AS status, answer, counter_id, sent_tick / {{TICKS_PER_DAY}} + 1 AS game_day, sent_at, closed_at
FROM public.proposals;

COMMENT ON VIEW dashboard.proposals IS 'One row a proposal. What an open one gives is in escrow; an accepted one has its trades under the same id.';
COMMENT ON COLUMN dashboard.proposals.proposal_id IS 'The proposal''s id.';
COMMENT ON COLUMN dashboard.proposals.from_zoo_id IS 'The zoo that sent it.';
COMMENT ON COLUMN dashboard.proposals.to_zoo_id IS 'The zoo that it was sent to.';
COMMENT ON COLUMN dashboard.proposals.give_animal_id IS 'The animal that the sender gives, if any.';
COMMENT ON COLUMN dashboard.proposals.give_coins IS 'The coins that the sender gives.';
COMMENT ON COLUMN dashboard.proposals.take_animal_id IS 'The animal that it asks for, if any.';
COMMENT ON COLUMN dashboard.proposals.take_coins IS 'The coins that it asks for.';
COMMENT ON COLUMN dashboard.proposals.phrase IS 'The set phrase that went with it.';
COMMENT ON COLUMN dashboard.proposals.status IS 'open, accepted, declined, countered, withdrawn, expired, animal_gone or zoo_gone.';
COMMENT ON COLUMN dashboard.proposals.answer IS 'The set phrase of the answer.';
COMMENT ON COLUMN dashboard.proposals.counter_id IS 'The proposal that was sent back in its place.';
COMMENT ON COLUMN dashboard.proposals.game_day IS 'The game day, from 1, as players see it.';
COMMENT ON COLUMN dashboard.proposals.sent_at IS 'When it was sent.';
COMMENT ON COLUMN dashboard.proposals.closed_at IS 'When it ended; null while it is open.';
