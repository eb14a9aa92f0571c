CREATE OR REPLACE VIEW dashboard.bot_decisions AS
SELECT d.zoo_id, b.personality, d.tick, d.command ->> 'type' AS type, d.command, d.reason, d.outcome, d.decided_at,
  d.id AS decision_id, d.tick / {{TICKS_PER_DAY}} + 1 AS game_day
FROM public.bot_decisions d
JOIN public.bots b ON b.zoo_id = d.zoo_id;

COMMENT ON VIEW dashboard.bot_decisions IS 'One row for each command that a bot sent in the last 7 days, with its reason. outcome is ok, or the code of a refusal.';
COMMENT ON COLUMN dashboard.bot_decisions.zoo_id IS 'The bot''s zoo.';
COMMENT ON COLUMN dashboard.bot_decisions.personality IS 'The strategy that it plays.';
COMMENT ON COLUMN dashboard.bot_decisions.tick IS 'The world''s tick, in game minutes.';
COMMENT ON COLUMN dashboard.bot_decisions.type IS 'The type of the command.';
COMMENT ON COLUMN dashboard.bot_decisions.command IS 'The command, as JSON.';
COMMENT ON COLUMN dashboard.bot_decisions.reason IS 'Why the bot sent it.';
COMMENT ON COLUMN dashboard.bot_decisions.outcome IS 'ok, or the code of the refusal.';
COMMENT ON COLUMN dashboard.bot_decisions.decided_at IS 'When it was stored.';
COMMENT ON COLUMN dashboard.bot_decisions.decision_id IS 'Rises with each decision.';
COMMENT ON COLUMN dashboard.bot_decisions.game_day IS 'The game day, from 1, as players see it.';
