-- What the background analysis found in each won or lost game.
CREATE TABLE reports (
    game    INTEGER PRIMARY KEY REFERENCES games,
    version INTEGER NOT NULL, -- of the coach that wrote it
    summary TEXT,             -- JSON; null if the analysis failed
    failure TEXT NOT NULL     -- why it failed, or empty
);

-- A loss can be undone and played on, and then its report is out of date.
CREATE TRIGGER outdate_report AFTER UPDATE OF result, open ON games
WHEN (old.result, old.open) != (new.result, new.open)
BEGIN
    DELETE FROM reports WHERE game = new.id;
END;

-- All that these held follows from the games, and is now read from their reports.
DROP TRIGGER queue_study;
DROP TABLE unstudied;
DROP TABLE backlog;
DROP TABLE thinking;
ALTER TABLE learner DROP COLUMN timed_games;
ALTER TABLE learner DROP COLUMN unstudied_up_to;
ALTER TABLE topics DROP COLUMN lost;
ALTER TABLE topics DROP COLUMN wasted_ms;

-- Each timed puzzle or run.
CREATE TABLE drills (
    topic TEXT, ended INTEGER, cells INTEGER, time_ms INTEGER, wasted INTEGER, extra REAL,
    PRIMARY KEY (topic, ended)
);
