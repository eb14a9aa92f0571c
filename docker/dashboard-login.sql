-- For psql 15 or later. Makes Grafana's login, or gives it the current DASHBOARD_PASSWORD.
\set ON_ERROR_STOP on
\set password ''
\getenv password DASHBOARD_PASSWORD

SELECT :'password' = '' AS is_unset \gset
\if :is_unset
  DO $$ BEGIN RAISE EXCEPTION 'Set DASHBOARD_PASSWORD in .env'; END $$;
\endif

BEGIN;
-- The game may be migrating just now, and it too makes builazoo_dashboard unless that exists.
SELECT FROM pg_advisory_xact_lock(hashtext('builazoo migrations')) \gset
SELECT 'CREATE ROLE builazoo_dashboard NOLOGIN' WHERE to_regrole('builazoo_dashboard') IS NULL \gexec
SELECT 'CREATE ROLE grafana IN ROLE builazoo_dashboard' WHERE to_regrole('grafana') IS NULL \gexec
ALTER ROLE grafana LOGIN PASSWORD :'password';
ALTER ROLE grafana SET default_transaction_read_only = on;
ALTER ROLE grafana SET statement_timeout = '30s';
COMMIT;
