-- A game's row is all that a move needs. `setup` and `state` are the game, in the domain crate's
-- saved format; the columns before them repeat what queries filter by.
--
-- No index covers a column that an ordinary move changes, and pages keep room to spare, so that a
-- move's update touches no index. The columns that never change come last, because Postgres leaves
-- a row's unchanged end out of its log.
CREATE TABLE games (
    id          uuid PRIMARY KEY,
    -- Counts every write, private ones too, and so is not the public version.
    revision    bigint NOT NULL,
    updated_at  timestamptz NOT NULL,
    deadline    timestamptz,
    -- The worker looks no later than this. Requests only ever lower it.
    due_at      timestamptz,
    finished_at timestamptz,
    -- The user whose move the game is waiting for.
    awaited     uuid,
    open_seats  smallint NOT NULL,
    public      boolean NOT NULL,
    status      text NOT NULL
        CONSTRAINT known_status CHECK (status IN ('waiting', 'active', 'finished', 'cancelled')),
    state       json NOT NULL,
    invite_code text NOT NULL CONSTRAINT invite_code_taken UNIQUE,
    -- The settings that a quick match must equal. Null for a private or preset game.
    kind        text COLLATE "C",
    -- As they were first published, so that an audit would notice a seed being changed.
    commitments text[] NOT NULL,
    setup       json NOT NULL
) WITH (fillfactor = 70, toast_tuple_target = 8160);

CREATE INDEX games_due ON games (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX public_games ON games (status, id) WHERE public;
CREATE INDEX public_records ON games (finished_at, id) WHERE public AND status = 'finished';
CREATE INDEX quick_tables ON games (kind, open_seats, id) WHERE open_seats > 0;

-- Who is seated or invited.
CREATE TABLE players (
    game_id     uuid NOT NULL REFERENCES games,
    user_id     uuid NOT NULL REFERENCES users,
    -- These two repeat the game's, so that a page of a user's games never reads all their others.
    finished_at timestamptz,
    status      text NOT NULL,
    invited     boolean NOT NULL,
    -- What the game added to the user's stats. These are null until it is finished.
    won         boolean,
    rated       boolean,
    rounds      smallint,
    score       integer,
    PRIMARY KEY (game_id, user_id)
);

CREATE INDEX games_of_player ON players (user_id, status, game_id);
CREATE INDEX records_of_player ON players (user_id, finished_at, game_id) WHERE status = 'finished';

-- Told `status IN (...)`, the planner reads all of a user's games, however few are unfinished.
CREATE VIEW unfinished_games AS
    SELECT user_id, game_id FROM players WHERE status = 'waiting'
    UNION ALL
    SELECT user_id, game_id FROM players WHERE status = 'active';

-- There is no foreign key, which would cost every move a lookup: an event is only ever inserted
-- from the update of its game.
CREATE TABLE events (
    game_id  uuid NOT NULL,
    at       timestamptz NOT NULL,
    seq      integer NOT NULL,
    round    smallint,
    seat     smallint,
    -- 0 to 12 are the clubs from the two to the ace, then diamonds, hearts, spades. A pass has none.
    card     smallint,
    type     text NOT NULL,
    moved_by text,
    user_id  uuid,
    bot      text,
    entropy  text,
    PRIMARY KEY (game_id, seq)
);

CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON events
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

-- In PL/pgSQL, which keeps its plan. One in SQL would be planned again for every statement.
CREATE FUNCTION total(numbers integer[]) RETURNS bigint LANGUAGE plpgsql IMMUTABLE STRICT AS $$
BEGIN
    RETURN (SELECT sum(number) FROM unnest(numbers) AS number);
END
$$;

-- A round is written once, as it ends and is settled. Each array has one element for each seat,
-- and a set of cards has one bit for each, numbered as in events.card.
CREATE TABLE rounds (
    game_id    uuid NOT NULL REFERENCES games,
    round      smallint NOT NULL,
    dealer     smallint NOT NULL,
    hands      bigint[] NOT NULL,
    cards_left bigint[] NOT NULL,
    passes     smallint[] NOT NULL,
    chips      integer[] NOT NULL CONSTRAINT chips_sum_to_zero CHECK (total(chips) = 0),
    CONSTRAINT settled_once PRIMARY KEY (game_id, round)
);

CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON rounds
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

-- A round's review, kept from the first time that it is asked for. Each can be worked out again, so a
-- version with a better search may empty this.
CREATE TABLE analyses (
    game_id uuid NOT NULL,
    round   smallint NOT NULL,
    choices jsonb NOT NULL,
    PRIMARY KEY (game_id, round),
    FOREIGN KEY (game_id, round) REFERENCES rounds
);

-- The answers to requests that had an Idempotency-Key, each written in the commit of its effect.
CREATE TABLE replies (
    -- The game for a request under /games/{id}, and otherwise the user.
    scope_id     uuid NOT NULL,
    user_id      uuid NOT NULL,
    at           timestamptz NOT NULL DEFAULT clock(),
    status       smallint NOT NULL,
    key          text COLLATE "C" NOT NULL,
    request_hash bytea NOT NULL,
    content_type text NOT NULL,
    location     text,
    body         bytea NOT NULL,
    CONSTRAINT replied_once PRIMARY KEY (scope_id, user_id, key)
) WITH (toast_tuple_target = 8160);

CREATE INDEX replies_by_age ON replies (at);
