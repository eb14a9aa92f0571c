CREATE OR REPLACE VIEW dashboard.letters_set_aside AS
SELECT id AS letter_id, zoo_id, due_tick / {{TICKS_PER_DAY}} + 1 AS game_day, message, fault FROM public.inbox WHERE fault IS NOT NULL;

COMMENT ON VIEW dashboard.letters_set_aside IS 'One row for each letter that its zoo could not read. Always empty.';
COMMENT ON COLUMN dashboard.letters_set_aside.letter_id IS 'Its id in the table inbox.';
COMMENT ON COLUMN dashboard.letters_set_aside.zoo_id IS 'The zoo that it is for, which plays on without it.';
COMMENT ON COLUMN dashboard.letters_set_aside.game_day IS 'The game day, from 1, on which it was due.';
COMMENT ON COLUMN dashboard.letters_set_aside.message IS 'What it says, as JSON.';
COMMENT ON COLUMN dashboard.letters_set_aside.fault IS 'Why it could not be read.';
