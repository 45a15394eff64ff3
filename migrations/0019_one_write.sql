-- A game is one row of `live_games` until it ends, and is then written once to `games` and `players`.
-- Every write to it is one statement, whose parameter is an array of `game_write`.
--
-- The tables are made again, and get their indexes once they are full, which is quicker.

SET LOCAL lock_timeout = '10s';
LOCK live_games, games, players, listings, accounts, stats, ledger;

DROP VIEW current_games, unfinished_games, all_event_packs;
ALTER TABLE live_games RENAME TO old_live_games;
ALTER TABLE games RENAME TO old_games;
ALTER TABLE players RENAME TO old_players;
ALTER TABLE ledger RENAME TO old_ledger;

-- A game that is waiting or active. `saved` is the game, in the domain's format, and the other columns
-- repeat what queries filter by.
--
-- No index covers a column that an ordinary move changes, and pages keep room to spare, so a move touches no
-- index. What a move leaves alone comes last, because Postgres leaves a row's unchanged end out of its log.
CREATE TABLE live_games (
    id              uuid NOT NULL,
    -- Counts every write, private ones too, and so is not the public version.
    revision        bigint NOT NULL,
    updated_at      timestamptz NOT NULL,
    deadline        timestamptz,
    -- The worker looks no later than this. Requests only ever lower it.
    due_at          timestamptz,
    -- The user whose move the game is waiting for.
    awaited         uuid,
    version         integer NOT NULL,
    -- A digit each for its status, seats, variant, scoring and whether it is rated. 
    facet           integer NOT NULL,
    open_seats      smallint NOT NULL,
    public          boolean NOT NULL,
    -- The events since the game's last pack.
    events          bytea NOT NULL,
    saved           bytea NOT NULL,
    status          text NOT NULL,
    invite_code     text COLLATE "C" NOT NULL,
    -- Who chose its name, which goes when that user is deleted.
    named_by        uuid,
    -- The settings that a quick match must equal, while one may join.
    quick_match_key text COLLATE "C",
    -- Everyone who has a part in it, with the host first.
    people          uuid[] NOT NULL,
    -- As they were first published, so that an audit would notice a seed being changed.
    commitments     bytea NOT NULL
) WITH (fillfactor = 50, toast_tuple_target = 8160, vacuum_truncate = false);

-- Finds a user's live games.
CREATE TABLE live_players (
    user_id uuid NOT NULL,
    -- `seated`, `invited`, `hosting` without a seat, `declined` or `removed`.
    part    text COLLATE "C" NOT NULL,
    game_id uuid NOT NULL,
    since   timestamptz NOT NULL
) WITH (vacuum_truncate = false);

-- A game that is over. Only a rematch, an operator or the deletion of whoever named it changes it again.
CREATE TABLE games (
    id            uuid NOT NULL,
    revision      bigint NOT NULL,
    updated_at    timestamptz NOT NULL,
    finished_at   timestamptz NOT NULL,
    facet         integer NOT NULL,
    public        boolean NOT NULL,
    status        text NOT NULL,
    invite_code   text COLLATE "C" NOT NULL,
    named_by      uuid,
    tournament_id uuid,
    people        uuid[] NOT NULL,
    commitments   bytea NOT NULL,
    saved         bytea NOT NULL
) WITH (toast_tuple_target = 8160);

-- Each user's part in each game that is over. Their rows are their list of past games.
CREATE TABLE players (
    user_id     uuid NOT NULL,
    game_id     uuid NOT NULL,
    -- These three repeat the game's. Someone who declined or was removed has only the time of that.
    updated_at  timestamptz NOT NULL,
    finished_at timestamptz,
    facet       integer,
    -- What a finished game added to the user's stats, and their rating after a rated one.
    score       integer,
    rating      integer,
    rounds      smallint,
    won         boolean,
    rated       boolean,
    -- The game's status; that with `hosting_` before it for a host with no seat; or `declined` or `removed`.
    status      text COLLATE "C" NOT NULL
);

-- A row is a grant, a top-up, or all that one round paid a user. Each amount that is not zero is one
-- entry of `ledger_entries`, and a transfer between the user and the house.
CREATE TABLE ledger (
    user_id       uuid NOT NULL,
    game_id       uuid,
    -- Of its first entry.
    number        bigint NOT NULL,
    at            timestamptz NOT NULL DEFAULT clock(),
    balance_after bigint NOT NULL CONSTRAINT never_overdrawn CHECK (balance_after >= 0),
    granted       integer NOT NULL DEFAULT 0,
    topped_up     integer NOT NULL DEFAULT 0,
    ante          integer NOT NULL DEFAULT 0,
    passes        integer NOT NULL DEFAULT 0,
    cards_left    integer NOT NULL DEFAULT 0,
    pot           integer NOT NULL DEFAULT 0,
    cards_won     integer NOT NULL DEFAULT 0,
    round         smallint
);

