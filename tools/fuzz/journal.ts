import type pg from "pg";

/**
 * Compares every row that is written with what it replaces. Left out are what a refusal may touch: its stored reply,
 * the owner's presence and the zoo's lease. So are the world's clock and the marks of the summing, which are written unasked.
 * A zoo is compared with its overlay merged in, since any commit may turn that into a checkpoint.
 */
const INSTALL = `
  create schema fuzz;
  create table fuzz.journal (xid xid8 default pg_current_xact_id(), place text, action text, fields text);

  create function fuzz.essence(whole jsonb) returns jsonb language sql as $$
    select (coalesce(whole, '{}') #- '{snapshot,presentUntil}' #- '{snapshot,diary}' #- '{snapshot,report}')
      - '{epoch,lease_holder,lease_until,wake_tick,idle_check_tick,seen_tick,origin_tick,origin_at,patches,is_summed}'::text[]
  $$;

  create function fuzz.merged(zoo zoos) returns jsonb language sql as $$
    select patched(zoo.snapshot::jsonb, array(select patch::jsonb from overlay_patches where zoo_id = zoo.id order by number))
  $$;
  create table fuzz.last_merged as select id, fuzz.merged(zoos) as snapshot from zoos;

  create function fuzz.record() returns trigger language plpgsql as $$
  declare
    was jsonb := to_jsonb(old);
    becomes jsonb := to_jsonb(new);
  begin
    if tg_table_name = 'zoos' then
      was := was || jsonb_build_object('snapshot', (select snapshot from fuzz.last_merged where id = old.id));
      becomes := becomes || jsonb_build_object('snapshot', fuzz.merged(new));
      delete from fuzz.last_merged where id = old.id;
      insert into fuzz.last_merged values (new.id, becomes -> 'snapshot');
    end if;
    was := fuzz.essence(was);
    becomes := fuzz.essence(becomes);
    if was <> becomes then
      insert into fuzz.journal (place, action, fields)
      select tg_table_name, tg_op, string_agg(key, ', ') from jsonb_each(becomes) where value is distinct from was -> key;
    end if;
    return null;
  end $$;

  do $$
  declare name text;
  begin
    for name in
      select tablename from pg_tables
      where schemaname = 'public'
        and tablename not in ('command_outcomes', 'active_days', 'map_changes', 'overlay_patches', 'checked_point')
    loop
      execute format(
        'create trigger journal after insert or update or delete on %I for each row execute function fuzz.record()', name);
    end loop;
  end $$`;

/** A zoo reads its letters in a commit of its own, at any time. They come from what was accepted earlier. */
const TAKE = `
  with taken as (delete from fuzz.journal returning *)
  select distinct concat_ws(' ', action, place, fields) as change from taken
  where xid not in (select xid from taken where place = 'inbox' and action = 'DELETE')`;

export async function installJournal(db: pg.Client): Promise<void> {
  await db.query(INSTALL);
}

/** What has changed in the database since the last call. */
export async function takeChanges(db: pg.Client): Promise<string[]> {
  const { rows } = await db.query<{ change: string }>({ name: "take", text: TAKE });
  return rows.map(({ change }) => change);
}
