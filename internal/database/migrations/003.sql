-- Lessons and drills. Nothing here counts in the statistics of games.
CREATE TABLE topics (
    topic     TEXT PRIMARY KEY,
    done      INTEGER NOT NULL DEFAULT 0, -- its lesson was finished
    solved    INTEGER NOT NULL DEFAULT 0,
    lost      INTEGER NOT NULL DEFAULT 0, -- games
    wasted_ms INTEGER NOT NULL DEFAULT 0  -- the time of those that were not lost to bad luck
) WITHOUT ROWID;

CREATE TABLE learner (
    id              INTEGER PRIMARY KEY CHECK (id = 1),
    best_sprint     INTEGER NOT NULL DEFAULT 0,
    timed_games     INTEGER NOT NULL DEFAULT 0,
    unstudied_up_to INTEGER NOT NULL -- no game up to this id has been analysed
);
INSERT INTO learner (id, unstudied_up_to) SELECT 1, coalesce(max(id), 0) FROM games;

-- How many moves took each time. Times are rounded, so a median is instant
-- however many games there are.
CREATE TABLE thinking (
    topic TEXT, ms INTEGER,
    moves INTEGER NOT NULL,
    PRIMARY KEY (topic, ms)
) WITHOUT ROWID;

CREATE TABLE mistakes (
    id      INTEGER PRIMARY KEY, -- a hash of the picture
    streak  INTEGER NOT NULL,    -- times solved running
    due     INTEGER,             -- null once retired
    picture TEXT NOT NULL
);
CREATE INDEX mistakes_due ON mistakes (due);

-- Finished games above unstudied_up_to that wait to be analysed.
CREATE TABLE unstudied (game INTEGER PRIMARY KEY);

-- A lost game that is undone and ends again comes back for its new mistakes. It
-- is assisted by then, so its times do not count twice.
CREATE TRIGGER queue_study AFTER UPDATE OF result, open ON games
WHEN new.result IN ('won', 'lost') AND new.origin IN ('fresh', 'daily', 'known')
    AND (old.result != new.result OR old.open AND NOT new.open)
    AND new.id > (SELECT unstudied_up_to FROM learner)
BEGIN
    INSERT INTO unstudied SELECT new.id WHERE NOT EXISTS (SELECT 1 FROM unstudied WHERE game = new.id);
END;
