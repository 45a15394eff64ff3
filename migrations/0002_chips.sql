CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE EXCEPTION '% is append-only', TG_TABLE_NAME USING ERRCODE = 'integrity_constraint_violation';
END
$$;

-- The house has no row, or every game with a bot would queue on it.
CREATE TABLE accounts (
    user_id      uuid PRIMARY KEY REFERENCES users,
    balance      bigint NOT NULL,
    held         bigint NOT NULL DEFAULT 0,
    -- The number of the user's newest ledger entry.
    entries      bigint NOT NULL,
    open_games   integer NOT NULL DEFAULT 0,
    invitations  integer NOT NULL DEFAULT 0,
    topped_up_at timestamptz,
    -- Repeats users.deleted_at on the row that seating locks, so that the two cannot race.
    closed       boolean NOT NULL DEFAULT false,
    CONSTRAINT held_within_balance CHECK (held BETWEEN 0 AND balance),
    CONSTRAINT counts_not_negative CHECK (open_games >= 0 AND invitations >= 0)
) WITH (fillfactor = 70);

-- Each row is a transfer between a user and the house.
CREATE TABLE ledger (
    user_id       uuid NOT NULL REFERENCES accounts,
    number        bigint NOT NULL,
    at            timestamptz NOT NULL,
    amount        bigint NOT NULL CONSTRAINT amount_not_zero CHECK (amount <> 0),
    balance_after bigint NOT NULL CONSTRAINT never_overdrawn CHECK (balance_after >= 0),
    game_id       uuid,
    round         smallint,
    kind          text NOT NULL,
    PRIMARY KEY (user_id, number),
    CONSTRAINT paid_once UNIQUE (user_id, game_id, round, kind),
    CONSTRAINT round_goes_with_game CHECK ((game_id IS NULL) = (round IS NULL))
);

CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON ledger
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
