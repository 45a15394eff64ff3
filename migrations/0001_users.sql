-- Every key in this schema begins with a user's or a game's id, and nothing uses a sequence, so
-- that the tables could later be distributed by those ids.

-- The one clock that every instance goes by. Milliseconds are what the API shows, so a time that
-- a client sends back compares equal to the stored one.
CREATE FUNCTION clock() RETURNS timestamptz LANGUAGE sql STABLE
    RETURN date_trunc('milliseconds', statement_timestamp());

CREATE TABLE secrets (
    name  text PRIMARY KEY,
    value bytea NOT NULL
);

CREATE TABLE users (
    id             uuid PRIMARY KEY,
    username       text NOT NULL,
    -- Null follows the username, so that a guest who registers stops being shown as one.
    display_name   text,
    password_hash  text,
    created_at     timestamptz NOT NULL DEFAULT clock(),
    -- Null for a guest.
    registered_at  timestamptz,
    deleted_at     timestamptz,
    -- Set from a deletion until the user has left every game, so that a crash cannot strand them.
    cleanup_due_at timestamptz,
    CONSTRAINT only_the_registered_have_passwords
        CHECK ((password_hash IS NOT NULL) = (registered_at IS NOT NULL AND deleted_at IS NULL))
);

-- The C collation folds ASCII alone, and the same way in every locale.
CREATE UNIQUE INDEX username_taken ON users (lower(username COLLATE "C"));
CREATE INDEX users_to_clean_up ON users (cleanup_due_at) WHERE cleanup_due_at IS NOT NULL;

-- What anyone may know of a user, as one value that any query can return beside its own columns.
CREATE TYPE profile AS (
    id uuid, username text, display_name text, created_at timestamptz, registered_at timestamptz
);

CREATE VIEW profiles AS
    SELECT id,
           (id, username, coalesce(display_name, username), created_at, registered_at)::profile AS profile
    FROM users;

-- A row is a live session or personal token. Ending it deletes the row.
CREATE TABLE credentials (
    user_id     uuid NOT NULL REFERENCES users,
    id          uuid NOT NULL,
    created_at  timestamptz NOT NULL DEFAULT clock(),
    expires_at  timestamptz,
    -- Of a session's newest refresh token that has been used. An older one is a sign of theft.
    generation  integer NOT NULL DEFAULT 0,
    -- These three are a personal token's. The hash is SHA-256.
    name        text,
    scopes      text[],
    secret_hash bytea,
    PRIMARY KEY (user_id, id),
    CONSTRAINT session_or_token CHECK (num_nulls(name, scopes, secret_hash) IN (0, 3))
);

CREATE INDEX credentials_by_expiry ON credentials (expires_at);
