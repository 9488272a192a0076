-- The clock was stopped, or would be by a kill, while the board could be seen.
ALTER TABLE games ADD COLUMN left_in_view INTEGER NOT NULL DEFAULT 0;