-- Until the server has done the upgrade `saved_games`, `saved` is JSON: the setup, and then the state.
CREATE TEMPORARY VIEW old_rows AS
SELECT game.*, people, decode(array_to_string(commitments, ''), 'hex') AS commitment_bytes,
       10000 * (array_position('{waiting,active,finished,cancelled}', status) - 1) + coalesce(
           1000 * words[2]::integer
           + 100 * (array_position('{standard,shichi_narabe}', words[3]) - 1)
           + 10 * (array_position('{pot,cards,pips,places}', words[4]) - 1) + words[5]::boolean::integer,
           0
       ) AS facet
FROM old_games AS game
LEFT JOIN (SELECT game_id AS id, min(facet) AS facet FROM listings GROUP BY 1) AS listed USING (id)
LEFT JOIN (SELECT game_id AS id, array_agg(user_id) AS people FROM old_players GROUP BY 1) AS named USING (id),
string_to_array(coalesce(live_facet, listed.facet), ' ') AS words;

INSERT INTO live_games
SELECT id, revision, updated_at, deadline, due_at, awaited, version, facet, open_seats, public, events,
       convert_to(format('[%s,%s]', setup, state), 'UTF8'), status, invite_code, named_by,
       CASE WHEN status = 'waiting' THEN quick_match_key END,
       ARRAY(SELECT person FROM unnest(people) AS person ORDER BY person::text <> setup ->> 'host'),
       commitment_bytes
FROM old_live_games JOIN old_rows USING (id);

INSERT INTO games
SELECT id, coalesce(final_revision, 1), coalesce(final_updated_at, 'epoch'), coalesce(finished_at, 'epoch'),
       facet, public, status, invite_code, named_by, tournament_id, coalesce(old_rows.people, '{}'),
       commitment_bytes,
       convert_to(format('[%s,%s]', setup, final_state), 'UTF8')
FROM old_rows LEFT JOIN tournament_games ON game_id = id
WHERE NOT EXISTS (SELECT FROM old_live_games WHERE id = old_rows.id);

INSERT INTO pending_upgrades SELECT 'saved_games' WHERE EXISTS (SELECT FROM old_games);

INSERT INTO live_players
SELECT user_id,
       CASE WHEN old.status IN ('declined', 'removed') THEN old.status
            WHEN old.status LIKE 'hosting%' THEN 'hosting'
            WHEN invited THEN 'invited' ELSE 'seated'
       END,
       game_id, coalesce(old.updated_at, live.updated_at)
FROM old_players AS old JOIN live_games AS live ON id = game_id;

INSERT INTO players
SELECT user_id, game_id, coalesce(old.updated_at, games.updated_at),
       CASE WHEN is_listed THEN games.finished_at END, CASE WHEN is_listed THEN facet END,
       score, rating, rounds, won, rated, old.status
FROM old_players AS old JOIN games ON id = game_id,
     LATERAL (SELECT old.status NOT IN ('declined', 'removed') AS is_listed) AS part;

INSERT INTO ledger
SELECT user_id, game_id, min(number), min(at), (array_agg(balance_after ORDER BY number DESC))[1],
       sum(amount * (kind = 'grant')::integer), sum(amount * (kind = 'top_up')::integer),
       sum(amount * (kind = 'ante')::integer), sum(amount * (kind = 'passes')::integer),
       sum(amount * (kind = 'cards_left')::integer), sum(amount * (kind = 'pot')::integer),
       sum(amount * (kind = 'cards_won')::integer), round
FROM old_ledger GROUP BY user_id, game_id, round, CASE WHEN game_id IS NULL THEN number END;

