-- Running totals over a user's finished games, kept in the commit that finishes each, so that reading
-- them costs the same however many there are. A row is written only under its account's lock.
CREATE TABLE stats (
    user_id     uuid PRIMARY KEY REFERENCES users,
    games       bigint NOT NULL,
    rated_games bigint NOT NULL,
    wins        bigint NOT NULL,
    rounds      bigint NOT NULL,
    score       bigint NOT NULL,
    -- Weng and Lin's mean and standard deviation, and the rating that is shown for them.
    skill       double precision NOT NULL,
    uncertainty double precision NOT NULL,
    rating      integer,
    CONSTRAINT rated_by_rated_games CHECK ((rating IS NULL) = (rated_games = 0))
) WITH (fillfactor = 70);

CREATE INDEX leaderboard ON stats (rating, user_id) WHERE rating IS NOT NULL;
