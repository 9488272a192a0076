-- Importing, merging and deleting. No stored game is rewritten.

-- Of an imported game: its file says that the board could be known beforehand.
ALTER TABLE games ADD COLUMN known_board INTEGER NOT NULL DEFAULT 0;
-- Seconds east of UTC on the player's clock. The releases went by UTC.
ALTER TABLE games ADD COLUMN utc_offset INTEGER NOT NULL DEFAULT 0;

-- Games no longer arrive in the order that they were played.
-- With the cause in it, History counts its games from the index alone.
CREATE INDEX games_started ON games (started, id, cause);

-- What is kept of a deleted game: enough to know it again, and whether it ended a streak.
CREATE TABLE deletions (
    layout   BLOB NOT NULL,
    width    INTEGER NOT NULL, height INTEGER NOT NULL, mines INTEGER NOT NULL,
    no_guess INTEGER NOT NULL, grade TEXT NOT NULL,
    imported INTEGER NOT NULL,
    started  INTEGER NOT NULL,
    updated  INTEGER NOT NULL,
    play     INTEGER NOT NULL, -- a hash of the moves that opened cells
    play_ms  INTEGER NOT NULL, -- from the first of those to the last
    broke    INTEGER NOT NULL, -- when it ended a streak, or 0
    -- Deleting and restoring each add one, so the game is deleted while this is
    -- odd. The higher count wins a merge, whatever the computers' clocks say.
    changes  INTEGER NOT NULL,
    PRIMARY KEY (layout, width, started, play)
) WITHOUT ROWID;
CREATE INDEX deletions_broke ON deletions (width, height, mines, no_guess, grade, broke) WHERE changes % 2 AND broke > 0;

-- Totals count an imported game under the result 'imported', which keeps it out of the win rate.
ALTER TABLE games ADD COLUMN counted_as TEXT AS (iif(origin = 'imported', 'imported', result));

DROP TRIGGER count_result;
CREATE TRIGGER count_result AFTER UPDATE OF result, ranked, blame ON games
WHEN new.origin != 'practice' AND (old.result, old.ranked, old.blame) != (new.result, new.ranked, new.blame)
BEGIN
    UPDATE totals SET games = games - 1
    WHERE old.result != 'unfinished' AND (width, height, mines, no_guess, grade, result, ranked, blame)
        = (old.width, old.height, old.mines, old.no_guess, old.grade, old.counted_as, old.ranked, old.blame);
    INSERT INTO totals
    SELECT new.width, new.height, new.mines, new.no_guess, new.grade, new.counted_as, new.ranked, new.blame,
        1, new.rate * new.ranked, new.efficiency * new.ranked, new.streak
    WHERE new.result != 'unfinished'
    ON CONFLICT DO UPDATE SET games = games + 1, rate = max(rate, excluded.rate),
        efficiency = max(efficiency, excluded.efficiency), streak = max(streak, excluded.streak);
END;

-- The games in which each mistake was made. A mistake goes with the last of them.
CREATE TABLE mistake_games (
    game INTEGER, mistake INTEGER,
    PRIMARY KEY (game, mistake)
) WITHOUT ROWID;
CREATE INDEX mistake_games_mistake ON mistake_games (mistake);

-- Where each practised mistake stands. It outlasts the mistake's own row, and can
-- arrive before it, since a merged game is analysed later.
CREATE TABLE mistake_progress (
    mistake INTEGER PRIMARY KEY,
    changed INTEGER NOT NULL, -- when; the later change wins a merge
    streak  INTEGER NOT NULL,
    due     INTEGER
);
INSERT INTO mistake_progress SELECT id, 0, streak, due FROM mistakes WHERE streak > 0;

CREATE TABLE dismissed (mistake INTEGER PRIMARY KEY);
CREATE TRIGGER stay_dismissed BEFORE INSERT ON mistakes WHEN new.id IN dismissed
BEGIN
    SELECT RAISE(IGNORE);
END;

-- A merge adds up the puzzles that were solved in different databases, and counts
-- none twice, by keeping each database's share. What topics.solved has beyond
-- these shares was solved here. The releases gave a database no name.
CREATE TABLE this_database (name TEXT NOT NULL);
INSERT INTO this_database VALUES (hex(randomblob(16)));
CREATE TABLE solved_shares (
    topic TEXT, source TEXT,
    solved INTEGER NOT NULL,
    PRIMARY KEY (topic, source)
) WITHOUT ROWID;
INSERT INTO solved_shares SELECT topic, '', solved FROM topics;

-- Boards whose mines were shown by a replay file, and so can never be a ranked daily.
CREATE TABLE shown_boards (
    layout BLOB, width INTEGER, height INTEGER,
    PRIMARY KEY (layout, width, height)
) WITHOUT ROWID;
