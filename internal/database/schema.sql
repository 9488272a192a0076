CREATE TABLE deletions (
    layout   BLOB NOT NULL,
    width    INTEGER NOT NULL, height INTEGER NOT NULL, mines INTEGER NOT NULL,
    no_guess INTEGER NOT NULL, grade TEXT NOT NULL,
    imported INTEGER NOT NULL,
    started  INTEGER NOT NULL,
    updated  INTEGER NOT NULL,
    play     INTEGER NOT NULL, -- a hash of the moves that opened cells
    play_ms  INTEGER NOT NULL, -- from the first of those to the last
    broke    INTEGER NOT NULL, here       INTEGER NOT NULL DEFAULT 1, move_bytes INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (layout, width, started, play)
) WITHOUT ROWID;


CREATE INDEX deletions_broke ON deletions (width, height, mines, no_guess, grade, broke) WHERE broke > 0;


CREATE TABLE drills (
    topic TEXT, ended INTEGER, cells INTEGER, time_ms INTEGER, wasted INTEGER, extra REAL,
    PRIMARY KEY (topic, ended)
);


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
, left_in_view INTEGER NOT NULL DEFAULT 0, grade  TEXT NOT NULL DEFAULT '', strict INTEGER NOT NULL DEFAULT 0, measured      INTEGER NOT NULL DEFAULT 0, solved        INTEGER NOT NULL DEFAULT 0, opened        INTEGER NOT NULL DEFAULT 0, left_clicks   INTEGER NOT NULL DEFAULT 0, right_clicks  INTEGER NOT NULL DEFAULT 0, chords        INTEGER NOT NULL DEFAULT 0, wasted_clicks INTEGER NOT NULL DEFAULT 0, no_flags      INTEGER NOT NULL DEFAULT 0, cause      TEXT NOT NULL DEFAULT '', poor_guess INTEGER NOT NULL DEFAULT 0, known_board INTEGER NOT NULL DEFAULT 0, utc_offset INTEGER NOT NULL DEFAULT 0, counted_as TEXT AS (iif(origin = 'imported', 'imported', result)), forgiving INTEGER NOT NULL DEFAULT 0, play    INTEGER, play_ms INTEGER, checksum INTEGER);


CREATE INDEX games_best ON games (width, height, mines, no_guess, time_ms) WHERE ranked;


CREATE INDEX games_best_imported ON games (width, height, mines, no_guess, time_ms) WHERE origin = 'imported' AND result = 'won';


CREATE INDEX games_daily ON games (day) WHERE origin = 'daily';


CREATE INDEX games_ended ON games (width, height, mines, no_guess, ended) WHERE ended NOT NULL AND origin != 'practice';


CREATE INDEX games_open ON games (updated) WHERE open;


CREATE INDEX games_recent ON games (width, height, mines, no_guess, ended) WHERE ranked;


CREATE INDEX games_started ON games (started, id, cause);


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


CREATE TRIGGER outdate_checksum AFTER UPDATE OF
    id, started, width, height, mines, no_guess, grade, strict, first_click, origin, day, layout, start, bbbv,
    updated, cursor, time_ms, open, result, ranked, ended, utc_offset, assisted, left_in_view, known_board, forgiving,
    measured, solved, opened, left_clicks, right_clicks, chords, wasted_clicks, no_flags, rate, efficiency
ON games WHEN old.checksum NOT NULL
BEGIN
    UPDATE games SET checksum = NULL WHERE id = new.id;
END;


CREATE TRIGGER outdate_report AFTER UPDATE OF result, open ON games
WHEN (old.result, old.open) != (new.result, new.open)
BEGIN
    DELETE FROM reports WHERE game = new.id;
END;


CREATE TABLE learner (
    id              INTEGER PRIMARY KEY CHECK (id = 1),
    best_sprint     INTEGER NOT NULL DEFAULT 0);


CREATE TABLE mistake_moves (
    game INTEGER, move INTEGER, mistake INTEGER,
    PRIMARY KEY (game, move, mistake)
) WITHOUT ROWID;


CREATE INDEX mistake_moves_mistake ON mistake_moves (mistake);


CREATE TABLE mistakes (
    id        INTEGER PRIMARY KEY,        -- a hash of the first picture that it had
    picture   TEXT,                       -- null once its games are deleted
    changed   INTEGER NOT NULL DEFAULT 0, -- when it was last answered; the later answer wins a merge
    streak    INTEGER NOT NULL DEFAULT 0, -- times solved running
    due       INTEGER,                    -- null once it is retired or dismissed
    dismissed INTEGER NOT NULL DEFAULT 0
);


CREATE INDEX mistakes_due ON mistakes (due) WHERE picture NOT NULL;


CREATE TABLE moves (
    game INTEGER NOT NULL REFERENCES games,
    part INTEGER NOT NULL,
    data BLOB NOT NULL,
    PRIMARY KEY (game, part)
) WITHOUT ROWID;


CREATE TABLE picker (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    width INTEGER NOT NULL, height INTEGER NOT NULL, mines INTEGER NOT NULL, no_guess INTEGER NOT NULL
, grade TEXT NOT NULL DEFAULT '');


CREATE TABLE reports (
    game    INTEGER PRIMARY KEY REFERENCES games,
    version INTEGER NOT NULL, -- of the coach that wrote it
    summary TEXT,             -- JSON; null if the analysis failed
    failure TEXT NOT NULL     -- why it failed, or empty
, checksum INTEGER);


CREATE TABLE shown_boards (
    layout BLOB, width INTEGER, height INTEGER,
    PRIMARY KEY (layout, width, height)
) WITHOUT ROWID;


CREATE TABLE solved_shares (
    topic TEXT, source TEXT,
    solved INTEGER NOT NULL,
    PRIMARY KEY (topic, source)
) WITHOUT ROWID;


CREATE TABLE topics (
    topic     TEXT PRIMARY KEY,
    done      INTEGER NOT NULL DEFAULT 0) WITHOUT ROWID;


CREATE TABLE totals (
    width INTEGER, height INTEGER, mines INTEGER, no_guess INTEGER, grade TEXT,
    result TEXT, ranked INTEGER, blame TEXT,
    games INTEGER NOT NULL, rate REAL NOT NULL, efficiency REAL NOT NULL, streak INTEGER NOT NULL,
    PRIMARY KEY (width, height, mines, no_guess, grade, result, ranked, blame)
) WITHOUT ROWID;


