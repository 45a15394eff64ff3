-- An IANA name, and a BCP 47 tag.
ALTER TABLE users ADD time_zone text, ADD language text;

DROP VIEW user_profiles;
ALTER TYPE profile ADD ATTRIBUTE time_zone text, ADD ATTRIBUTE language text;
CREATE VIEW user_profiles AS
SELECT id,
       (id, username, coalesce(display_name, username), created_at, registered_at, away_until,
        away_until IS NOT NULL AND away_until > clock(), owner_id,
        CASE WHEN owner_id IS NOT NULL AND deleted_at IS NULL
             THEN (SELECT username FROM users AS owners WHERE owners.id = users.owner_id)
        END, away_total, takes_notices, time_zone, language)::profile AS profile
FROM users;

DROP TRIGGER announce ON users;
CREATE TRIGGER announce
    AFTER UPDATE OF username, display_name, registered_at, deleted_at, away_until, takes_notices, time_zone,
                    language
    ON users
    FOR EACH ROW EXECUTE FUNCTION announce_profile();

-- A user's email address. Several users may have the same one, as a couple does.
CREATE TABLE emails (
    user_id        uuid PRIMARY KEY REFERENCES users ON DELETE CASCADE,
    -- A new address gets a new id, which ends the old address's codes and unsubscribe links.
    id             uuid NOT NULL UNIQUE,
    address        text NOT NULL,
    confirmed      boolean NOT NULL DEFAULT false,
    subscribed     boolean NOT NULL DEFAULT true,
    -- Whether a mail server has said that there is no such mailbox.
    refused        boolean NOT NULL DEFAULT false,
    -- When the user was last at a table.
    seen_at        timestamptz,
    -- When they were last mailed about their turns, and about anything else.
    turns_sent_at  timestamptz,
    news_sent_at   timestamptz,
    -- No instance sends their notices before this time, because one is doing so, or because sending failed.
    leased_until   timestamptz NOT NULL DEFAULT clock(),
    failures       integer NOT NULL DEFAULT 0
);

CREATE INDEX emails_by_address ON emails (lower(address COLLATE "C")) WHERE confirmed;

-- The codes in mailed links. Only their SHA-256 is stored.
CREATE TABLE email_codes (
    hash       bytea PRIMARY KEY,
    email_id   uuid NOT NULL REFERENCES emails (id) ON DELETE CASCADE,
    expires_at timestamptz NOT NULL,
    purpose    text NOT NULL
);

CREATE INDEX codes_of_email ON email_codes (email_id);
CREATE INDEX email_codes_by_age ON email_codes (expires_at);

-- The mails about an account that are waiting to be sent. A mail's code is made only as it is sent, so that
-- no code is ever stored in clear.
CREATE TABLE account_mails (
    id       uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    -- Null for a request to sign in, which is queued without looking to see whose address it is.
    user_id  uuid REFERENCES users ON DELETE CASCADE,
    at       timestamptz NOT NULL DEFAULT clock(),
    due_at   timestamptz NOT NULL DEFAULT clock(),
    failures integer NOT NULL DEFAULT 0,
    kind     text NOT NULL,
    address  text NOT NULL,
    CHECK ((kind = 'sign_in') = (user_id IS NULL))
);

CREATE INDEX account_mails_due ON account_mails (due_at);
CREATE INDEX account_mails_by_age ON account_mails (at);
CREATE INDEX account_mails_of_user ON account_mails (user_id);

-- The last day's mails about accounts, counted against a mailbox or a user. `key` is a keyed hash of which.
CREATE TABLE mail_charges (
    key     bytea NOT NULL,
    mail_id uuid NOT NULL,
    at      timestamptz NOT NULL DEFAULT clock(),
    PRIMARY KEY (key, mail_id)
);

CREATE INDEX mail_charges_by_age ON mail_charges (at);

-- Where each user's notices go. A message that is to be mailed has the nil UUID as its `webhook_id`.
CREATE VIEW subscriptions AS
SELECT user_id, id AS webhook_id, types, delay_seconds FROM webhooks WHERE enabled
UNION ALL
SELECT user_id, '00000000-0000-0000-0000-000000000000',
       '{your_turn,turn_expiring,turn_timed_out,invited,game_finished,tournament_finished,tournament_withdrawn,
         tournament_invited,stage_soon}', 30
FROM emails WHERE confirmed AND subscribed AND NOT refused;

-- Webhooks and mail are sent by separate jobs, and neither must have to read past the other's backlog.
DROP INDEX messages_due;
CREATE INDEX messages_due ON messages (due_at) WHERE webhook_id <> '00000000-0000-0000-0000-000000000000';
CREATE INDEX mail_due ON messages (due_at) WHERE webhook_id = '00000000-0000-0000-0000-000000000000';
