-- `n` numbers the writes of a batch. If two are for the same game, only one of them wins.
-- Every insert keeps only the rows of the writes in `won`, so a loser adds nothing.
-- `IS TRUE` makes each of those tests a hash lookup. As a join it would take quadratic time.
-- A batch with no idempotency key runs this without the parts marked `keys`, which is quicker.
WITH
-- <keys>
reply AS (
    SELECT * FROM unnest(
        $34::int4[], $35::uuid[], $36::uuid[], $37::text[], $38::bytea[], $39::int2[], $40::text[],
        $41::text[], $42::bytea[]
    ) AS reply (n, scope_id, user_id, key, request_hash, status, content_type, location, body)
),
-- </keys>
won AS (
    UPDATE games
    SET revision = games.revision + 1,
        status = new.status,
        state = new.state::json,
        open_seats = new.open_seats,
        awaited = new.awaited,
        deadline = new.deadline,
        updated_at = new.updated_at,
        finished_at = new.finished_at,
        due_at = CASE WHEN new.may_postpone THEN new.due_at ELSE least(games.due_at, new.due_at) END
    FROM unnest(
        $1::int4[], $2::uuid[], $3::int8[], $4::text[], $5::text[], $6::int2[], $7::uuid[],
        $8::timestamptz[], $9::timestamptz[], $10::timestamptz[], $11::timestamptz[], $12::bool[]
    ) AS new (
        n, id, revision, status, state, open_seats, awaited,
        deadline, updated_at, finished_at, due_at, may_postpone
    )
    CROSS JOIN LATERAL (
        SELECT id FROM games WHERE (id, revision) = (new.id, new.revision)
        FOR NO KEY UPDATE SKIP LOCKED
    ) AS locked
    WHERE games.id = locked.id AND games.revision = new.revision
      -- <keys>
      AND new.n NOT IN (
          SELECT n FROM reply WHERE EXISTS (
              SELECT FROM replies
              WHERE (scope_id, user_id, key) = (reply.scope_id, reply.user_id, reply.key) OFFSET 0
          )
      )
      -- </keys>
    RETURNING new.n
), new_events AS (
    INSERT INTO events (game_id, seq, at, type, round, seat, card, moved_by, user_id, bot, entropy)
    SELECT game_id, seq, at, type, round, seat, card, moved_by, user_id, bot, entropy
    FROM unnest(
        $13::int4[], $14::uuid[], $15::int4[], $16::timestamptz[], $17::text[], $18::int2[],
        $19::int2[], $20::int2[], $21::text[], $22::uuid[], $23::text[], $24::text[]
    ) AS event (n, game_id, seq, at, type, round, seat, card, moved_by, user_id, bot, entropy)
    WHERE (n IN (SELECT n FROM won)) IS TRUE
), new_messages AS (
    INSERT INTO messages (user_id, webhook_id, type, game_id, version, seat, deadline, autoplay, turn)
    SELECT notice.user_id, webhook.id, type, game_id, version, seat, deadline, autoplay, turn
    FROM unnest(
        $25::int4[], $26::uuid[], $27::text[], $28::uuid[], $29::int4[], $30::int2[],
        $31::timestamptz[], $32::text[], $33::int4[]
    ) AS notice (n, user_id, type, game_id, version, seat, deadline, autoplay, turn)
    CROSS JOIN LATERAL (
        SELECT id FROM webhooks WHERE user_id = notice.user_id AND enabled AND type = ANY(types)
        OFFSET 0
    ) AS webhook
    WHERE (n IN (SELECT n FROM won)) IS TRUE
)
-- <keys>
, new_replies AS (
    -- If another instance has used a key since this statement began, the insert must fail.
    -- Ignoring the conflict would commit the request's effect a second time.
    INSERT INTO replies (scope_id, user_id, key, request_hash, status, content_type, location, body)
    SELECT scope_id, user_id, key, request_hash, status, content_type, location, body
    FROM reply
    WHERE (n IN (SELECT n FROM won)) IS TRUE
    ORDER BY scope_id, user_id, key
)
-- </keys>
SELECT n FROM won
