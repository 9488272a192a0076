-- SQLite cannot tell that a stored value has changed by itself. The checksum of a game
-- and its moves can. It is null from each change until the next spare copy is made.
ALTER TABLE games ADD COLUMN checksum INTEGER;

CREATE TRIGGER outdate_checksum AFTER UPDATE OF
    id, started, width, height, mines, no_guess, grade, strict, first_click, origin, day, layout, start, bbbv,
    updated, cursor, time_ms, open, result, ranked, ended, utc_offset, assisted, left_in_view, known_board, forgiving,
    measured, solved, opened, left_clicks, right_clicks, chords, wasted_clicks, no_flags, rate, efficiency
ON games WHEN old.checksum NOT NULL
BEGIN
    UPDATE games SET checksum = NULL WHERE id = new.id;
END;

-- A report that does not match its checksum is worked out again. Older reports get
-- theirs when the next spare copy is made.
ALTER TABLE reports ADD COLUMN checksum INTEGER;
