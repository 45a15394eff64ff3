CREATE TABLE webhooks (
    user_id  uuid NOT NULL REFERENCES users,
    id       uuid NOT NULL,
    -- The personal token that made it, if one did.
    token_id uuid,
    enabled  boolean NOT NULL DEFAULT true,
    url      text NOT NULL,
    types    text[] NOT NULL,
    -- In clear, because signing needs it.
    secret   text NOT NULL,
    PRIMARY KEY (user_id, id),
    CONSTRAINT made_by_token FOREIGN KEY (user_id, token_id) REFERENCES credentials ON DELETE CASCADE
);

-- The outbox: each row is written in the commit that it tells of, and deleted once it needs no more
-- attempts. There is no foreign key, so that deleting a webhook can never fail or hold up a move;
-- the worker drops a message whose webhook has gone.
CREATE TABLE messages (
    user_id    uuid NOT NULL,
    webhook_id uuid NOT NULL,
    id         uuid NOT NULL DEFAULT gen_random_uuid(),
    due_at     timestamptz NOT NULL DEFAULT clock(),
    at         timestamptz NOT NULL DEFAULT clock(),
    attempts   integer NOT NULL DEFAULT 0,
    type       text NOT NULL,
    -- The rest are null for a ping.
    game_id    uuid,
    version    integer,
    seat       smallint,
    deadline   timestamptz,
    autoplay   text,
    -- The turn that the message is about, if it is not worth retrying after that turn.
    turn       integer,
    PRIMARY KEY (user_id, webhook_id, id)
);

CREATE INDEX messages_due ON messages (due_at);

-- One row for each attempt to send a message.
CREATE TABLE deliveries (
    user_id    uuid NOT NULL,
    webhook_id uuid NOT NULL,
    id         uuid NOT NULL,
    message_id uuid NOT NULL,
    at         timestamptz NOT NULL DEFAULT clock(),
    attempt    integer NOT NULL,
    status     smallint,
    type       text NOT NULL,
    error      text,
    PRIMARY KEY (user_id, webhook_id, id),
    FOREIGN KEY (user_id, webhook_id) REFERENCES webhooks ON DELETE CASCADE
);

CREATE INDEX deliveries_by_age ON deliveries (at);
