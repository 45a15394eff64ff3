-- Converts what was stored in older formats, so that the server reads only one of each.
SET LOCAL lock_timeout = '10s';
-- An instance of 0.2.0 may still be packing these.
LOCK unpacked_events;

-- A pass is now a move like any other in an analysis, with `-` for its card. Moves that are expected
-- to score the same keep their order, with the pass last.
UPDATE analyses SET choices = (
    SELECT jsonb_agg(jsonb_build_array(entry -> 0, '{"card": "-"}' || (entry -> 1) - 'pass' || jsonb_build_object(
        'options', (
            SELECT jsonb_agg(option ORDER BY (option ->> 'expected_score')::numeric DESC, n)
            FROM jsonb_array_elements(
                (entry -> 1 -> 'options') || coalesce((entry -> 1 -> 'pass') || '{"card": "-"}', '[]')
            ) WITH ORDINALITY AS options (option, n)
        )
    )) ORDER BY (entry ->> 0)::integer)
    FROM jsonb_array_elements(choices || passes) AS entry
)
WHERE (choices || passes) @? '$[*][1].pass';
ALTER TABLE analyses DROP passes;

-- The events of 0.1.0 that 0.2.0 had not packed yet. A page of events reads whole packs, so a long
-- game gets several.
INSERT INTO event_packs
SELECT game_id, max(seq), string_agg(pack_event(unpacked_events), '' ORDER BY seq)
FROM unpacked_events GROUP BY game_id, seq / 256;

UPDATE players SET updated_at = final_updated_at FROM games
WHERE id = game_id AND players.finished_at IS NOT NULL AND updated_at IS NULL;

CREATE OR REPLACE VIEW all_event_packs AS
    SELECT game_id, last_seq, events FROM event_packs
    UNION ALL
    SELECT id, version, events FROM live_games WHERE events <> '';

DROP FUNCTION pack_event, pack_byte;
DROP TABLE unpacked_events;

-- The names that the code uses.
ALTER TABLE replies RENAME TO stored_responses;
ALTER TABLE games RENAME kind TO quick_match_key;