-- A user's totals and rating join their chips, so that a finished game changes one row for each player.
ALTER TABLE accounts
    -- Which leaderboard the user is on. It repeats whether they have an owner.
    ADD pool          text NOT NULL DEFAULT 'people',
    ADD games         bigint NOT NULL DEFAULT 0,
    ADD wins          bigint NOT NULL DEFAULT 0,
    ADD rounds        bigint NOT NULL DEFAULT 0,
    ADD score         bigint NOT NULL DEFAULT 0,
    -- Strangers see totals over public games alone.
    ADD public_games  bigint NOT NULL DEFAULT 0,
    ADD public_wins   bigint NOT NULL DEFAULT 0,
    ADD public_rounds bigint NOT NULL DEFAULT 0,
    ADD public_score  bigint NOT NULL DEFAULT 0,
    ADD rated_games   bigint NOT NULL DEFAULT 0,
    ADD opponents_met integer NOT NULL DEFAULT 0,
    ADD established   boolean NOT NULL DEFAULT false,
    -- These are null until the first rated game. 
    ADD skill         double precision,
    ADD uncertainty   double precision,
    ADD discount      double precision,
    ADD rating        integer;

UPDATE accounts SET pool = 'bots' FROM users WHERE id = user_id AND owner_id IS NOT NULL;
UPDATE accounts
SET (games, wins, rounds, score, public_games, public_wins, public_rounds, public_score, rated_games,
     opponents_met, established, skill, uncertainty, discount, rating) =
    (s.games, s.wins, s.rounds, s.score, s.public_games, s.public_wins, s.public_rounds, s.public_score,
     s.rated_games, s.opponents_met, s.established, s.skill, s.uncertainty, s.discount, s.rating)
FROM stats AS s WHERE s.user_id = accounts.user_id;

-- This also drops the foreign keys to `games`. A row that names a game is only inserted by that game's write.
DROP TABLE old_live_games, old_games, old_players, old_ledger, listings, stats CASCADE;

ALTER TABLE live_games ADD PRIMARY KEY (id), ADD CONSTRAINT invite_code_taken UNIQUE (invite_code);
CREATE INDEX live_games_due ON live_games (due_at);
CREATE INDEX public_live_games ON live_games (status, id) WHERE public;
CREATE INDEX live_games_by_facet ON live_games (facet, id) WHERE public;
CREATE INDEX quick_tables ON live_games (quick_match_key, open_seats, id) WHERE open_seats > 0;
CREATE INDEX live_games_named_by ON live_games (named_by) WHERE named_by IS NOT NULL;

ALTER TABLE live_players ADD PRIMARY KEY (user_id, part, game_id);

ALTER TABLE games ADD PRIMARY KEY (id);
CREATE INDEX games_by_invite_code ON games (invite_code);
CREATE INDEX public_games ON games (status, id) WHERE public;
CREATE INDEX games_by_facet ON games (facet, finished_at, id) WHERE public;
CREATE INDEX games_of_tournament ON games (tournament_id, facet, finished_at, id) WHERE tournament_id IS NOT NULL;
CREATE INDEX games_named_by ON games (named_by) WHERE named_by IS NOT NULL;

ALTER TABLE players ADD PRIMARY KEY (user_id, status, game_id);
CREATE INDEX players_by_facet ON players (user_id, facet, finished_at, game_id);
CREATE INDEX changes_of_player ON players (user_id, updated_at);
CREATE INDEX ratings_of_player ON players (user_id, finished_at, game_id) WHERE rating IS NOT NULL;

ALTER TABLE ledger ADD PRIMARY KEY (user_id, number), ADD CONSTRAINT paid_once UNIQUE (user_id, game_id, round);
CREATE TRIGGER append_only BEFORE UPDATE OR TRUNCATE ON ledger
FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
-- Only `sevens prune` sets this setting, and even then no chip that has moved loses its entry.
CREATE TRIGGER only_pruned BEFORE DELETE ON ledger FOR EACH ROW
WHEN (OLD.number > 1 OR current_setting('sevens.pruning', true) IS DISTINCT FROM 'on')
EXECUTE FUNCTION refuse_change();

CREATE INDEX leaderboard ON accounts (pool, established, rating, user_id) WHERE NOT closed AND rating IS NOT NULL;

ANALYZE live_games, live_players, games, players, ledger, accounts;

-- Each game as it now stands, live or over.
CREATE VIEW current_games AS
SELECT id, revision, status, public, facet, updated_at, NULL AS finished_at, invite_code, named_by, people,
       commitments, saved, events
FROM live_games
UNION ALL
SELECT id, revision, status, public, facet, updated_at, finished_at, invite_code, named_by, people,
       commitments, saved, ''
FROM games;

-- Each user's part in each live game. `OFFSET 0` keeps it to one lookup of a game for each part.
CREATE VIEW unfinished_games AS
SELECT user_id, part, game.*
FROM live_players, LATERAL (SELECT * FROM live_games WHERE id = game_id OFFSET 0) AS game;

