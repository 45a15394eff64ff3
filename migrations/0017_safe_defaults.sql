-- An instance of 0.2.0 would drop what this version saves. It reads every game and tournament with
-- `profiles`, which is renamed below, so it can decide nothing from here on. Its heartbeat fails too,
-- and with that its `/readyz`. The new revisions fail any write that it had decided already.
SET LOCAL lock_timeout = '10s';
LOCK tournaments, live_games, games, accounts, stats, opponents, users, webhooks;
ALTER TABLE heartbeat RENAME at TO beat_at;
UPDATE live_games SET revision = revision + 1;

-- Strangers see totals over public games alone.
ALTER TABLE stats
    ADD public_games  bigint NOT NULL DEFAULT 0,
    ADD public_wins   bigint NOT NULL DEFAULT 0,
    ADD public_rounds bigint NOT NULL DEFAULT 0,
    ADD public_score  bigint NOT NULL DEFAULT 0,
    -- How many different opponents they have had in rated games, and how much of their skill does not count.
    ADD opponents_met integer NOT NULL DEFAULT 0,
    ADD discount      double precision NOT NULL DEFAULT 0,
    DROP opponents;

UPDATE stats
SET (public_games, public_wins, public_rounds, public_score) = (sums.games, sums.wins, sums.rounds, sums.score)
FROM (
    SELECT user_id, count(*) AS games, count(*) FILTER (WHERE won) AS wins, sum(rounds) AS rounds,
           sum(score) AS score
    FROM players JOIN games ON games.id = game_id
    WHERE public AND players.status = 'finished' GROUP BY user_id
) AS sums
WHERE stats.user_id = sums.user_id;

-- The user's net gain of skill from the other. It is null until the two have had a rated game.
ALTER TABLE opponents ADD gained double precision;

-- The steps of an upgrade that need the rules, and so cannot be SQL. The server does each as it starts.
CREATE TABLE pending_upgrades (name text PRIMARY KEY);
INSERT INTO pending_upgrades SELECT 'ratings' WHERE EXISTS (SELECT FROM stats WHERE rated_games > 0);
DROP INDEX ratings_to_recover;

-- Time off stops a turn's clock. This is the user's time away in milliseconds, with what is booked.
-- A turn notes it as it begins, and is extended by however much it has grown.
ALTER TABLE users ADD away_total bigint NOT NULL DEFAULT 0;

