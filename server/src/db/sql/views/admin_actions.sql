CREATE OR REPLACE VIEW dashboard.admin_actions AS
SELECT id AS action_id, action, zoo_id, detail, done_at FROM public.admin_actions;

COMMENT ON VIEW dashboard.admin_actions IS 'One row for each change that an admin has made.';
COMMENT ON COLUMN dashboard.admin_actions.action_id IS 'Rises with each action.';
COMMENT ON COLUMN dashboard.admin_actions.action IS 'What was done.';
COMMENT ON COLUMN dashboard.admin_actions.zoo_id IS 'The zoo that it was done to, if any.';
COMMENT ON COLUMN dashboard.admin_actions.detail IS 'Its particulars, as JSON.';
COMMENT ON COLUMN dashboard.admin_actions.done_at IS 'When it was done.';
