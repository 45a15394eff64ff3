-- The seasons of one league share a `league_id`, which is the id of the first.
ALTER TABLE tournaments ADD league_id uuid, ADD season smallint NOT NULL DEFAULT 1, ADD named_by uuid REFERENCES users;
UPDATE tournaments SET league_id = id, named_by = organiser_id;
ALTER TABLE tournaments ALTER league_id SET NOT NULL, ALTER named_by SET NOT NULL,
    ADD CHECK ((season = 1) = (league_id = id));
CREATE UNIQUE INDEX seasons ON tournaments (league_id, season);
CREATE INDEX tournaments_named_by ON tournaments (named_by);
DROP INDEX ended_tournaments;

-- Whether they have asked to skip the next stage.
ALTER TABLE entrants ADD sits_out boolean NOT NULL DEFAULT false;

-- An invitation is deleted when its user enters or the tournament ends. One that was declined or withdrawn is
-- kept until then, so that inviting the user again sends no second notice.
CREATE TABLE tournament_invitations (
    tournament_id uuid NOT NULL REFERENCES tournaments,
    user_id       uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    open          boolean NOT NULL DEFAULT true,
    PRIMARY KEY (tournament_id, user_id)
);

CREATE INDEX tournaments_of_invitee ON tournament_invitations (user_id, tournament_id);

-- Who may see a private tournament and its games: the organiser and the standings of that season and of every
-- later one. So a newcomer can read a league's past, and someone who has gone cannot follow its future.
CREATE VIEW tournament_people AS
SELECT seen.id AS tournament_id, later.organiser_id AS user_id
FROM tournaments AS seen
JOIN tournaments AS later ON later.league_id = seen.league_id AND later.season >= seen.season
UNION ALL
SELECT seen.id, entrants.user_id
FROM tournaments AS seen
JOIN tournaments AS later ON later.league_id = seen.league_id AND later.season >= seen.season
JOIN entrants ON entrants.tournament_id = later.id;

-- Recent notices about whole tournaments, for apps' streams, which have no outbox.
CREATE TABLE tournament_notices (
    id            uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    tournament_id uuid NOT NULL REFERENCES tournaments,
    at            timestamptz NOT NULL DEFAULT clock(),
    -- For `stage_soon`, when the stage begins.
    deadline      timestamptz,
    type          text NOT NULL,
    recipients    uuid[] NOT NULL
);

CREATE INDEX tournament_notices_by_age ON tournament_notices (at);

-- A stream may ask for the last seven days.
INSERT INTO tournament_notices (tournament_id, at, type, recipients)
SELECT id, finished_at, 'tournament_finished',
       ARRAY(SELECT user_id FROM entrants WHERE tournament_id = id UNION SELECT organiser_id)
FROM tournaments WHERE finished_at > clock() - interval '7 days';
