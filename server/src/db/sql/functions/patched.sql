-- Applies the patches of a zoo's overlay in their order, as zoos/format/overlay.ts does. `state` may be only some of the
-- zoo: a change within a part that it lacks is passed over.
CREATE OR REPLACE FUNCTION patched(state jsonb, patches jsonb[]) RETURNS jsonb LANGUAGE plpgsql IMMUTABLE STRICT AS $$
DECLARE
  patch jsonb;
  change record;
BEGIN
  FOREACH patch IN ARRAY patches LOOP
    -- jsonb sorts short keys first, so what is added to a list comes in the order of its indexes.
    FOR change IN
      WITH RECURSIVE node (path, value, place) AS (
        SELECT '{}'::text[], patch, 1::bigint
        UNION ALL
        SELECT path || child.key, child.value, child.ordinality
        FROM node, jsonb_each(node.value) WITH ORDINALITY child
        WHERE jsonb_typeof(node.value) = 'object' AND state #> path IS NOT NULL
      )
      SELECT path, CASE jsonb_typeof(value) WHEN 'array' THEN value -> 0 ELSE value END AS value
      FROM node WHERE jsonb_typeof(value) <> 'object' ORDER BY place
    LOOP
      state := CASE change.path WHEN '{}' THEN change.value ELSE jsonb_set(state, change.path, change.value) END;
    END LOOP;
  END LOOP;
  RETURN state;
END $$;
