-- The clock was stopped, or would be by a kill, while the board could be seen.
ALTER TABLE games ADD COLUMN left_in_view INTEGER NOT NULL DEFAULT 0;

-- Nothing here reads or writes every game, so that no start waits for it.
ALTER TABLE games ADD COLUMN grade  TEXT NOT NULL DEFAULT ''; -- asked for: easy, medium or hard
ALTER TABLE games ADD COLUMN strict INTEGER NOT NULL DEFAULT 0;

-- A running copy of the first release could not save with another column in picker.
CREATE TABLE picked_grade (id INTEGER PRIMARY KEY CHECK (id = 1), grade TEXT NOT NULL);
INSERT INTO picked_grade VALUES (1, '');

-- Figures that follow from the moves. They mean nothing until measured is set.
-- From then on a loss has a rate too, if enough of the board was cleared.
ALTER TABLE games ADD COLUMN measured      INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN solved        INTEGER NOT NULL DEFAULT 0; -- 3BV
ALTER TABLE games ADD COLUMN opened        INTEGER NOT NULL DEFAULT 0; -- safe cells
ALTER TABLE games ADD COLUMN left_clicks   INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN right_clicks  INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN chords        INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN wasted_clicks INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN no_flags      INTEGER NOT NULL DEFAULT 0;

-- Such a copy saves moves without their figures. Later versions set both.
CREATE TRIGGER outdate_figures AFTER UPDATE OF time_ms ON games WHEN new.measured
BEGIN
    UPDATE games SET measured = 0 WHERE id = new.id;
END;

-- The coach's mark for the first fatal move, empty until it is judged.
ALTER TABLE games ADD COLUMN cause      TEXT NOT NULL DEFAULT '';
ALTER TABLE games ADD COLUMN poor_guess INTEGER NOT NULL DEFAULT 0;

-- One row while games up to this id are still to be measured.
CREATE TABLE backlog (newest INTEGER NOT NULL);
INSERT INTO backlog SELECT id FROM games ORDER BY id DESC LIMIT 1;

-- Each grade has its own totals.
DROP TRIGGER count_result;
ALTER TABLE totals RENAME TO ungraded_totals;
CREATE TABLE totals (
    width INTEGER, height INTEGER, mines INTEGER, no_guess INTEGER, grade TEXT,
    result TEXT, ranked INTEGER, blame TEXT,
    games INTEGER NOT NULL, rate REAL NOT NULL, efficiency REAL NOT NULL, streak INTEGER NOT NULL,
    PRIMARY KEY (width, height, mines, no_guess, grade, result, ranked, blame)
) WITHOUT ROWID;
INSERT INTO totals
SELECT width, height, mines, no_guess, '', result, ranked, blame, games, rate, efficiency, streak
FROM ungraded_totals;
DROP TABLE ungraded_totals;

CREATE TRIGGER count_result AFTER UPDATE OF result, ranked, blame ON games
WHEN new.origin != 'practice' AND (old.result, old.ranked, old.blame) != (new.result, new.ranked, new.blame)
BEGIN
    UPDATE totals SET games = games - 1
    WHERE (width, height, mines, no_guess, grade, result, ranked, blame)
        = (old.width, old.height, old.mines, old.no_guess, old.grade, old.result, old.ranked, old.blame);
    INSERT INTO totals
    SELECT new.width, new.height, new.mines, new.no_guess, new.grade, new.result, new.ranked, new.blame,
        1, new.rate * new.ranked, new.efficiency * new.ranked, new.streak
    WHERE new.result != 'unfinished'
    ON CONFLICT DO UPDATE SET games = games + 1, rate = max(rate, excluded.rate),
        efficiency = max(efficiency, excluded.efficiency), streak = max(streak, excluded.streak);
END;
