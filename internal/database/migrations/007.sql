ALTER TABLE picker ADD COLUMN grade TEXT NOT NULL DEFAULT '';
UPDATE picker SET grade = coalesce((SELECT grade FROM picked_grade), '');
DROP TABLE picked_grade;
DROP TRIGGER outdate_figures;

ALTER TABLE games ADD COLUMN forgiving INTEGER NOT NULL DEFAULT 0;
-- What an import knows a game by, as in the deletions. Both are null until an import needs them.
ALTER TABLE games ADD COLUMN play    INTEGER;
ALTER TABLE games ADD COLUMN play_ms INTEGER;
DROP INDEX IF EXISTS games_by_layout;
CREATE INDEX games_best_imported ON games (width, height, mines, no_guess, time_ms) WHERE origin = 'imported' AND result = 'won';

-- Each run of the program counts the puzzles that it solves as a share of its own.
-- A merge can then add them up even if one database began as a copy of the other.
INSERT INTO solved_shares
SELECT topic, coalesce((SELECT name FROM this_database), ''),
    solved - (SELECT coalesce(sum(solved), 0) FROM solved_shares WHERE topic = topics.topic) AS unshared
FROM topics WHERE unshared > 0
ON CONFLICT DO UPDATE SET solved = solved + excluded.solved;
DROP TABLE this_database;
ALTER TABLE topics DROP COLUMN solved;

-- Restoring a game removes its deletion. A deletion that was made on another
-- computer still ends a streak, but only one that was made here keeps a game out.
DELETE FROM deletions WHERE changes % 2 = 0;
DROP INDEX deletions_broke;
ALTER TABLE deletions DROP COLUMN changes;
ALTER TABLE deletions ADD COLUMN here       INTEGER NOT NULL DEFAULT 1;
ALTER TABLE deletions ADD COLUMN move_bytes INTEGER NOT NULL DEFAULT 0; -- how far it got, or 0 if not known
CREATE INDEX deletions_broke ON deletions (width, height, mines, no_guess, grade, broke) WHERE broke > 0;

DROP TRIGGER stay_dismissed;
DROP INDEX mistakes_due;
DROP INDEX mistake_games_mistake;
ALTER TABLE mistakes RENAME TO old_mistakes;
ALTER TABLE learner DROP COLUMN former_pictures_up_to;

-- A puzzle that comes back, and when. The row outlasts its games, so that a
-- restored game finds its schedule again.
CREATE TABLE mistakes (
    id        INTEGER PRIMARY KEY,        -- a hash of the first picture that it had
    picture   TEXT,                       -- null once its games are deleted
    changed   INTEGER NOT NULL DEFAULT 0, -- when it was last answered; the later answer wins a merge
    streak    INTEGER NOT NULL DEFAULT 0, -- times solved running
    due       INTEGER,                    -- null once it is retired or dismissed
    dismissed INTEGER NOT NULL DEFAULT 0
);
INSERT INTO mistakes (id, picture, changed, streak, due)
SELECT id, picture, coalesce((SELECT changed FROM mistake_progress WHERE mistake = id), 0), streak, due FROM old_mistakes;
INSERT OR IGNORE INTO mistakes (id, changed, streak, due) SELECT mistake, changed, streak, due FROM mistake_progress;
REPLACE INTO mistakes (id, dismissed) SELECT mistake, 1 FROM dismissed;
CREATE INDEX mistakes_due ON mistakes (due) WHERE picture NOT NULL;

-- The moves at which each mistake was made. A missed puzzle from Learn has none.
-- Earlier versions stored no move, and version 3 no game either. Those are -1 and
-- 0 until the next analysis finds them.
CREATE TABLE mistake_moves (
    game INTEGER, move INTEGER, mistake INTEGER,
    PRIMARY KEY (game, move, mistake)
) WITHOUT ROWID;
INSERT INTO mistake_moves SELECT game, -1, mistake FROM mistake_games;
INSERT INTO mistake_moves
SELECT 0, -1, id FROM old_mistakes WHERE picture NOT LIKE 'missed: %' AND id NOT IN (SELECT mistake FROM mistake_games);
CREATE INDEX mistake_moves_mistake ON mistake_moves (mistake);
DELETE FROM reports WHERE game IN (SELECT game FROM mistake_games); -- so that those games are analysed again

DROP TABLE old_mistakes;
DROP TABLE mistake_progress;
DROP TABLE mistake_games;
DROP TABLE dismissed;
