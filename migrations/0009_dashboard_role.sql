-- Makes the role builazoo_dashboard, and lets it read the schema dashboard. It can be run again at any time.
-- Returns what is left for a superuser to do, or null: a world must open even if its user may not manage roles.
CREATE FUNCTION set_up_dashboard_role() RETURNS text LANGUAGE plpgsql AS $$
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
--> statement-breakpoint
-- Every role has what PUBLIC has. Postgres passes over, with a warning, whatever this user is not entitled to revoke.
REVOKE EXECUTE ON FUNCTION apply_transfer, forbid, post_transfers, store_zoo, set_up_dashboard_role FROM PUBLIC;
--> statement-breakpoint
REVOKE CREATE ON SCHEMA public FROM PUBLIC;
--> statement-breakpoint
DO $$
DECLARE
  left_to_do text := set_up_dashboard_role();
BEGIN
  EXECUTE format('REVOKE TEMPORARY ON DATABASE %I FROM PUBLIC', current_database());
  IF has_function_privilege('lo_create(oid)', 'EXECUTE WITH GRANT OPTION') THEN
    REVOKE EXECUTE ON FUNCTION lo_creat, lo_create, lo_from_bytea FROM PUBLIC;
  END IF;
  IF left_to_do IS NOT NULL THEN
    RAISE WARNING 'The dashboards need a superuser to run: %', left_to_do;
  END IF;
END $$;
--> statement-breakpoint
CREATE OR REPLACE VIEW dashboard.zoos AS
SELECT z.id AS zoo_id, z.name, z.is_bot, p.coins, z.attractiveness, z.reproduction, z.plot_level, z.created_at,
  z.status = 'retired' AS is_retired, b.personality,
  a.banned_at IS NOT NULL AS is_banned, a.password_hash IS NOT NULL AS is_secured
FROM public.zoos z
JOIN public.purses p ON p.zoo_id = z.id
JOIN public.accounts a ON a.id = z.owner_id
LEFT JOIN public.bots b ON b.zoo_id = z.id
WHERE z.status <> 'deleted';
--> statement-breakpoint
CREATE VIEW dashboard.admin_actions AS
SELECT id AS action_id, action, zoo_id, detail, done_at FROM public.admin_actions;
--> statement-breakpoint
-- Read from the rows that each event leaves behind anyway, so it covers all history and costs a commit nothing.
CREATE VIEW dashboard.animal_events AS
SELECT animal_id, event, zoo_id, detail, tick / 1440 + 1 AS game_day, happened_at, tick, step, other_zoo_id, offer_id, coins
FROM (
  SELECT id AS animal_id, 'birth'::text AS event, birth_zoo_id AS zoo_id,
    format('%s of rarity %s, %s', type, rarity, CASE WHEN parent_a_id IS NULL THEN 'without parents' ELSE 'bred' END) AS detail,
    born_tick AS tick, born_at AS happened_at, 1 AS step, NULL::uuid AS other_zoo_id, NULL::uuid AS offer_id, NULL::bigint AS coins
  FROM public.animals
  UNION ALL
  -- Filling a wanted order makes an offer that was never on the market.
  SELECT animal_id, 'listing', seller_zoo_id, format('last priced at %s coins', price),
    listed_tick, listed_at, 4, reserved_for, id, price::bigint
  FROM public.offers o
  WHERE NOT EXISTS (SELECT FROM public.wanted w WHERE w.offer_id = o.id)
  UNION ALL
  SELECT animal_id, CASE status WHEN 'expired' THEN 'expiry' ELSE 'withdrawal' END, seller_zoo_id,
    format('unsold at %s coins', price), closed_tick, closed_at, 2, NULL, id, price::bigint
  FROM public.offers
  WHERE status IN ('cancelled', 'expired')
  UNION ALL
  SELECT o.animal_id, 'sale', o.seller_zoo_id, format('for %s coins, with a fee of %s', o.price, t.fee),
    o.closed_tick, t.traded_at, 5, t.buyer_zoo_id, o.id, o.price::bigint
  FROM public.trades t JOIN public.offers o ON o.id = t.offer_id
  WHERE o.status = 'sold'
  UNION ALL
  -- Deleting a zoo ends its trips early.
  SELECT o.animal_id, 'delivery', t.buyer_zoo_id, format('bought for %s coins', o.price),
    least(t.due_tick, a.ended_tick), t.delivered_at, 3, o.seller_zoo_id, o.id, o.price::bigint
  FROM public.trades t JOIN public.offers o ON o.id = t.offer_id JOIN public.animals a ON a.id = o.animal_id
  WHERE o.status = 'sold' AND t.delivered_at IS NOT NULL
  UNION ALL
  SELECT NULL::uuid, 'refund', t.to_zoo_id, format('%s coins back: the wanted order for %s was %s', t.amount, w.species, w.status),
    t.tick, t.posted_at, 6, NULL, NULL, t.amount
  FROM public.transfers t JOIN public.wanted w ON w.id = t.wanted_id
  WHERE t.reason = 'refund'
  UNION ALL
  SELECT id, CASE whereabouts WHEN 'dead' THEN 'death' ELSE 'release' END, zoo_id, coalesce(death_cause, 'released'),
    ended_tick, ended_at, 7, NULL, NULL, NULL
  FROM public.animals
  WHERE whereabouts IN ('dead', 'released')
) events;
