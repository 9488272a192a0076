-- Dates are Unix milliseconds. Cells are row-major indexes, or -1 for none.
CREATE TABLE games (
    id          INTEGER PRIMARY KEY,
    started     INTEGER NOT NULL,
    width       INTEGER NOT NULL,
    height      INTEGER NOT NULL,
    mines       INTEGER NOT NULL,
    no_guess    INTEGER NOT NULL,
    first_click INTEGER NOT NULL, -- 0 opening, 1 safe
    origin      TEXT NOT NULL,    -- fresh, daily, known, practice
    day         TEXT NOT NULL,    -- of a daily board
    layout      BLOB NOT NULL,    -- a bit a cell
    start       INTEGER NOT NULL,
    bbbv        INTEGER NOT NULL,

    updated     INTEGER NOT NULL DEFAULT 0,
    cursor      INTEGER NOT NULL DEFAULT 0,
    time_ms     INTEGER NOT NULL DEFAULT 0,
    assisted    INTEGER NOT NULL DEFAULT 0,
    open        INTEGER NOT NULL DEFAULT 1, -- play can go on
    result      TEXT NOT NULL DEFAULT 'unfinished',
    ranked      INTEGER NOT NULL DEFAULT 0,
    blame       TEXT NOT NULL DEFAULT '',   -- of a loss: luck or mistake
    rate        REAL NOT NULL DEFAULT 0,    -- of a win: 3BV a second
    efficiency  REAL NOT NULL DEFAULT 0,    -- of a win: 3BV a click
    ended       INTEGER,                    -- when it first had its result
    streak      INTEGER NOT NULL DEFAULT 0  -- ranked wins in a row, this game included
);
CREATE INDEX games_open ON games (updated) WHERE open;
CREATE INDEX games_daily ON games (day) WHERE origin = 'daily';
CREATE INDEX games_ended ON games (width, height, mines, no_guess, ended) WHERE ended NOT NULL AND origin != 'practice';
CREATE INDEX games_recent ON games (width, height, mines, no_guess, ended) WHERE ranked;
CREATE INDEX games_best ON games (width, height, mines, no_guess, time_ms) WHERE ranked;

-- A row holds up to 128 moves, each three varints: kind, cell + 1, and
-- milliseconds since the game began.
CREATE TABLE moves (
    game INTEGER NOT NULL REFERENCES games,
    part INTEGER NOT NULL,
    data BLOB NOT NULL,
    PRIMARY KEY (game, part)
) WITHOUT ROWID;

-- Totals keep the statistics instant however many games there are.
CREATE TABLE totals (
    width INTEGER, height INTEGER, mines INTEGER, no_guess INTEGER,
    result TEXT, ranked INTEGER, blame TEXT,
    games INTEGER NOT NULL, rate REAL NOT NULL, efficiency REAL NOT NULL, streak INTEGER NOT NULL,
    PRIMARY KEY (width, height, mines, no_guess, result, ranked, blame)
) WITHOUT ROWID;

-- Every game is inserted unfinished, so counting updates is enough.
CREATE TRIGGER count_result AFTER UPDATE OF result, ranked, blame ON games
WHEN new.origin != 'practice' AND (old.result, old.ranked, old.blame) != (new.result, new.ranked, new.blame)
BEGIN
    UPDATE totals SET games = games - 1
    WHERE (width, height, mines, no_guess, result, ranked, blame)
        = (old.width, old.height, old.mines, old.no_guess, old.result, old.ranked, old.blame);
    INSERT INTO totals
    SELECT new.width, new.height, new.mines, new.no_guess, new.result, new.ranked, new.blame,
        1, new.rate * new.ranked, new.efficiency * new.ranked, new.streak
    WHERE new.result != 'unfinished'
    ON CONFLICT DO UPDATE SET games = games + 1, rate = max(rate, excluded.rate),
        efficiency = max(efficiency, excluded.efficiency), streak = max(streak, excluded.streak);
END;

-- The picker's last choice.
CREATE TABLE picker (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    width INTEGER NOT NULL, height INTEGER NOT NULL, mines INTEGER NOT NULL, no_guess INTEGER NOT NULL
);
