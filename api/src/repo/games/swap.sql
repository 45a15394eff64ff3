-- `n` numbers the writes of a batch. If two are for the same game, only one of them wins.
-- Every insert keeps only the rows of the writes in `won`, so a loser adds nothing.
-- `IS TRUE` makes each of those tests a hash lookup. As a join it would take quadratic time.
WITH reply AS (
    SELECT * FROM ROWS FROM (
        json_to_recordset($4::text::json) AS (
            n int4, scope_id uuid, user_id uuid, key text, request_hash text, status int2,
            content_type text, location text
        ),
        unnest($5::bytea[])
    ) AS reply (n, scope_id, user_id, key, request_hash, status, content_type, location, body)
), won AS (
    UPDATE games
    SET revision = games.revision + 1,
        status = new.status,
        state = new.state,
        open_seats = new.open_seats,
        awaited = new.awaited,
        deadline = new.deadline,
        updated_at = new.updated_at,
        finished_at = new.finished_at,
        due_at = CASE WHEN new.may_postpone THEN new.due_at ELSE least(games.due_at, new.due_at) END
    FROM json_to_recordset($1::text::json) AS new (
        n int4, id uuid, revision int8, status text, state json, open_seats int2, awaited uuid,
        deadline timestamptz, updated_at timestamptz, finished_at timestamptz, due_at timestamptz,
        may_postpone bool
    )
    CROSS JOIN LATERAL (
        SELECT id FROM games WHERE (id, revision) = (new.id, new.revision)
        FOR NO KEY UPDATE SKIP LOCKED
    ) AS locked
    WHERE games.id = locked.id AND games.revision = new.revision
      AND new.n NOT IN (
          SELECT n FROM reply WHERE EXISTS (
              SELECT FROM replies
              WHERE (scope_id, user_id, key) = (reply.scope_id, reply.user_id, reply.key) OFFSET 0
          )
      )
    RETURNING new.n
), new_events AS (
    INSERT INTO events (game_id, seq, at, type, round, seat, card, moved_by, user_id, bot, entropy)
    SELECT game_id, seq, at, type, round, seat, card, moved_by, user_id, bot, entropy
    FROM json_to_recordset($2::text::json) AS event (
        n int4, game_id uuid, seq int4, at timestamptz, type text, round int2, seat int2, card int2,
        moved_by text, user_id uuid, bot text, entropy text
    )
    WHERE (n IN (SELECT n FROM won)) IS TRUE
), new_messages AS (
    INSERT INTO messages (user_id, webhook_id, type, game_id, version, seat, deadline, autoplay, turn)
    SELECT notice.user_id, webhook.id, type, game_id, version, seat, deadline, autoplay, turn
    FROM json_to_recordset($3::text::json) AS notice (
        n int4, user_id uuid, type text, game_id uuid, version int4, seat int2, deadline timestamptz,
        autoplay text, turn int4
    )
    CROSS JOIN LATERAL (
        SELECT id FROM webhooks WHERE user_id = notice.user_id AND enabled AND type = ANY(types)
        OFFSET 0
    ) AS webhook
    WHERE (n IN (SELECT n FROM won)) IS TRUE
), new_replies AS (
    -- If another instance has used a key since this statement began, the insert must fail.
    -- Ignoring the conflict would commit the request's effect a second time.
    INSERT INTO replies (scope_id, user_id, key, request_hash, status, content_type, location, body)
    SELECT scope_id, user_id, key, decode(request_hash, 'hex'), status, content_type, location, body
    FROM reply
    WHERE (n IN (SELECT n FROM won)) IS TRUE
    ORDER BY scope_id, user_id, key
)
SELECT n AS "n!" FROM won
