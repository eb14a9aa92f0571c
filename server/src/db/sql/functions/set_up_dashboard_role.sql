-- Makes the role builazoo_dashboard, and lets it read the schema dashboard. It can be run again at any time.
-- Returns what is left for a superuser to do, or null: a world must open even if its user may not manage roles.
CREATE OR REPLACE FUNCTION set_up_dashboard_role() RETURNS text LANGUAGE plpgsql AS $$
DECLARE
  membership text := format('GRANT builazoo_dashboard TO %I;', current_user);
  -- Since Postgres 16, a member is not always allowed to SET ROLE.
  right_to_switch text := CASE WHEN current_setting('server_version_num')::integer >= 160000 THEN 'SET' ELSE 'MEMBER' END;
BEGIN
  -- Roles belong to the whole cluster, so another database may be making this one at the same moment.
  IF to_regrole('builazoo_dashboard') IS NULL THEN
    BEGIN
      CREATE ROLE builazoo_dashboard NOLOGIN;
    EXCEPTION
      WHEN duplicate_object OR unique_violation THEN NULL;
      WHEN insufficient_privilege THEN RETURN 'CREATE ROLE builazoo_dashboard NOLOGIN; ' || membership;
    END;
  END IF;

  GRANT USAGE ON SCHEMA dashboard TO builazoo_dashboard;
  GRANT SELECT ON ALL TABLES IN SCHEMA dashboard TO builazoo_dashboard;
  ALTER DEFAULT PRIVILEGES IN SCHEMA dashboard GRANT SELECT ON TABLES TO builazoo_dashboard;

  IF NOT pg_has_role('builazoo_dashboard', right_to_switch) THEN
    BEGIN
      EXECUTE membership;
    EXCEPTION
      WHEN unique_violation THEN NULL;
      WHEN insufficient_privilege THEN RETURN membership;
    END;
  END IF;
  RETURN NULL;
END $$;