-- A turn that has been extended keeps its deadline.
UPDATE live_games
SET state = jsonb_set(state::jsonb, '{table,clock,away_before}', to_jsonb((1000 * extract(
    epoch FROM (state::jsonb #>> '{table,clock,deadline}')::timestamptz
             - (state::jsonb #>> '{table,clock,extended_deadline}')::timestamptz
))::bigint))::text
WHERE state::jsonb #> '{table,clock}' ? 'extended_deadline';

DROP VIEW profiles;
ALTER TYPE profile ADD ATTRIBUTE away_total bigint;
CREATE VIEW user_profiles AS
SELECT id,
       (id, username, coalesce(display_name, username), created_at, registered_at, away_until,
        away_until IS NOT NULL AND away_until > clock(), owner_id,
        CASE WHEN owner_id IS NOT NULL AND deleted_at IS NULL
            THEN (SELECT username FROM users AS owners WHERE owners.id = users.owner_id)
        END, away_total)::profile AS profile
FROM users;

-- The standings that tournaments' finished games have made stay as they are.
UPDATE games SET setup = jsonb_set(setup::jsonb, '{stage,before_forfeits}', 'true')::json
WHERE id IN (SELECT game_id FROM tournament_games WHERE finished)
  AND jsonb_path_exists(final_state::jsonb, '$.table.chairs[*] ? (@.left == true || @.timed_out > 0)');

-- A block covers the bot accounts of both users.
CREATE OR REPLACE VIEW shut_out AS
SELECT user_id, blocked_id FROM blocks
UNION ALL
SELECT user_id, bot.id FROM blocks JOIN users AS bot ON bot.owner_id = blocked_id
UNION ALL
SELECT own.id, blocked_id FROM blocks JOIN users AS own ON own.owner_id = user_id WHERE own.id <> blocked_id
UNION ALL
SELECT own.id, bot.id
FROM blocks JOIN users AS own ON own.owner_id = user_id JOIN users AS bot ON bot.owner_id = blocked_id;

-- Who chose a game's name: its host, the organiser of its tournament, or whoever named the game that it
-- is a rematch of. The name goes when that user is deleted.
ALTER TABLE games ADD named_by uuid;

CREATE TEMPORARY TABLE named ON COMMIT DROP AS
SELECT id, setup #>> '{settings,name}' AS name, (final_state #>> '{table,rematch}')::uuid AS rematch_id,
       NULL::uuid AS original_id,
       coalesce((SELECT organiser_id FROM tournaments WHERE id = (setup #>> '{stage,tournament}')::uuid),
                (setup ->> 'host')::uuid) AS author
FROM games WHERE setup #>> '{settings,name}' IS NOT NULL;
ANALYZE named;

-- A game points only to its latest rematch. Any earlier one is a game of the same name that one of its
-- players opened in between. Ids sort by age.
UPDATE named SET original_id = original.id
FROM named AS original JOIN players ON game_id = original.id
WHERE (named.name, named.author) = (original.name, user_id)
  AND named.id > original.id AND named.id <= original.rematch_id;
CREATE INDEX ON named (original_id);
ANALYZE named;

WITH RECURSIVE line AS (
    SELECT id, author FROM named WHERE original_id IS NULL
    UNION ALL
    SELECT rematch.id, line.author FROM line, LATERAL (SELECT id FROM named WHERE original_id = line.id OFFSET 0) AS rematch
)
-- A quick match no longer leads to a table that has a name.
UPDATE games SET named_by = author, kind = NULL FROM line WHERE games.id = line.id;

CREATE INDEX games_named_by ON games (named_by) WHERE named_by IS NOT NULL;

CREATE OR REPLACE VIEW current_games AS
SELECT id, status, public, open_seats, finished_at, invite_code, commitments, setup,
       coalesce(revision, final_revision) AS revision,
       coalesce(updated_at, final_updated_at) AS updated_at,
       coalesce(state, final_state::text) AS state,
       deadline, due_at, awaited, named_by
FROM games LEFT JOIN live_games USING (id);

-- The worker takes away the names that were given by users who are deleted already.
UPDATE users SET cleanup_due_at = clock()
WHERE deleted_at IS NOT NULL
  AND (id IN (SELECT named_by FROM games) OR id IN (SELECT organiser_id FROM tournaments));

-- An owner's count of games includes their bot accounts'.
UPDATE accounts SET open_games = open_games + bots.games
FROM (
    SELECT owner_id, sum(open_games) AS games FROM users JOIN accounts ON user_id = id GROUP BY owner_id
) AS bots
WHERE user_id = bots.owner_id;

-- Several users may give the address of one chat channel. Of the messages that would post the same
-- thing there, the first to be sent claims the post, and the others are dropped.
CREATE TABLE posts (
    -- SHA-256, of the address and of what the post tells.
    key        bytea PRIMARY KEY,
    message_id uuid NOT NULL,
    at         timestamptz NOT NULL DEFAULT clock()
);
CREATE INDEX posts_by_age ON posts (at);
CREATE INDEX webhooks_by_url ON webhooks USING hash (url);

-- How many whole games they have missed in a row. It is cleared when they enter, leave or are removed, so an
-- entrant who is withdrawn and still has a count was withdrawn for absence.
ALTER TABLE entrants ADD absences smallint NOT NULL DEFAULT 0;

-- Those who took the usual notices for a person get the new ones too.
UPDATE webhooks SET types = types || '{tournament_withdrawn,tournament_invited,stage_soon}'
WHERE format <> 'standard'
  AND types = '{your_turn,turn_expiring,turn_timed_out,invited,game_finished,tournament_finished}';
