-- A bot account's skill as its games against the server's bots show it. It is null before the first such game.
ALTER TABLE accounts
    ADD mark_games       bigint,
    ADD mark_skill       double precision,
    ADD mark_uncertainty double precision,
    ADD CHECK (num_nulls(mark_games, mark_skill, mark_uncertainty) IN (0, 3));

ALTER TYPE new_rating
    ADD ATTRIBUTE mark_games bigint,
    ADD ATTRIBUTE mark_skill double precision,
    ADD ATTRIBUTE mark_uncertainty double precision;
