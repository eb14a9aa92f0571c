/** SQL that takes a safeguard out of the throw-away database, to show that the run then fails. */
export const SABOTAGE = {
  fencing: `
    create function keep_epoch() returns trigger language plpgsql as $$
    begin
      new.epoch := old.epoch;
      return new;
    end $$;
    create trigger epochs_never_rise before update of epoch on zoos for each row execute function keep_epoch()`,
  ids: `
    create function forget_outcome() returns trigger language plpgsql as $$
    begin
      delete from command_outcomes where zoo_id = new.zoo_id and command_id = new.command_id;
      return null;
    end $$;
    create trigger outcomes_are_forgotten after insert on command_outcomes
    for each row execute function forget_outcome()`,
  overlay: `
    create function forget_overlay() returns trigger language plpgsql as $$
    begin
      delete from overlay_patches where zoo_id = new.id;
      new.patches := 0;
      return new;
    end $$;
    create trigger zoos_open_from_checkpoints before update of epoch on zoos
    for each row execute function forget_overlay()`,
} as const;

export type Safeguard = keyof typeof SABOTAGE;

export const SAFEGUARDS = Object.keys(SABOTAGE) as Safeguard[];