-- Every event, wherever it is stored. One statement sees each exactly once.
CREATE VIEW all_event_packs AS
SELECT game_id, last_seq, events FROM event_packs
UNION ALL
SELECT id, version, events FROM live_games WHERE events <> '';

-- The ledger as the API shows it.
CREATE VIEW ledger_entries AS
SELECT user_id, game_id, round, at, ledger.number AS first_number, entry.*
FROM ledger, LATERAL (
    SELECT number + row_number() OVER so_far - 1 AS number, kind, amount::bigint,
           balance_after - sum(amount) OVER () + sum(amount) OVER so_far AS balance_after
    FROM unnest(
        ARRAY['grant', 'top_up', 'ante', 'passes', 'cards_left', 'pot', 'cards_won'],
        ARRAY[granted, topped_up, ante, passes, cards_left, pot, cards_won]
    ) WITH ORDINALITY AS part (kind, amount, n)
    WHERE amount <> 0 WINDOW so_far AS (ORDER BY n)
) AS entry;

-- Those among `people` who have shut a newcomer out. As a function, it costs a query nothing unless it is called.
CREATE FUNCTION blockers(newcomer uuid, people uuid[]) RETURNS uuid[] LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN ARRAY(SELECT user_id FROM shut_out WHERE blocked_id = newcomer AND user_id = ANY(people));
END
$$;

-- Whether the user has ever had a webhook. Until they do, a write does not look for one to notify.
ALTER TABLE users ADD takes_notices boolean NOT NULL DEFAULT false;
UPDATE users SET takes_notices = true WHERE id IN (SELECT user_id FROM webhooks);

DROP VIEW user_profiles;
ALTER TYPE profile ADD ATTRIBUTE takes_notices boolean;
CREATE VIEW user_profiles AS
SELECT id,
       (id, username, coalesce(display_name, username), created_at, registered_at, away_until,
        away_until IS NOT NULL AND away_until > clock(), owner_id,
        CASE WHEN owner_id IS NOT NULL AND deleted_at IS NULL
             THEN (SELECT username FROM users AS owners WHERE owners.id = users.owner_id)
        END, away_total, takes_notices)::profile AS profile
FROM users;

-- Instances cache games together with their people's profiles, and must hear when one of those changes.
CREATE FUNCTION announce_profile() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM pg_notify('sevens_profiles', NEW.id::text);
    RETURN NULL;
END
$$;
CREATE TRIGGER announce AFTER UPDATE OF username, display_name, registered_at, deleted_at, away_until, takes_notices
ON users
FOR EACH ROW EXECUTE FUNCTION announce_profile();

-- The types of a write. Each is a struct with the same fields in the same order, where they are explained.
CREATE TYPE notice AS (
    user_id uuid, at timestamptz, type text, game_id uuid, tournament_id uuid, version integer,
    seat smallint, deadline timestamptz, autoplay text, turn integer
);
CREATE TYPE new_rating AS (
    rated_games bigint, opponents_met integer, established boolean, skill double precision,
    uncertainty double precision, discount double precision, rating integer
);
CREATE TYPE account_update AS (
    user_id uuid, least_available bigint, most_games integer, most_invitations integer,
    balance bigint, held bigint, open_games integer, invitations integer, entries bigint,
    games bigint, wins bigint, rounds bigint, score bigint,
    public_games bigint, public_wins bigint, public_rounds bigint, public_score bigint,
    rating new_rating, payments ledger[]
);
CREATE TYPE rated_pair AS (user_id uuid, other_id uuid, most integer);
CREATE TYPE table_result AS (
    tournament_id uuid, user_id uuid, game_id uuid, points integer, score integer, was_absent boolean
);
CREATE TYPE game_effects AS (
    commitments bytea, pack bytea, arrivals live_players[], departures live_players[],
    accounts account_update[], rounds rounds[], players players[], opponents opponents[],
    pairs rated_pair[], results table_result[]
);
CREATE TYPE game_write AS (
    id uuid, revision bigint, was_over boolean, may_postpone boolean, partner uuid,
    updated_at timestamptz, deadline timestamptz, due_at timestamptz, finished_at timestamptz, awaited uuid,
    version integer, facet integer, open_seats smallint, public boolean, named_by uuid, tournament_id uuid,
    status text, invite_code text, quick_match_key text, people uuid[], events bytea, saved bytea,
    notices notice[], response stored_responses, effects game_effects
);
